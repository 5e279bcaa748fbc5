"""Laying out generated Python as a person would: a long call has one argument on each line."""

import ast
import re
from functools import lru_cache

WIDTH = 100
_INDENT = "    "


@lru_cache(maxsize=4096)
def names_in(code: str) -> frozenset[str]:
    return frozenset(x.id for x in ast.walk(ast.parse(code)) if isinstance(x, ast.Name))


def laid_out(statement: str) -> str:
    """One statement of a function's body."""
    match ast.parse(statement).body:
        case [ast.Return(ast.expr() as value)]:
            return _INDENT + _wrapped("return ", value, _INDENT)
        case [ast.Assign([target], value)]:
            return _INDENT + _wrapped(f"{ast.unparse(target)} = ", value, _INDENT)
    return _INDENT + statement


def _wrapped(before: str, node: ast.expr, indent: str) -> str:
    line = before + _written(node)
    if len(indent + line) < WIDTH:
        return line
    items: list[tuple[str, ast.expr]]
    match node:
        case ast.Call(function, [ast.GeneratorExp(item, loops)], []):
            parts = [_written(item), *(_written(loop).strip() for loop in loops)]
            body = "".join(f"{indent}{_INDENT}{part}\n" for part in parts)
            return f"{before}{_written(function)}(\n{body}{indent})"
        case _ if (first := _first_call(node)) and first is not node:
            return _wrapped(before, first, indent) + _written(node).removeprefix(_written(first))
        case ast.Call(function, arguments, keywords):
            opening, closing = f"{_written(function)}(", ")"
            items = [("", x) for x in arguments] + [(f"{x.arg}=", x.value) for x in keywords]
        case ast.Dict(keys, values):
            opening, closing = "{", "}"
            items = [(f"{_written(k)}: ", v) for k, v in zip(keys, values, strict=True) if k]
        case ast.BinOp(ast.Call() as left, ast.BitOr(), right):
            return f"{_wrapped(before, left, indent)} | {_written(right)}"
        case _:
            return line
    inside = indent + _INDENT
    body = "".join(f"{inside}{_wrapped(label, item, inside)},\n" for label, item in items)
    return f"{before}{opening}\n{body}{indent}{closing}"


def _first_call(node: ast.expr) -> ast.Call | None:
    """The `f(x)` of a chain such as `f(x).a[0].b()`."""
    match node:
        case ast.Call(function):
            return _first_call(function) or node
        case ast.Attribute(inner) | ast.Subscript(inner):
            return _first_call(inner)
    return None


def _written(node: ast.AST) -> str:
    """With double quotes, where that is safe."""
    text = ast.unparse(node)
    return text if re.search(r"\"|\\'", text) else text.replace("'", '"')
