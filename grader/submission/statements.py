"""A module as a list of top-level statements."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from grader.submission.scopes import Import, Names, names_in
from grader.submission.syntax import is_filler

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


@dataclass(eq=False)
class Statement:
    node: ast.stmt
    names: Names
    from_stub: bool = False
    under_main: bool = False  # within `if __name__ == "__main__":`

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, Import)

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, Definition)

    @cached_property
    def assigned(self) -> set[str]:
        """For a plain assignment, the `x` of `x = …`, `x += …`, `x[i] = …` or `x.a = …`."""
        match self.node:
            case ast.Assign(targets):
                return {name for target in targets for name in _roots(target)}
            case ast.AugAssign(target) | ast.AnnAssign(target):
                return set(_roots(target))
        return set()

    @cached_property
    def provides(self) -> set[str]:
        """The names that it assigns, or that it defines or imports, even under `if` or `try`."""
        counts = isinstance(self.node, Definition | Import | ast.If | ast.Try)
        return self.names.defined if counts else self.assigned

    def stores_a_result_in(self, name: str) -> bool:
        """True for `topK = topK(0, 2, x, y)`, but not for `topK = cached(topK)`."""
        match self.node:
            case ast.Assign([ast.Name(target)], ast.Call(_, arguments)) if target == name:
                return not any(isinstance(x, ast.Name) and x.id == name for x in arguments)
        return False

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
            Statement(single, names_in(single), from_stub, under_main)
            for part, under_main in parts
            if not is_filler(part)
            for single in _one_import_each(part)
        ]
    return found


def _roots(target: ast.expr) -> Iterator[str]:
    while isinstance(target, ast.Attribute | ast.Subscript | ast.Starred):
        target = target.value
    if isinstance(target, ast.Name):
        yield target.id
    for part in target.elts if isinstance(target, ast.Tuple | ast.List) else ():
        yield from _roots(part)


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
