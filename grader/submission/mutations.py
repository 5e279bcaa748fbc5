"""Small changes to one node of a program, each of a kind that students make."""

import ast
import copy
from collections.abc import Iterator

_ARITHMETIC: dict[type[ast.operator], type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.Pow: ast.Mult,
    ast.MatMult: ast.Mult,
    ast.BitAnd: ast.BitOr,
    ast.BitOr: ast.BitAnd,
}
_COMPARISONS: dict[type[ast.cmpop], tuple[type[ast.cmpop], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}
_PAIRS = "argmin argmax, min max, minimum maximum, sum mean, any all, log log2, var std, zeros ones"
_CALLS = {a: b for pair in _PAIRS.split(",") for a, b in (pair.split(), pair.split()[::-1])}
_DROPPABLE = ("sqrt", "abs", "exp")


def variants(node: ast.AST, parent: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.BinOp() | ast.AugAssign() if type(node.op) in _ARITHMETIC:
            yield with_fields(node, op=_ARITHMETIC[type(node.op)]())
        case ast.Compare():
            for n, old in enumerate(node.ops):
                for new in _COMPARISONS[type(old)]:
                    yield with_fields(node, ops=[*node.ops[:n], new(), *node.ops[n + 1 :]])
        case ast.BoolOp():
            yield with_fields(node, op=ast.And() if isinstance(node.op, ast.Or) else ast.Or())
        case ast.UnaryOp(ast.USub() | ast.Not() | ast.Invert(), inner) | ast.Attribute(inner, "T"):
            yield inner
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(0 | 1 as value) if (
            isinstance(parent, ast.keyword) and parent.arg == "axis"
        ):
            yield ast.Constant(1 - value)
        case ast.Constant(int(value) | float(value)):
            yield ast.Constant(value + 1)
            if isinstance(value, int) and value > 0:
                yield ast.Constant(value - 1)
        case ast.Slice():
            yield from _slice_variants(node)
        case ast.Call():
            yield from _call_variants(node)


def _slice_variants(node: ast.Slice) -> Iterator[ast.AST]:
    if node.upper:
        for change in (ast.Add(), ast.Sub()):
            yield with_fields(node, upper=ast.BinOp(node.upper, change, ast.Constant(1)))
    if node.lower or node.upper:
        one = ast.Constant(1)
        yield with_fields(node, lower=ast.BinOp(node.lower, ast.Add(), one) if node.lower else one)


def _call_variants(node: ast.Call) -> Iterator[ast.AST]:
    field = "id" if isinstance(node.func, ast.Name) else "attr"
    name = getattr(node.func, field, "")
    if name in _CALLS and (field, name) != ("id", "sum"):  # there is no built-in mean
        yield with_fields(node, func=with_fields(node.func, **{field: _CALLS[name]}))
    if name in _DROPPABLE and len(node.args) == 1:
        yield node.args[0]


def with_fields(node: ast.AST, **changes: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(changes)
    return changed
