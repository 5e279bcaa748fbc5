"""Which of the files beside some code it needs. Workspaces and `grade new` all go by this."""

import ast
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from fnmatch import fnmatchcase
from pathlib import Path, PureWindowsPath

from grader.submission.files import Helper, find_helpers
from grader.submission.indentation import parse_leniently
from grader.submission.reading import read_source
from grader.submission.source import Unreadable


def tree_of(code: bytes) -> ast.Module:
    with suppress(Unreadable):  # that is reported when the file is run
        return parse_leniently(read_source("", code))[1]
    return ast.Module([], [])


class _Naming(IntEnum):
    """How closely some code names a file."""

    BY_FOLDER = 1
    BY_PATTERN = 2
    IN_FULL = 3


def needed_files(
    codes: Sequence[bytes],
    folder: Path,
    is_on_offer: Callable[[str], bool] = bool,
    hidden: Sequence[bytes] | None = (),
) -> dict[str, bytes]:
    """The modules that the code imports, and the files whose paths it or those modules spell out.

    A folder or a pattern such as `data/*.csv` brings its data files too, except those that the
    `hidden` code names more closely. If `hidden` is None, it brings none.
    """

    def is_usable(name: str) -> bool:
        return may_be_taken(name) and is_on_offer(name)

    def module_at(name: str) -> Helper | None:
        is_there = is_usable(name) and (folder / name).is_file()
        return Helper(name, (folder / name).read_bytes()) if is_there else None

    def named_by(codes: Sequence[bytes]) -> dict[str, _Naming]:
        modules = {
            x: y.data for code in codes for x, y in find_helpers("", code, module_at).items()
        }
        paths = set(filter(is_inside, paths_in(list(map(tree_of, [*codes, *modules.values()])))))
        named = dict(sorted(_files_at(paths, folder)))  # of two namings, the closer comes last
        return named | dict.fromkeys(modules, _Naming.IN_FULL)

    closest = named_by([*codes, *hidden]) if hidden else {}
    return {
        name: (folder / name).read_bytes()
        for name, naming in sorted(named_by(codes).items())
        if naming == _Naming.IN_FULL or (hidden is not None and naming >= closest.get(name, 0))
        if is_usable(name)
    }


def paths_in(trees: list[ast.Module]) -> set[str]:
    """Every string, joined with the others of its path. A star stands for what is not known."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    assigned = {x.targets[0]: x.value for x in nodes if isinstance(x, ast.Assign)}
    values: dict[str, list[ast.expr | None]] = {}
    for node in nodes:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            values.setdefault(node.id, []).append(assigned.get(node))
        elif isinstance(node, ast.arg):
            values.setdefault(node.arg, []).append(None)
    variables = {name: each[0] for name, each in values.items() if each[0] and len(each) == 1}
    texts: dict[ast.AST, str] = {}
    pieces: set[ast.AST] = set()

    def joined(separator: str, *parts: ast.AST) -> str:
        pieces.update(parts)
        return separator.join(map(text_of, parts))[:300]

    def text_of(node: ast.AST) -> str:
        if node in texts:
            return texts[node]
        text = texts[node] = "*"  # a variable may be defined by itself
        match node:
            case ast.Constant(str() as literal):
                text = literal[:300]
            case ast.Name(name, ast.Load()) if name in variables:
                text = joined("", variables[name])
            case ast.JoinedStr(parts):
                text = joined("", *parts)
            case ast.FormattedValue(value):
                text = joined("", value)
            case ast.BinOp(left, ast.Add() | ast.Div() as operator, right):
                text = joined("/" * isinstance(operator, ast.Div), left, right)
            case ast.Call(ast.Attribute(owner, "join" | "joinpath" | "glob" | "Path"), args):
                text = joined("/", owner, *args)
            case ast.Call(ast.Name("join" | "Path"), args):
                text = joined("/", *args)
        texts[node] = text
        return text

    for node in reversed(nodes):  # the parts come first, which keeps the recursion shallow
        text_of(node)
    whole = {text for node, text in texts.items() if node not in pieces}
    starred = (re.sub(r"(\*|\{\w*\}|%\d*[sd])+", "*", x.replace("\\", "/")) for x in whole)
    # An unknown beginning is taken to be the folder of the code itself.
    return {posixpath.normpath(re.sub(r"^(\*/*)+", "", each)) for each in starred} - {"."}


def _files_at(paths: set[str], folder: Path) -> Iterator[tuple[str, _Naming]]:
    def existing(names: Iterable[str], is_there: Callable[[Path], bool]) -> Iterator[str]:
        for name in filter(None, names):
            with suppress(OSError):  # a string need not be fit for a path
                yield from [name] * is_there(folder / name)

    tops = {x: x.partition("*")[0].rpartition("/")[0] if "*" in x else x for x in paths}
    folders = set(existing(tops.values(), Path.is_dir))
    for path, top in tops.items():
        # A name that leads nowhere by itself may be meant for one of the folders that are named.
        found = list(existing([path], Path.is_file))
        found = found or list(existing((f"{each}/{path}" for each in folders), Path.is_file))
        yield from ((x, _Naming.BY_PATTERN if found[1:] else _Naming.IN_FULL) for x in found)
        for file in (folder / top).rglob("*") if top in folders else ():
            name = file.relative_to(folder).as_posix()
            if file.is_file() and file.suffix != ".py" and (top == path or fnmatchcase(name, path)):
                yield name, _Naming.BY_FOLDER if top == path else _Naming.BY_PATTERN


def may_be_taken(name: str) -> bool:
    """Not what tools leave behind, and not a notebook, which may be a solved one."""
    is_litter = any(part.startswith((".", "__pycache__")) for part in name.split("/"))
    return not (is_litter or name.endswith(".ipynb"))


def is_inside(name: str) -> bool:
    """Whether a case's working folder can hold it."""
    return not PureWindowsPath(name).anchor and ".." not in name.split("/")
