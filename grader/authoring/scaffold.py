"""New exercises, and new courses."""

import re
import secrets
import shutil
from keyword import iskeyword
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from grader.authoring.solved_file import Derived, derive, guess_sample
from grader.authoring.workflow import write_workflow
from grader.course import spec
from grader.course.course import Course
from grader.course.files import read_text
from grader.errors import GraderError
from grader.resources import BUNDLED, TEMPLATES
from grader.sandbox.child import Sandbox
from grader.text import Text

# These templates make YAML, Python and Markdown, in which HTML escapes would be wrong.
_templates = Environment(
    loader=FileSystemLoader(TEMPLATES / "new"),
    undefined=StrictUndefined,
    keep_trailing_newline=True,
    trim_blocks=True,
)


def copy_course(target: Path) -> None:
    """The bundled course, with hidden inputs that nobody else has."""
    parts = ("exercises", "solutions")
    _refuse_to_overwrite([target / part for part in parts])
    for part in parts:
        shutil.copytree(BUNDLED / part, target / part, ignore=shutil.ignore_patterns("__pycache__"))
    path = target / "exercises" / "course.yaml"
    path.write_text(re.sub(r"(?m)^seed:.*", _fresh_seed(), read_text(path)), encoding="utf-8")
    write_workflow(target)


def new_exercise(root: Path, id: str, solved: Path | None, sandbox: Sandbox) -> list[Path]:
    if not re.fullmatch(r"[^\W_][\w-]*(/[^\W_][\w-]*)*", id):
        raise GraderError(f"{id} is no id: use letters, digits, _ and -, as in knn/my_level")
    folder, solutions = root / "exercises" / id, root / "solutions" / id
    _refuse_to_overwrite([folder, solutions])
    name = id.rpartition("/")[2]
    if solved:
        derived = derive(solved, solved.read_bytes())
        sample = guess_sample(derived, sandbox)
    else:
        entry = name.replace("-", "_") if name[0].isalpha() and not iskeyword(name) else "solve"
        derived = derive(Path(name), _fill("reference.py", entry=entry).encode())
        sample = spec.Sample(args={"numbers": [1, 2, 3]}, expect=6)

    files = {}
    if not (root / "exercises").is_dir():
        files[root / "exercises" / "course.yaml"] = f"{_fresh_seed()}\n"
        write_workflow(root)
    chinese = not files and "zh" in Course(root).spec.languages
    files |= {
        folder / "exercise.yaml": _spec(name, derived, sample, chinese),
        folder / "stub.py": derived.stub,
        folder / "task.md": _fill("task.md", entry="`, `".join(derived.entries)),
        folder / "hidden.py": _fill(
            "hidden.py", derived=derived, example=not solved, chinese=chinese
        ),
        solutions / "reference.py": derived.reference,
    }
    if chinese:
        files[folder / "stub.zh.py"] = derived.stub
        files[folder / "task.zh.md"] = _fill("task.zh.md", entry="`, `".join(derived.entries))
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return list(files)


def _spec(name: str, derived: Derived, sample: spec.Sample | None, chinese: bool) -> str:
    made = spec.Spec(
        title=Text(name, name) if chinese else name,
        kind="function" if derived.entries else "program",
        entry=derived.entries[0] if len(derived.entries) == 1 else derived.entries,
        call=derived.call,
        samples=[sample] if sample else [],
    )
    return _fill("exercise.yaml", spec=spec.dump(made), derived=derived, sample=sample)


def _fill(template: str, **values: object) -> str:
    return _templates.get_template(f"{template}.jinja").render(**values)


def _fresh_seed() -> str:
    return f"seed: {secrets.randbits(63)}"


def _refuse_to_overwrite(paths: list[Path]) -> None:
    for path in filter(Path.exists, paths):
        raise GraderError(f"{path} is already there; nothing was changed")
