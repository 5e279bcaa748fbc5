"""Changes to a test's code where it counts on sharing its variables with the student's code."""

import ast
import re
from collections.abc import Iterator

from grader.authoring.notebooks.assignment import MODULE
from grader.submission.lexer import outside_strings
from grader.submission.statements import Definition

_PATCH_TARGET = re.compile(r"""(patch\(\s*['"])__main__\.""")
_ALL_NAMES = re.compile(r"(?<![\w.])(?:globals|locals|vars|dir)\(\)(?!\s*\[[^\]]*\]\s*=[^=])")


def reaching_the_student(code: str, shared: set[str]) -> str:
    """`shared` has the names that the student's functions look up when they are called."""
    lines = code.split("\n")
    for node in reversed(list(_outside_functions(ast.parse(code).body))):
        first, last = lines[node.lineno - 1], node.end_lineno or node.lineno
        indent = first[: node.col_offset]
        if not indent.strip():  # otherwise it shares its line, and nothing can follow it
            lines[last:last] = [indent + each for each in _patches(node, shared)]
    code = _PATCH_TARGET.sub(rf"\1{MODULE}.", "\n".join(lines))
    return outside_strings(code, lambda x: _ALL_NAMES.sub(f"conftest.Names({MODULE})", x))


def _outside_functions(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The simple statements and the definitions, in the order of their lines."""
    for node in body:
        inner = [] if isinstance(node, Definition) else list(_inner_statements(node))
        yield from _outside_functions(inner) if inner else [node]


def _inner_statements(node: ast.AST) -> Iterator[ast.stmt]:
    for child in ast.iter_child_nodes(node):
        yield from [child] if isinstance(child, ast.stmt) else _inner_statements(child)


def _patches(node: ast.stmt, shared: set[str]) -> Iterator[str]:
    """The `for_this_test` fixture undoes each of these when the test ends, even if it fails."""
    names = []
    if isinstance(node, ast.Assign | ast.Delete):
        targets = (x for each in node.targets for x in getattr(each, "elts", [each]))
        names = [each.id for each in targets if isinstance(each, ast.Name)]
    elif isinstance(node, ast.FunctionDef):
        names = [node.name]
    for name in (each for each in names if each in shared):
        if isinstance(node, ast.Delete):
            yield f'for_this_test.delete({MODULE}, "{name}")'
        else:
            yield f'for_this_test.set({MODULE}, "{name}", {name})'
