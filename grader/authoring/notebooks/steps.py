"""A notebook as one list of top-level statements, with the names that each needs and sets."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from grader.authoring.notebooks.assignment import Assignment, Check, Code
from grader.submission.lexer import lex
from grader.submission.markers import find_blocks
from grader.submission.statements import Statement, statements_of

Role = Literal["given", "answer", "test"]


@dataclass(eq=False)
class Step:
    part: Code | Check
    role: Role
    statement: Statement
    text: str

    @property
    def bound(self) -> set[str]:
        return set() if isinstance(self.statement.node, ast.Delete) else self.statement.names.bound

    @property
    def is_handed_in(self) -> bool:
        """Whether it runs when a student's notebook does."""
        part = self.part
        is_visible = isinstance(part, Check) and self.text in part.visible
        return isinstance(part, Code) or (part.stays_in_notebook and is_visible)

    @cached_property
    def needs(self) -> set[str]:
        """The names that it reads before it has set them, so not the `i` of `for i in ...`."""
        node, names = self.statement.node, self.statement.names
        updated = {id(x.target) for x in ast.walk(node) if isinstance(x, ast.AugAssign)}
        uses = sorted(
            (x.lineno, isinstance(x.ctx, ast.Store) and id(x) not in updated, x.id)
            for x in ast.walk(node)
            if isinstance(x, ast.Name)
        )
        is_set_first = {name: is_set for _, is_set, name in reversed(uses)}
        caught = {x.name for x in ast.walk(node) if isinstance(x, ast.ExceptHandler)}
        own = names.bound - names.defined - caught
        return (names.reads - names.bound) | {x for x in own if not is_set_first.get(x, True)}

    @cached_property
    def changes(self) -> set[str]:
        """The `x` of `x[0] = 1`, or of a call such as `x.append(1)` whose result is not used."""
        targets: list[ast.expr] = []
        for node in () if self.statement.is_definition else ast.walk(self.statement.node):
            match node:
                case ast.Expr(ast.Call(ast.Attribute(owner, method))) if "assert" not in method:
                    targets.append(owner)
                case ast.Attribute(owner, ctx=ast.Store() | ast.Del()):
                    targets.append(owner)
                case ast.Subscript(owner, ctx=ast.Store() | ast.Del()):
                    targets.append(owner)
        return {name for each in targets if (name := _root(each))} & self.needs


def steps_of(assignment: Assignment, with_hidden: bool) -> list[Step]:
    steps = list[Step]()
    for part in assignment.parts:
        if isinstance(part, Code):
            steps += steps_in(part, part.solved)
        elif isinstance(part, Check):
            steps += steps_in(part, part.code if with_hidden else part.visible)
    return steps


def steps_in(part: Code | Check, code: str) -> Iterator[Step]:
    blocks = find_blocks(lex(code))
    for statement in statements_of(ast.parse(code), open_main=False):
        is_in_a_block = any(start < statement.lines[0] <= stop for start, stop in blocks)
        role: Role = "test"
        if isinstance(part, Code):
            is_given = not part.is_answer or (statement.is_import and not is_in_a_block)
            role = "given" if is_given else "answer"
        yield Step(part, role, statement, _text_of(statement, code))


def _text_of(statement: Statement, code: str) -> str:
    if statement.is_import:
        return ast.unparse(statement.node)
    if statement.is_definition:  # whose decorators are above its own first line
        return "\n".join(code.split("\n")[statement.lines.start - 1 : statement.lines.stop - 1])
    return str(ast.get_source_segment(code, statement.node))


def _root(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
