"""New exercises, and new courses."""

import re
import secrets
import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from keyword import iskeyword
from pathlib import Path

from grader.authoring.from_solved.level_files import fill, level_files
from grader.authoring.from_solved.plan import Plan, plan_for
from grader.authoring.solved_file import derive
from grader.authoring.workflow import write_workflow
from grader.course.course import Course
from grader.course.files import read_text
from grader.errors import GraderError
from grader.resources import BUNDLED
from grader.sandbox.child import Sandbox


@dataclass(frozen=True)
class Place:
    """Where a new level goes, and what its course asks of it."""

    root: Path
    id: str
    seed: int | str  # the course's, which is fresh if the course is new
    chinese: bool

    @property
    def name(self) -> str:
        return self.id.rpartition("/")[2]


def copy_course(target: Path) -> None:
    """The bundled course, with hidden inputs that nobody else has."""
    parts = ("exercises", "solutions")
    _refuse_to_overwrite([target / part for part in parts])
    for part in parts:
        shutil.copytree(BUNDLED / part, target / part, ignore=shutil.ignore_patterns("__pycache__"))
    path = target / "exercises" / "course.yaml"
    path.write_text(
        re.sub(r"(?m)^seed:.*", f"seed: {_fresh_seed()}", read_text(path)), encoding="utf-8"
    )
    write_workflow(target)


def new_exercise(
    root: Path, id: str, solved: Path | None, sandbox: Sandbox
) -> tuple[list[Path], Plan]:
    """Gives the files that were written, and what was found out about the cases."""
    place = place_for(root, id)
    if solved:
        derived = derive(solved, solved.read_bytes())
    else:
        name = place.name
        entry = name.replace("-", "_") if name[0].isalpha() and not iskeyword(name) else "solve"
        derived = derive(Path(name), fill("reference.py", entry=entry).encode())
    plan = plan_for(derived, sandbox, place.seed, id)
    files = level_files(place.name, derived, plan, place.chinese)
    return write_level(place, files, derived.reference), plan


def place_for(root: Path, id: str) -> Place:
    """Refuses an id that is malformed or taken."""
    if not re.fullmatch(r"[^\W_][\w-]*(/[^\W_][\w-]*)*", id):
        raise GraderError(f"{id} is no id: use letters, digits, _ and -, as in knn/my_level")
    _refuse_to_overwrite([root / "exercises" / id, root / "solutions" / id])
    if not (root / "exercises").is_dir():
        return Place(root, id, _fresh_seed(), chinese=False)
    course = Course(root).spec
    return Place(root, id, course.seed, "zh" in course.languages)


def write_level(place: Place, files: Mapping[str, str | bytes], reference: str) -> list[Path]:
    """`files` are by their paths in the level's folder. A new course gets its `course.yaml`."""
    exercises = place.root / "exercises"
    every: dict[Path, str | bytes] = {}
    if not exercises.is_dir():
        every[exercises / "course.yaml"] = f"seed: {place.seed}\n"
        write_workflow(place.root)
    every |= {exercises / place.id / name: contents for name, contents in files.items()}
    if reference:  # a level that a person marks has none
        every[place.root / "solutions" / place.id / "reference.py"] = reference
    for path, contents in every.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return list(every)


def remove_level(place: Place) -> None:
    """Undo `write_level`, apart from a new course's own files."""
    for top in (place.root / "exercises", place.root / "solutions"):
        shutil.rmtree(top / place.id, ignore_errors=True)
        for chapter in Path(place.id).parents[:-1]:
            with suppress(OSError):  # it has other levels
                (top / chapter).rmdir()


def _fresh_seed() -> int:
    return secrets.randbits(63)


def _refuse_to_overwrite(paths: list[Path]) -> None:
    for path in filter(Path.exists, paths):
        raise GraderError(f"{path} is already there; nothing was changed")
