"""The modules and data files beside a notebook that its level needs."""

from collections.abc import Iterator
from pathlib import Path

from grader.authoring.from_tests import LEVELS_OWN
from grader.authoring.notebooks.assignment import Assignment
from grader.course.needed_files import may_be_taken, needed_files


def files_beside(assignment: Assignment) -> dict[str, bytes]:
    """By their paths in the level's folder. What only hidden tests name stays private."""
    folder = assignment.path.parent
    checks = assignment.checks
    public = [x.solved.encode() for x in assignment.code] + [x.visible.encode() for x in checks]
    hidden = [each.code.encode() for each in checks if each.code != each.visible]
    private = _listed(assignment, assignment.private)
    given = _listed(assignment, assignment.given)
    given |= needed_files(public, folder, hidden=hidden).keys() - private
    private |= needed_files([*public, *hidden], folder).keys()
    files = {f"given/{name}": (folder / name).read_bytes() for name in sorted(given)}
    for name in sorted(private - given):
        if name in LEVELS_OWN:
            assignment.leave_out(0, f"{name}, since a file of the level has that name.")
        else:
            files[name] = (folder / name).read_bytes()
    return files


def _listed(assignment: Assignment, names: list[str]) -> set[str]:
    found = {name: set(_files_at(assignment.path.parent, name)) for name in names}
    for name in (name for name, files in found.items() if not files):
        assignment.leave_out(0, f"{name}, which is not in the notebook's folder.")
    return set().union(*found.values())


def _files_at(folder: Path, name: str) -> Iterator[str]:
    """The file, or all in the folder. Never a notebook, which may be a solved one."""
    relative = Path(name)
    if relative.is_absolute() or not relative.parts or ".." in relative.parts:
        return
    try:
        paths = [folder / relative, *(folder / relative).rglob("*")]
        files = [each.relative_to(folder) for each in paths if each.is_file()]
    except (OSError, ValueError):  # a string need not be fit for a path
        return
    yield from filter(may_be_taken, (file.as_posix() for file in files))
