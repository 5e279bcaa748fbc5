"""A module as a list of top-level statements, each with the facts about its names."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from grader.submission.names import Scope, scan
from grader.submission.syntax import is_filler

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


@dataclass(eq=False)
class Statement:
    node: ast.stmt
    names: Scope
    from_stub: bool = False
    under_main: bool = False  # within `if __name__ == "__main__":`

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, Definition)

    @property
    def lines(self) -> range:
        first = min(n.lineno for n in (self.node, *getattr(self.node, "decorator_list", ())))
        return range(first, (self.node.end_lineno or first) + 1)


def statements_of(tree: ast.Module, open_main: bool, from_stub: bool = False) -> list[Statement]:
    """One statement for each imported name. With `open_main`, the main guard is unwrapped."""
    found = []
    for node in tree.body:
        parts = [(node, False)]
        if open_main and isinstance(node, ast.If) and _is_main_guard(node.test):
            parts = [(n, True) for n in node.body] + [(n, False) for n in node.orelse]
        found += [
            Statement(single, scan(single), from_stub, under_main)
            for part, under_main in parts
            if not is_filler(part)
            for single in _one_import_each(part)
        ]
    return found


def _is_main_guard(test: ast.expr) -> bool:
    match test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
        case ast.Compare(ast.Constant("__main__"), [ast.Eq()], [ast.Name("__name__")]):
            return True
    return False


def _one_import_each(node: ast.stmt) -> Iterator[ast.stmt]:
    if isinstance(node, ast.Import):
        yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:
            yield ast.copy_location(ast.ImportFrom(node.module, [alias], node.level), node)
    else:
        yield node
