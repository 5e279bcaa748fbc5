"""The modules and data files that a solved file names, and finding them beside it."""

import ast
import posixpath
import re
from pathlib import Path
from typing import NamedTuple

from grader.course.needed_files import is_inside, needed_files
from grader.submission.indentation import parse_leniently
from grader.submission.source import Source

MAX_DATA_BYTES = 20 << 20
_DATA_FILE = re.compile(
    r"(?i)[^\n{}%*]*\w\.(csv|tsv|txt|data?|json|npy|npz|xlsx?|jpe?g|png|bmp|mat|pkl|out)"
)
_WRITES = re.compile(r"to_\w+|save\w*|imsave|imwrite|write_\w+|remove|unlink")


class Paths(NamedTuple):
    read: list[str]
    written: list[str]


def paths_in(code: str) -> Paths:
    """The names of files that it spells out, directly or through a variable."""
    nodes = list(ast.walk(parse_leniently(Source(code))[1]))
    variables = {
        ast.unparse(x.targets[0]): _path(x.value) for x in nodes if isinstance(x, ast.Assign)
    }
    written = []
    for call in (each for each in nodes if isinstance(each, ast.Call)):
        name = ast.unparse(call.func).rpartition(".")[2]
        arguments = [*call.args, *(each.value for each in call.keywords)]
        modes = [ast.unparse(each) for each in arguments[1:]] if name == "open" else []
        if _WRITES.fullmatch(name) or any(re.fullmatch(r"'[wax][bt+]*'", x) for x in modes):
            written += [_path(x) or variables.get(ast.unparse(x), "") for x in arguments[:1]]
    named = dict.fromkeys(filter(None, map(_path, nodes)))
    return Paths([x for x in named if x not in written], [x for x in named if x in written])


def _path(node: ast.AST) -> str:
    if isinstance(node, ast.Constant) and isinstance(text := node.value, str):
        return posixpath.normpath(text.replace("\\", "/")) if _DATA_FILE.fullmatch(text) else ""
    return ""


def files_beside(solved: Path, code: str) -> dict[str, bytes]:
    """The modules that the code imports and the data files that it reads, by its names for them."""
    folder, paths = solved.resolve().parent, paths_in(code)
    left_out = {solved.name, *paths.written}
    found = needed_files([code.encode()], folder, lambda name: name not in left_out, None)
    # Educoder runs `step3/a.py` from the folder above, so a path may start there too.
    for name in (each for each in paths.read if is_inside(each) and each not in found):
        places = (folder.parent / name, folder / Path(name).name)
        if path := next((each for each in places if each.is_file()), None):
            found[name] = path.read_bytes()
    return {name: data for name, data in found.items() if len(data) <= MAX_DATA_BYTES}
