"""Parsing a file whose blocks are empty, or indented unlike the code around them."""

import ast
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from grader.submission import syntax
from grader.submission.lexer import Line, lex
from grader.submission.markers import Block, find_blocks, marker_kind
from grader.submission.source import Source, Unreadable
from grader.text import say

_WIDTHS = ((4, 2), (8, 1), (2, 4))  # of a tab and of an ideographic space


def parse_leniently(source: Source, indents: Sequence[str] = ()) -> tuple[Source, ast.Module]:
    """The first way of lining it up that parses. `indents` are those of the stub's blocks."""
    with suppress(SyntaxError):
        return source, syntax.parse(source.text)
    lines = _without_string_markers(source.text)
    text = _aligned(lines, indents)
    try:
        return _mended(source, text), syntax.parse(text)
    except SyntaxError as error:
        failure = error
    odd = [n for n, line in enumerate(lines, 1) if line.starts_statement and line.indent.strip(" ")]
    readings = []
    for widths in _WIDTHS if odd else ():
        text = _aligned(lex(_in_spaces(lines, *widths)), indents, only_empty=True)
        try:
            readings.append((text, syntax.parse(text)))
        except IndentationError:
            pass
        except SyntaxError as error:
            failure = error  # a better lead than the indentation
    if readings and all(syntax.same_code(tree, readings[0][1]) for _, tree in readings):
        return _mended(source, readings[0][0]), readings[0][1]
    if readings or isinstance(failure, TabError):
        character = lines[odd[0] - 1].indent.strip(" ")[0]
        raise Unreadable(
            say(
                "The indentation is ambiguous: {where} is indented with {character}, and other "
                "lines with spaces. Use spaces throughout.",
                where=source.where(odd[0]),
                character=say("a tab") if character == "\t" else say("a full-width space"),
            )
        )
    raise syntax.explain(failure, source)


def block_indent(lines: list[Line], block: Block, hint: str | None = None) -> str:
    """Of the indentations that Python allows where a block stands, the nearest to the hint."""
    if hint is None:
        hint = lines[block.start - 1].indent if block.start else ""
    open_levels, last_code = [""], ""
    for line in lines[: block.start]:
        if line.starts_statement:
            open_levels = [x for x in open_levels if len(x) < len(line.indent)] + [line.indent]
        last_code = line.code or last_code
    following = next((line.indent for line in lines[block.stop :] if line.starts_statement), "")
    if last_code.endswith(":"):
        header = open_levels[-1]
        step = "\t" if "\t" in header else "    "
        return following if len(following) > len(header) else header + step
    allowed = [x for x in open_levels if len(x) >= len(following)] or open_levels
    return min(reversed(allowed), key=lambda level: abs(len(level) - len(hint)))


def reindented(lines: list[Line], indent: str) -> list[str]:
    """A block's lines at a new depth; unchanged if its own indentation is a mixture."""
    own = [line.indent for line in lines if line.starts_statement]
    if len(set("".join(own))) > 1:
        return [line.text for line in lines]
    shared = min(map(len, own), default=0)
    unit = "\t" if "\t" in indent else "    "
    return [
        indent
        + line.indent[shared:].replace("\t", unit).replace("\u3000", "  ")
        + line.text[len(line.indent) :]
        if line.starts_statement
        else line.text
        for line in lines
    ]


def _without_string_markers(text: str) -> list[Line]:
    """`'''***BEGIN***'''` is a statement, whose indentation would count; make it a comment."""

    def plain(line: Line) -> str:
        if line.code and marker_kind(line):
            return f"{line.indent}#{line.text.lstrip()}"
        blank_start = not line.in_string and not line.starts_statement
        return line.text.replace("\u3000", "  ", line.indent.count("\u3000") * blank_start)

    return lex("\n".join(map(plain, lex(text))))


def _aligned(lines: list[Line], indents: Sequence[str], only_empty: bool = False) -> str:
    """Each block at the depth that its surroundings call for, and `pass` in the empty ones."""
    texts = [line.text for line in lines]
    blocks = find_blocks(lines)
    if len(blocks) > 100:  # more than any stub has, and each costs a pass over the file
        blocks = []
    for number, block in enumerate(blocks):
        hint = indents[number] if len(indents) == len(blocks) else None
        indent = block_indent(lines, block, hint)
        content = lines[block.start : block.stop]
        if not any(line.code for line in content):
            if block.start:
                texts[block.start - 1] = f"{indent}pass  {lines[block.start - 1].text.strip()}"
        elif not only_empty:
            texts[block.start : block.stop] = reindented(content, indent)
    return "\n".join(texts)


def _in_spaces(lines: list[Line], tab: int, wide: int) -> str:
    return "\n".join(
        line.indent.replace("\u3000", " " * wide).expandtabs(tab) + line.text[len(line.indent) :]
        if line.starts_statement
        else line.text
        for line in lines
    )


def _mended(source: Source, text: str) -> Source:
    pairs = enumerate(zip(lex(source.text), lex(text), strict=True), 1)
    moved = [
        n
        for n, (old, new) in pairs
        if old.starts_statement and new.starts_statement and old.indent != new.indent
    ]
    if not moved:
        return replace(source, text=text)
    note = say(
        "The indentation was lined up with the stub's: line {lines}.", lines=source.spans(moved)
    )
    return source.changed(text, note)
