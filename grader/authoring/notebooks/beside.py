"""The modules and data files beside a notebook that its level needs."""

import ast
from collections.abc import Iterator
from pathlib import Path

from grader.authoring.notebooks.assignment import Assignment
from grader.submission.files import imports_in

_OURS = ("exercise.yaml", "stub.py", "task.md", "conftest.py", "test_samples.py", "test_hidden.py")


def files_beside(assignment: Assignment) -> dict[str, bytes]:
    """By their paths in the level's folder. What only hidden tests name stays private."""
    folder = assignment.path.parent
    public = [x.solved for x in assignment.code] + [x.visible for x in assignment.checks]
    private = _listed(assignment, assignment.private)
    given = _listed(assignment, assignment.given) | (_used_by(public, folder) - private)
    private |= _used_by([each.code for each in assignment.checks], folder)
    files = {f"given/{name}": (folder / name).read_bytes() for name in sorted(given)}
    for name in sorted(private - given):
        if name in _OURS:
            assignment.leave_out(0, f"{name}, since a file of the level has that name.")
        else:
            files[name] = (folder / name).read_bytes()
    return files


def _listed(assignment: Assignment, names: list[str]) -> set[str]:
    found = {name: set(_files_at(assignment.path.parent, name)) for name in names}
    for name in (name for name, files in found.items() if not files):
        assignment.leave_out(0, f"{name}, which is not in the notebook's folder.")
    return set().union(*found.values())


def _used_by(codes: list[str], folder: Path) -> set[str]:
    """The files that the code imports or names in a string, and those that they use in turn."""
    found = set[str]()
    for code in codes:  # which grows as we go
        modules = [each.replace(".", "/") for each in imports_in("cell.py", code.encode())]
        names = [f"{x}.py" for x in modules] + [f"{x}/__init__.py" for x in modules]
        for name in [*names, *_strings_in(code)]:
            for file in set(_files_at(folder, name)) - found:
                found.add(file)
                if file.endswith(".py"):
                    codes.append((folder / file).read_text("utf-8", errors="replace"))
    return found


def _strings_in(code: str) -> list[str]:
    try:
        nodes = ast.walk(ast.parse(code))
    except (SyntaxError, ValueError):
        return []
    return [x.value for x in nodes if isinstance(x, ast.Constant) and isinstance(x.value, str)]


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
    for file in files:
        is_litter = any(part.startswith((".", "__pycache__")) for part in file.parts)
        if file.suffix != ".ipynb" and not is_litter:
            yield file.as_posix()
