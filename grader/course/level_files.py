"""The files that can change a level's results. When one is edited, nothing stored is used again."""

import hashlib
import os
import re
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from grader.course.files import files_under
from grader.course.needed_files import paths_in, tree_of
from grader.stamps import stamp_of
from grader.submission.files import Submission

_RELATIVE_IMPORT = re.compile(r"from (\.+)([\w.]*) import (\([^)]*\)|.*)")


class LevelFiles:
    def __init__(self, root: Path, id: str, folders: Collection[str]) -> None:
        """`folders` has the ids of all of the course's levels and chapters."""
        self._root, self._id, self._level_folders = root, id, folders
        self._exercises, self._solutions = root / "exercises", root / "solutions" / id
        self._folder, self._opened_at = self._exercises / id, time.time_ns()

    @cached_property
    def shared_modules(self) -> list[Path]:
        """The chapter's and the course's own modules, which its `hidden.py` may import."""
        above = [self._exercises / part for part in Path(self._id).parents]
        return sorted(path for folder in above for path in folder.glob("*.py"))

    def data(self) -> list[Path]:
        """Whatever else its code may read: its subfolders, and what lies between the levels."""
        found = []
        for above in (Path(self._id), *Path(self._id).parents):
            for path in sorted((self._exercises / above).iterdir()):
                if path.name.startswith(".") or path.name in ("__pycache__", "course.yaml"):
                    continue
                if path.is_dir():
                    is_a_level = (above / path.name).as_posix() in self._level_folders
                    found += [] if is_a_level or path == self._folder / "given" else _below(path)
                elif path.parent != self._folder:
                    found += [] if path.suffix in (".py", ".md") else [path]
                elif path.suffix == ".md" and not path.name.startswith(("task.", "README")):
                    found.append(path)
        return found

    @cached_property
    def borrowed(self) -> list[Path]:
        """The course's other files that its code imports, or names by a path from `__file__`."""
        seen = {*self._own(), *self.data(), *files_under(self._folder / "given")}
        pending = [x for x in seen if x.suffix == ".py" and x.is_relative_to(self._exercises)]
        found = []
        while pending:
            for path in set(self._named_by(pending.pop())) - seen:
                seen.add(path)
                found.append(path)
                pending += [path] * (path.suffix == ".py")
        return sorted(found)

    def stamp(self) -> list[tuple[Path, int, int]]:
        """Changes whenever `digest` would. Unlike that, it is quick."""
        paths = [*self._own(), *self.data(), *self.borrowed, *files_under(self._folder / "given")]
        paths += [*self._solutions.glob("*.py"), self._exercises / "course.yaml"]
        return [(x, (status := x.stat()).st_mtime_ns, status.st_size) for x in paths if x.exists()]

    def has_been_edited(self) -> bool:
        """Since the course was opened. What was read from it may then be of two versions."""
        paths = [self._folder, *(path for path, *_ in self.stamp())]
        return any(path.stat().st_ctime_ns >= self._opened_at for path in paths)

    def digest(self, settings: object, given: dict[str, bytes]) -> str:
        digest = hashlib.sha256(repr(settings).encode())
        for path in filter(Path.exists, self._own()):
            digest.update(hashlib.sha256(path.name.encode() + path.read_bytes()).digest())
        reference = self._solutions / "reference.py"
        helpers = Submission.read(reference).helpers if reference.exists() else {}
        others = [*given.items(), *((name, each.data) for name, each in helpers.items())]
        others += [(x.relative_to(self._exercises).as_posix(), x.read_bytes()) for x in self.data()]
        others += [(x.relative_to(self._root).as_posix(), x.read_bytes()) for x in self.borrowed]
        for name, data in others:
            digest.update(hashlib.sha256(name.encode(errors="replace") + b"/" + data).digest())
        return digest.hexdigest()

    def _own(self) -> list[Path]:
        own = [x for x in sorted(self._folder.iterdir()) if x.is_file() and x.suffix != ".md"]
        answers = [self._solutions / "reference.py", *sorted(self._solutions.glob("wrong/*.py"))]
        return [*own, *self.shared_modules, *answers]

    def _named_by(self, module: Path) -> Iterator[Path]:
        code = module.read_bytes()
        candidates = list(_imported_by(module, code.decode(errors="replace")))
        if b"__file__" in code:
            # Which folder a path starts from is hard to tell, so each one above the code is tried.
            starts = [each for each in module.parents if each.is_relative_to(self._root)]
            for text in paths_in([tree_of(code)]):
                is_pattern = "*" in text and "/" in text and not text.startswith("/")
                for start in starts:
                    with suppress(OSError, ValueError):  # a string need not be fit for a path
                        candidates += start.glob(text) if is_pattern else [start / text]
        for path in (Path(os.path.normpath(each)) for each in candidates):
            with suppress(OSError, ValueError):
                yield from [path] * (path.is_relative_to(self._root) and path.is_file())


def _imported_by(module: Path, text: str) -> Iterator[Path]:
    """Every file that its relative imports could mean."""
    for dots, source, names in _RELATIVE_IMPORT.findall(text):
        package = module.parent.joinpath(*[".."] * (len(dots) - 1))
        for part in filter(None, source.split(".")):
            package /= part
            yield from (package.with_suffix(".py"), package / "__init__.py")
        if package.is_dir():
            for name in re.findall(r"\w+", names):
                yield from (package / f"{name}.py", package / name / "__init__.py")


def _below(folder: Path) -> list[Path]:
    """Unlike `files_under`, it follows links to folders."""
    paths = sorted(Path(path) for path, *_ in stamp_of(folder))
    shown = (x for x in paths if not any(y.startswith(".") for y in x.relative_to(folder).parts))
    return list(filter(Path.is_file, shown))
