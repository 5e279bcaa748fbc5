"""What can be told about test files from their source, without running them."""

import ast
import re
from collections.abc import Iterable, Iterator


def first_marked_hidden(tree: ast.Module) -> str:
    """The name of a test or class that gradescope-utils' `@visibility` hides, if there is one."""
    names = {"visibility"} | {x for x, y in _aliases(tree).items() if y == "visibility"}
    for node in _with_members(tree.body):
        for call in (x for x in getattr(node, "decorator_list", ()) if isinstance(x, ast.Call)):
            name, _, value = ast.unparse(call).partition("(")
            if name.rpartition(".")[2] in names and "'visible'" not in value:
                return str(vars(node)["name"])
    return ""


def words_used_by(test: str, trees: Iterable[ast.Module]) -> set[str]:
    """The names that a test may use: its own, and those of all the code that tests share."""
    words = set[str]()
    for tree in trees:
        for node in _with_members(tree.body):
            title = getattr(node, "name", "")
            if isinstance(node, ast.ClassDef):
                parts: list[ast.AST] = [*node.decorator_list]
            elif isinstance(node, ast.Import | ast.ImportFrom):
                parts = []
            else:
                parts = [] if title.startswith("test") and title != test else [node]
            words.update(*(re.findall(r"\w+", ast.unparse(each)) for each in parts))
        words |= {original for alias, original in _aliases(tree).items() if alias in words}
    return words


def _with_members(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        yield node
        yield from _with_members(node.body) if isinstance(node, ast.ClassDef) else ()


def _aliases(tree: ast.Module) -> dict[str, str]:
    return {x.asname: x.name for x in ast.walk(tree) if isinstance(x, ast.alias) and x.asname}
