"""A cell's solution regions as Begin/End blocks."""

from collections.abc import Iterable
from dataclasses import dataclass

from grader.authoring.notebooks.assignment import Code
from grader.authoring.notebooks.cells import syntax_error
from grader.submission.lexer import lex
from grader.submission.markers import BEGIN, END, emptied
from grader.submission.source import Unreadable
from grader.submission.stub import Stub


@dataclass
class Piece:
    """Some lines of a cell. If they are an answer, students get the prompt in their place."""

    lines: list[str]
    prompt: list[str] | None = None

    @property
    def indent(self) -> str:
        return indent_of(self.lines or self.prompt or [])


def indent_of(lines: list[str]) -> str:
    """That of the first line with code on it."""
    lexed = lex("\n".join(lines))
    return next((line.indent for line in lexed if line.starts_statement), lexed[0].indent)


def with_blocks(cell: int, pieces: Iterable[Piece]) -> Code:
    """If a region is only a part of a statement, the whole cell becomes one block."""
    joined = _joined(pieces)
    code = _written(cell, joined)
    if not code.is_answer or syntax_error(code.solved) or _can_be_filled(code):
        return code
    prompt = [line for x in joined for line in (x.lines if x.prompt is None else x.prompt)]
    if syntax_error("\n".join(prompt)):
        prompt = [f"# {line}".rstrip() for line in prompt]
    return _written(cell, [Piece([line for each in joined for line in each.lines], prompt)])


def _joined(pieces: Iterable[Piece]) -> list[Piece]:
    """Answers that follow one another share a block, unless the second is further out."""
    joined: list[Piece] = []
    for piece in pieces:
        last = joined[-1] if joined else Piece([])
        if last.prompt is not None and piece.prompt is not None and piece.indent >= last.indent:
            joined[-1] = Piece(last.lines + piece.lines, last.prompt + piece.prompt)
        elif piece.lines or piece.prompt is not None:
            joined.append(piece)
    return joined


def _written(cell: int, pieces: list[Piece]) -> Code:
    solved, stub = list[str](), list[str]()
    for piece in pieces:
        if piece.prompt is None:
            solved += piece.lines
            stub += piece.lines
        else:
            indent = piece.indent
            solved += [indent + BEGIN, *piece.lines, indent + END]
            stub += [indent + BEGIN, *(piece.prompt or [indent and f"{indent}..."]), indent + END]
    is_answer = any(piece.prompt is not None for piece in pieces)
    return Code(cell, "\n".join(solved).strip("\n"), "\n".join(stub).strip("\n"), is_answer)


def _can_be_filled(code: Code) -> bool:
    try:
        Stub(emptied(code.stub))
    except Unreadable:
        return False
    # With a statement in place of each marker, the lexer tells which are in brackets or strings.
    lines = lex(code.stub.replace(BEGIN, f"pass {BEGIN}").replace(END, f"pass {END}"))
    markers = (line for line in lines if line.text.endswith((BEGIN, END)))
    return all(line.starts_statement for line in markers) and not syntax_error(code.stub)
