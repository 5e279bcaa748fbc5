"""A submission: the file that answers a level, and the student's own modules that it imports."""

import hashlib
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.machinery import BuiltinImporter, FrozenImporter
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Self

from grader.submission.lexer import code_only
from grader.submission.reading import MAX_FILE_BYTES, read_source
from grader.submission.source import Source, Unreadable

MAX_HELPERS = 50
LABEL = re.compile(r"(?mi)^[ \t]*#[ \t]*exercise[ \t]*[:：][ \t]*(\S+)")

_IMPORT = re.compile(
    r"\bfrom[ \t]+([\w.]+)[ \t]+import\b[ \t]*(\([^()]{0,2000}\)|[^\n;]*)|\bimport[ \t]+([^\n;]+)"
)
_IMPORT_BY_NAME = re.compile(r"""\b(?:import_module|__import__)\(\s*['"]([\w.]+)['"]""")
_ALL = re.compile(r"(?m)^__all__ *= *[\[(]([^\])]{0,2000})")
# What students and platforms add to a file's name: an id or a Chinese name before it, and the
# number of a copy or a further suffix after it.
_ADDED_BEFORE = re.compile(r"^(?:(?:[A-Z]{0,4}\d{3,}|[^\x00-\x7f]+)[-_ ]*)+")
_ADDED_AFTER = re.compile(r"(?i)( ?\(\d{1,3}\)|-\d{1,3}|-[0-9a-f-]{36})?(\.(py|pyw|ipynb|txt))+$")


class Helper(NamedTuple):
    path: str  # as it is shown to people
    data: bytes


# Given a path relative to the answer's folder, the student's file that is there.
Lookup = Callable[[str], Helper | None]


@dataclass(frozen=True)
class Submission:
    path: str  # as it is shown to people
    data: bytes
    student: str = ""
    helpers: Mapping[str, Helper] = field(default_factory=dict)  # by path from the answer's folder
    own_path: str = ""  # without what a platform added to the name, where that differs
    file_digest: str = ""  # of the file as it was handed in, where `data` has been cut down

    @classmethod
    def read(cls, path: Path) -> Self:
        """From disk, with the modules beside it that it imports."""

        def beside(relative: str) -> Helper | None:
            other = path.parent / relative
            with suppress(OSError):
                if other.is_file():
                    return Helper(str(other), _read_bounded(other))
            return None

        data = _read_bounded(path)
        helpers = find_helpers(path.name, data, beside)
        return cls(str(path), data, path.name.partition(".")[0], helpers)

    @classmethod
    def typed(cls, code: str, files: Mapping[str, str]) -> Self:
        """From an editor, with those of its other files that it imports."""

        def beside(path: str) -> Helper | None:
            return Helper(path, files[path].encode()) if path in files else None

        return cls("", code.encode(), "", find_helpers("", code.encode(), beside) if files else {})

    @property
    def source(self) -> Source:
        """Raises Unreadable."""
        return read_source(self.own_path or self.path, self.data)

    @cached_property
    def digest(self) -> str:
        """Changes with any of its files."""
        own = self.file_digest or hashlib.sha256(self.data).hexdigest()
        if not self.helpers:
            return own
        parts = sorted((path, each.data) for path, each in self.helpers.items())
        return hashlib.sha256(repr((own, parts)).encode()).hexdigest()


def find_helpers(name: str, data: bytes, lookup: Lookup) -> dict[str, Helper]:
    """The modules that a file imports, and that those import, as Python would find them."""
    found: dict[str, Helper] = {}
    tried = set()
    # A helper may import the answer back, but the answer does not import itself.
    own = name.rpartition("/")[2].removesuffix(".py")
    pending = [each for each in imports_in(name, data) if each.partition(".")[0] != own]
    while pending and len(found) <= MAX_HELPERS:
        parts = pending.pop().split(".")
        for stem in ("/".join(parts[:length]) for length in range(1, min(len(parts), 10) + 1)):
            if stem in tried:
                continue
            tried.add(stem)
            for path in (f"{stem}/__init__.py", f"{stem}.py"):
                if (helper := lookup(path)) and _is_what_python_imports(path, helper, found):
                    found[path] = helper
                    pending += imports_in(path, helper.data, package_of(path))
                    break
    return dict(sorted(found.items()))


def imports_in(name: str, data: bytes, package: str = "") -> Iterator[str]:
    """The full names of the modules that a file may import. It need not be valid Python."""
    try:
        text = read_source(name, data).text
    except Unreadable:
        return
    names = _IMPORT_BY_NAME.findall(text)
    for listed in _ALL.findall(text) if name.endswith("__init__.py") else ():
        names += [f"{package}.{each}" for each in re.findall(r"\w+", listed)]
    for origin, members, modules in _IMPORT.findall(code_only(text).replace("\\\n", " ")):
        listed = re.findall(r"(?:^|[,(])\s*([\w.]+)", members or modules)
        origin = absolute_import(origin, package)
        names += [origin, *(f"{origin}.{each}".lstrip(".") for each in listed)]
    yield from (each for each in names if all(map(str.isidentifier, each.split("."))))


def absolute_import(name: str, package: str) -> str:
    """`..a`, imported in the package `p.q`, is `p.a`."""
    if not (dots := len(name) - len(name.lstrip("."))):
        return name
    above = package.split(".")
    return ".".join(filter(None, [*above[: max(len(above) - dots + 1, 0)], name[dots:]]))


def is_text_file(path: str) -> bool:
    """`notes.txt` is one. `topK.py.txt` is code that an editor has added a suffix to."""
    return path.lower().endswith(".txt") and ".py" not in path.lower()


def is_module(path: str) -> bool:
    return path.endswith(".py") and all(map(str.isidentifier, path[:-3].split("/")))


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def package_of(path: str) -> str:
    return path.rpartition("/")[0].replace("/", ".")


def own_name(path: str) -> str:
    """The `topK` of `2024001_张三_topK (1).py.txt`."""
    name = unicodedata.normalize("NFKC", re.split(r"[/\\]", path)[-1][:300])
    bare = _ADDED_AFTER.sub("", name)
    return _ADDED_BEFORE.sub("", bare, count=1) or bare


def _is_what_python_imports(path: str, helper: Helper, found: Mapping[str, Helper]) -> bool:
    """A student's file hides a library of the same name, with Python's own exceptions."""
    top = module_name(path).partition(".")[0]
    if BuiltinImporter.find_spec(top) or FrozenImporter.find_spec(top):
        return False
    if "/" in path and path != f"{top}/__init__.py":  # a mere folder loses to an installed package
        return f"{top}/__init__.py" in found or not is_installed(top)
    # In a workspace, the answer to a level called `queue` lies beside those that import queue.
    return top not in sys.stdlib_module_names or not LABEL.search(helper.data.decode("latin-1"))


@cache
def is_installed(package: str) -> bool:
    with suppress(ValueError):
        return bool((spec := find_spec(package)) and spec.origin)
    return False


def _read_bounded(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)
