"""Further small changes, which undo slips that no mutation of `submission.mutations` undoes.

A mutation can drop a square root, for instance, but only these can put one in.
"""

import ast
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

from grader.submission.mutations import with_fields

Node = ast.expr | ast.stmt
Parents = Mapping[ast.AST, ast.AST]

_NUMPY = "__import__('numpy')"
_REDUCTIONS = ("sum", "mean", "min", "max", "argmin", "argmax", "std", "var", "norm", "prod")
_NEEDLESS = ("int", "round", "around", "sorted", "square", "sort")
_SIMILAR = {"log": ["log10"], "log2": ["log10"], "log10": ["log", "log2"], "sort": ["argsort"]}
_SIMILAR |= {"mean": ["median"], "median": ["mean"], "prod": ["sum"], "sum": ["prod"]}


def repairs(nodes: Sequence[Node], parents: Parents) -> Iterator[tuple[Node, str]]:
    """Each is a node and the text to put in its place. The likelier kinds come first."""
    for kind in (_of_statements, _of_calls, _of_operators, _of_names, _of_values):
        for node in nodes:
            yield from ((node, text) for text in kind(node, parents))


def _of_statements(node: Node, parents: Parents) -> Iterator[str]:
    outer = parents[node]
    match node:
        case ast.Assign([target], value) if _loop_around(node, parents):
            yield f"{ast.unparse(target)} += {ast.unparse(value)}"
        case ast.AugAssign(target, _, value):
            yield f"{ast.unparse(target)} = {ast.unparse(value)}"
    if isinstance(node, ast.Return | ast.Assign | ast.AugAssign | ast.Expr):
        body = getattr(outer, "body", [])
        if isinstance(outer, ast.For | ast.While | ast.If) and body[1:] and body[-1] is node:
            yield f"\n{' ' * outer.col_offset}{ast.unparse(node)}"  # indented one step too far
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.Name):
        yield f"{ast.unparse(node)}.copy()"


def _of_calls(node: Node, parents: Parents) -> Iterator[str]:
    if not isinstance(node, ast.Call):
        return
    field = "id" if isinstance(node.func, ast.Name) else "attr"
    name, keywords = getattr(node.func, field, ""), {each.arg for each in node.keywords}

    def adding(keyword: str, value: object) -> str:
        more = ast.keyword(keyword, ast.parse(repr(value), mode="eval").body)
        return ast.unparse(with_fields(node, keywords=[*node.keywords, more]))

    if name in _REDUCTIONS and field == "attr":
        yield from (
            [adding("keepdims", True)]
            if "axis" in keywords
            else (adding("axis", n) for n in (0, 1))
        )
    missing = {"sorted": ("reverse", True), "sort": ("reverse", True), "cov": ("rowvar", False)}
    missing |= {"choice": ("replace", False), "var": ("ddof", True), "std": ("ddof", True)}
    if name in missing and missing[name][0] not in keywords:
        yield adding(*missing[name])
    if name == "argsort":
        yield f"{ast.unparse(node)}[::-1]"
    if name == "log" and len(node.args) == 1:
        yield f"{_NUMPY}.log2({ast.unparse(node.args[0])})"
    if name in _NEEDLESS and node.args:
        yield f"({ast.unparse(node.args[0])})"
    for other in _SIMILAR.get(name, ()):
        yield ast.unparse(with_fields(node, func=with_fields(node.func, **{field: other})))
    if name == "range":
        for n, bound in enumerate(node.args[:2]):
            for step in (ast.Add(), ast.Sub()):
                args = [
                    *node.args[:n],
                    ast.BinOp(bound, step, ast.Constant(1)),
                    *node.args[n + 1 :],
                ]
                yield ast.unparse(with_fields(node, args=args))
    elif len(node.args) in (2, 3):
        yield ast.unparse(with_fields(node, args=[*node.args[1::-1], *node.args[2:]]))


def _of_operators(node: Node, parents: Parents) -> Iterator[str]:
    if not isinstance(node, ast.BinOp):
        return
    left, op, right = node.left, node.op, node.right
    changed: list[ast.AST] = []
    if isinstance(op, ast.Div):
        changed.append(ast.BinOp(right, op, left))
    others = {ast.FloorDiv: ast.Div(), ast.BitXor: ast.Pow(), ast.Mult: ast.MatMult()}
    if isinstance(op, ast.Mult) and isinstance(right, ast.Constant):
        changed.append(ast.BinOp(left, ast.Pow(), right))
    elif type(op) in others:
        changed.append(ast.BinOp(left, others[type(op)], right))
    if isinstance(right, ast.Constant):
        changed.append(left)
    # Brackets in the wrong place: a / b + c for a / (b + c), and sum(x) ** 2 for sum(x ** 2).
    if isinstance(left, ast.BinOp) and type(left.op) is not type(op):
        changed.append(ast.BinOp(left.left, left.op, ast.BinOp(left.right, op, right)))
    if isinstance(right, ast.BinOp) and type(right.op) is not type(op):
        changed.append(ast.BinOp(ast.BinOp(left, op, right.left), right.op, right.right))
    if isinstance(left, ast.Call) and left.args and isinstance(op, ast.Pow):
        changed.append(with_fields(left, args=[ast.BinOp(left.args[0], op, right), *left.args[1:]]))
    yield from (f"({ast.unparse(each)})" for each in changed)
    if isinstance(op, ast.Sub):
        yield f"abs({ast.unparse(node)})"
        yield f"(-({ast.unparse(node)}))"


def _of_names(node: Node, parents: Parents) -> Iterator[str]:
    """One name for another: the wrong loop variable, or one that is spelt much the same."""
    if not (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)):
        return
    function: ast.AST = node
    while function in parents and not isinstance(function, ast.FunctionDef):
        function = parents[function]
    inside = list(ast.walk(function))
    local = {x.id for x in inside if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)}
    local |= {x.arg for x in inside if isinstance(x, ast.arg)} - {"self"}
    counters, loop = [], _loop_around(node, parents)
    while loop:
        counters += (
            [loop.target.id]
            if isinstance(loop, ast.For) and isinstance(loop.target, ast.Name)
            else []
        )
        loop = _loop_around(loop, parents)
    if node.id in counters:
        yield from (each for each in counters if each != node.id)
    elif node.id in local:
        yield from get_close_matches(node.id, sorted(local - {node.id}), 2, cutoff=0.55)


def _of_values(node: Node, parents: Parents) -> Iterator[str]:
    """A step left out of a value that is stored or returned."""
    is_kept = isinstance(parents[node], ast.Assign | ast.Return) and parents[node].value is node  # type: ignore[attr-defined]
    if is_kept and isinstance(node, ast.BinOp | ast.Call | ast.Subscript | ast.Name):
        for form in ("-({})", "({}) ** 0.5", "({}).T"):
            yield form.format(ast.unparse(node))


def _loop_around(node: ast.AST, parents: Parents) -> ast.AST | None:
    while node in parents and not isinstance(node, ast.FunctionDef):
        if isinstance(node := parents[node], ast.For | ast.While):
            return node
    return None
