"""A reference's mutants: copies of it with one small change each."""

import ast
import copy
from collections import Counter
from typing import NamedTuple

from grader.submission.indentation import parse_leniently
from grader.submission.lexer import lex
from grader.submission.markers import find_blocks
from grader.submission.mutations import variants
from grader.submission.source import Source


class Mutant(NamedTuple):
    label: str  # "before -> after", which stays the same when lines move
    line: int
    text: str


def mutants(reference: str) -> list[Mutant]:
    """Changes within the blocks, or anywhere if there are none."""
    tree = parse_leniently(Source(reference))[1]
    blocks = find_blocks(lex(reference))
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    nodes = [
        node
        for node in parents
        if isinstance(node, ast.expr | ast.AugAssign)
        and (not blocks or any(start < node.lineno <= stop for start, stop in blocks))
    ]
    found, seen, labels = [], {ast.unparse(tree)}, Counter[str]()
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
        context = _context(node, parents)
        for variant in variants(node, parents[node]):
            text = _written(tree, node, variant)
            if text not in seen:
                seen.add(text)
                label = f"{ast.unparse(context)} -> {_written(context, node, variant)}"
                labels[label] += 1
                again = f" ({labels[label]})" if labels[label] > 1 else ""
                found.append(Mutant(label + again, node.lineno, text))
    return found


def _written(root: ast.AST, node: ast.AST, variant: ast.AST) -> str:
    return ast.unparse(copy.deepcopy(root, {id(node): variant}))


def _context(node: ast.AST, parents: dict[ast.AST, ast.AST]) -> ast.AST:
    """Enough around a change for a reader to find it."""
    while len(ast.unparse(node)) < 12 or isinstance(node, ast.Slice | ast.Tuple):
        if hasattr(parents[node], "body") and not isinstance(parents[node], ast.expr):
            break
        node = parents[node]
    return node
