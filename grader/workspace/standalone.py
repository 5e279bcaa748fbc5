"""What lets a workspace run with Python alone: `grade.py`, a README and a copy of the grader."""

import shutil
from collections.abc import Collection, Iterable
from importlib import metadata
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.resources import GENERATED_MARK, PACKAGE, TEMPLATES, is_generated
from grader.text import Language, say
from grader.workspace.workspace import Workspace

# Everything else is copied, so a new module reaches students without being listed here.
# `bundled` is where an installed blockgrade keeps its course and the solutions.
_CODE_LEFT_OUT = (
    *("bundled", "authoring", "batch", "gradebook", "web"),
    *("cli/author.py", "cli/classroom.py", "cli/export.py", "cli/class_summary.py", "cli/run.py"),
)
_TEMPLATES_LEFT_OUT = ("github", "gradescope", "new", "web", "workspace", "static/level")

# These templates make Python and Markdown, in which HTML escapes would be wrong.
_templates = Environment(
    loader=FileSystemLoader(TEMPLATES / "workspace"),
    undefined=StrictUndefined,
    keep_trailing_newline=True,
)


def refuse_to_replace_work(workspace: Workspace, exercises: Iterable[Exercise]) -> None:
    launcher = workspace.root / "grade.py"
    if any(each.id.lower() == "grade" for each in exercises):
        raise GraderError(
            say("A workspace needs the name grade.py. Rename the level, or put it in a chapter.")
        )
    if not _is_ours_to_write(launcher):
        raise GraderError(
            say("A workspace needs the name grade.py. Rename {path} first.", path=launcher)
        )


def make_standalone(workspace: Workspace, requirements: list[str], language: Language) -> None:
    """Replaces whatever an earlier `grade start` wrote for this purpose."""
    library = workspace.private / "lib"
    shutil.rmtree(library, ignore_errors=True)
    _copy(PACKAGE, library / "grader", _CODE_LEFT_OUT)
    _copy(TEMPLATES, library / "templates", _TEMPLATES_LEFT_OUT)
    (library / "requirements.txt").write_text("".join(f"{x}\n" for x in requirements), "utf-8")
    _record_version(library)

    too_old = say(
        "This needs Python 3.11 or newer, and yours is {version}. Install a newer one from "
        "python.org. If you have one already, try: py -3 grade.py watch (Windows), or "
        "python3 grade.py watch"
    )
    incomplete = say(
        "The hidden folder .blockgrade is missing or incomplete. Unzip the whole workspace that "
        "your teacher gave you, and run grade.py from there."
    )
    _write(
        workspace.root / "grade.py",
        "grade.py",
        too_old=repr(too_old.to(language)),
        incomplete=repr(incomplete.to(language)),
    )
    title = workspace.course.title.to(language)
    _write(workspace.root / "README.md", f"README.{language}.md", title=title)


def _copy(source: Path, target: Path, left_out: Collection[str]) -> None:
    """It copies only contents, since an installed file may be read-only or a link."""
    target.mkdir(parents=True, exist_ok=True)
    for path in source.iterdir():
        if path.name in (*left_out, "__pycache__") or path.suffix == ".po":
            continue
        if path.is_dir():
            inside = [x.partition("/")[2] for x in left_out if x.startswith(f"{path.name}/")]
            _copy(path, target / path.name, inside)
        else:
            shutil.copyfile(path, target / path.name)


def _record_version(library: Path) -> None:
    """`--version` reads it from here, as it would for an installed package."""
    version = metadata.version("blockgrade")
    record = library / f"blockgrade-{version}.dist-info" / "METADATA"
    record.parent.mkdir(exist_ok=True)
    record.write_text(f"Metadata-Version: 2.1\nName: blockgrade\nVersion: {version}\n", "utf-8")


def _write(path: Path, template: str, **values: str) -> None:
    if _is_ours_to_write(path):
        text = _templates.get_template(f"{template}.jinja").render(mark=GENERATED_MARK, **values)
        path.write_text(text, "utf-8")


def _is_ours_to_write(path: Path) -> bool:
    return not path.exists() or is_generated(path.read_bytes())
