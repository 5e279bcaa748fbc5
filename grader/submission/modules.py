"""One of a program's modules, parsed: the answer, a student's helper, or a given one."""

import ast
import re
from dataclasses import dataclass, replace
from functools import cached_property

from grader.submission.files import absolute_import, module_name, package_of
from grader.submission.indentation import parse_leniently
from grader.submission.reading import read_source
from grader.submission.scopes import Chain, meanings
from grader.submission.source import Source
from grader.submission.statements import Statement, statements_of


@dataclass(eq=False)
class ParsedModule:
    source: Source
    statements: list[Statement]
    is_given: bool = False
    is_unreadable: bool = False  # its one statement raises the error, for whatever imports it

    @property
    def name(self) -> str:
        """As it is imported. The answer has none."""
        return module_name(self.source.file)

    @cached_property
    def imports(self) -> dict[str, list[Chain]]:
        return meanings([pair for each in self.statements for pair in each.names.imports])

    @cached_property
    def aliases(self) -> dict[str, list[Chain]]:
        return meanings([pair for each in self.statements for pair in each.names.aliases])

    @cached_property
    def stars(self) -> list[str]:
        return sorted({star for each in self.statements for star in each.names.stars})

    @cached_property
    def bound(self) -> set[str]:
        """Outside the main guard."""
        return {name for x in self.statements if not x.under_main for name in x.names.bound}


def parse_module(path: str, data: bytes, is_given: bool = False) -> ParsedModule:
    """`path` is relative to the answer's folder. Raises Unreadable."""
    source, tree = parse_leniently(replace(read_source(path, data), file=path))
    make_imports_absolute(tree, source)
    return ParsedModule(source, statements_of(tree, open_main=not is_given), is_given)


def make_imports_absolute(tree: ast.Module, source: Source) -> None:
    """The answer's folder is the top, so that its `from .utils import f` works too."""
    if re.search(r"from\s*\.", source.text):
        _Absolute(package_of(source.file)).visit(tree)


class _Absolute(ast.NodeTransformer):
    def __init__(self, package: str) -> None:
        self._package = package

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        module = absolute_import("." * node.level + (node.module or ""), self._package)
        if module:
            return ast.copy_location(ast.ImportFrom(module, node.names, 0), node)
        return ast.copy_location(ast.Import(node.names), node)
