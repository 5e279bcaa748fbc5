"""An exercise's stub: its blocks, its definitions, and putting blocks into it."""

import ast
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from grader.submission.indentation import block_indent, parse_leniently, reindented
from grader.submission.lexer import Line, lex
from grader.submission.markers import Block, find_blocks
from grader.submission.source import Place, Source
from grader.submission.statements import Statement, statements_of


class Stub:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = lex(text)
        self.blocks = find_blocks(self.lines)
        self.indents = [self._indent(block) for block in self.blocks]
        self.tree = parse_leniently(Source(text), self.indents)[1]

    @cached_property
    def statements(self) -> list[Statement]:
        return statements_of(self.tree, open_main=False, from_stub=True)

    @cached_property
    def defined(self) -> set[str]:
        """The names of its functions and classes."""
        return {n for each in self.statements if each.is_definition for n in each.names.bound}

    @cached_property
    def with_blocks(self) -> set[str]:
        """The names whose definitions the student is to fill in."""
        names: set[str] = set()
        for block, indent in zip(self.blocks, self.indents, strict=True):
            begun = [each for each in self.statements if each.lines[0] <= block.start]
            inside = [each for each in self.statements if block.start < each.lines[0] <= block.stop]
            for statement in begun[-1:] if indent else inside:
                names |= statement.names.bound
        return names

    @cached_property
    def given_steps(self) -> list[Statement]:
        """Its finished statements that define nothing, such as `data = data.dropna()`."""
        return [
            each
            for each in self.statements
            if not each.is_definition
            and not any(x.start < each.lines.stop and each.lines[0] <= x.stop for x in self.blocks)
        ]

    @cached_property
    def all_parameters(self) -> set[str]:
        return {node.arg for node in ast.walk(self.tree) if isinstance(node, ast.arg)}

    def parameters(self, function: str) -> dict[str, ast.expr | None] | None:
        """A function's parameters, in order, with their defaults."""
        for node in self.tree.body:
            if isinstance(node, ast.FunctionDef) and node.name == function:
                names = [arg.arg for arg in (*node.args.posonlyargs, *node.args.args)]
                required = [None] * (len(names) - len(node.args.defaults))
                return dict(zip(names, [*required, *node.args.defaults], strict=True))
        return None

    def filled(
        self, source: Source, lines: list[Line], blocks: Sequence[Block], extra: Sequence[int] = ()
    ) -> Source:
        """The stub with the student's blocks in it, below the `extra` lines of their file."""
        texts = [lines[n].text for n in extra]
        places: list[Place | None] = [source.place(n + 1) for n in extra]
        position = 0
        for own, theirs, indent in zip(self.blocks, blocks, self.indents, strict=True):
            texts += [line.text for line in self.lines[position : own.start]]
            places += [None] * (own.start - position)
            texts += reindented(lines[theirs.start : theirs.stop], indent)
            places += [source.place(n + 1) for n in range(theirs.start, theirs.stop)]
            position = own.stop
        texts += [line.text for line in self.lines[position:]]
        places += [None] * (len(self.lines) - position)
        return replace(source, text="\n".join(texts), places=tuple(places))

    def _indent(self, block: Block) -> str:
        content = self.lines[block.start : block.stop]
        own = next((line.indent for line in content if line.starts_statement), None)
        return block_indent(self.lines, block) if own is None else own


@lru_cache(maxsize=256)
def with_indented_blocks(text: str) -> str:
    """For an editor: each block's empty line is indented, ready to be typed on."""
    stub, lines = Stub(text), text.split("\n")
    for block, indent in zip(stub.blocks, stub.indents, strict=True):
        for number in range(block.start, block.stop):
            lines[number] = lines[number] or indent
    return "\n".join(lines)
