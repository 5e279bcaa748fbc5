"""Getting a whole module out of a file that may hold everything, or only the blocks."""

import ast
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from itertools import pairwise

from grader.submission.indentation import parse_leniently
from grader.submission.lexer import Line, lex
from grader.submission.markers import Block, find_blocks, marker_kind
from grader.submission.outline import outline
from grader.submission.scopes import names_in
from grader.submission.source import Source, Unreadable
from grader.submission.stub import Stub
from grader.text import Text, joined, say


def whole_module(
    source: Source, stub: Stub, entries: Collection[str], imports_entry: bool = False
) -> tuple[Source, ast.Module]:
    """The student's own definitions where there are any; else the stub around their blocks."""
    if imports_entry or not outline(source.text).keys().isdisjoint(entries):
        return _parse_whole(source, stub)
    if problem := source.problem_with(entries):
        raise problem
    lines = lex(source.text)
    blocks = find_blocks(lines)
    outside = _outside(lines, blocks)
    is_whole_program = not entries and (
        outside or not blocks or not _outside(stub.lines, stub.blocks)
    )
    if is_whole_program or not any(line.code for line in lines):
        return _parse_whole(source, stub)
    failure = None
    try:
        parsed = _parse_whole(source, stub)
        if _binds_entry(parsed[1], stub, entries):
            return parsed
    except Unreadable as error:
        failure = error
    extra = _own_top_level(lines, outside, blocks)
    if len(stub.blocks) == 1 and len(blocks) <= 1 and entries:
        blocks, extra = _with_the_rest_of_the_body(lines, blocks, outside, extra, stub)
    if not blocks:
        raise failure or _missing(source, entries)
    if len(blocks) != len(stub.blocks):
        raise Unreadable(
            say(
                "The file has {found} Begin/End blocks, and the stub has {wanted}. "
                "Hand in the whole file.",
                found=len(blocks),
                wanted=len(stub.blocks),
            )
        )
    notes = [say("Your blocks were put into the stub.")]
    used = {*extra, *(n for block in blocks for n in range(*block))}
    given = {line.code.strip() for line in stub.lines} | {'""', "$"}
    if lost := [n + 1 for n in outside if n not in used and lines[n].code.strip() not in given]:
        notes.append(
            say("Outside the blocks, and not run: line {lines}.", lines=source.spans(lost))
        )
    filled = stub.filled(source, lines, blocks, extra)
    return parse_leniently(replace(filled, notes=(*filled.notes, *notes)), stub.indents)


def as_script(source: Source, stub: Stub, entries: Collection[str]) -> Source:
    """A notebook as one file that gets the same grade: its unreadable cells become comments."""
    if problem := source.problem_with(set(entries) - outline(source.text).keys()):
        raise problem
    with suppress(Unreadable):
        mended, _ = _parse_whole(source, stub)
        if source.places and (outline(mended.text).keys() & entries or not entries):
            pairs = zip(source.text.split("\n"), mended.text.split("\n"), strict=False)
            lines = (f"# {old}" if old.strip() and not new.strip() else old for old, new in pairs)
            return replace(mended, text="\n".join(lines))
    return source


def _with_the_rest_of_the_body(
    lines: list[Line], blocks: list[Block], outside: list[int], extra: list[int], stub: Stub
) -> tuple[list[Block], list[int]]:
    """The block, grown to take in what else of the function was pasted with or without it."""
    starts = [n for n in outside if lines[n].starts_statement]
    assigned = set(re.findall(r"(?m)^(\w+)\s*=", "\n".join(lines[n].code for n in starts)))
    parameters = stub.all_parameters - assigned
    inner: list[int] = []
    is_helper = False
    for start, stop in pairwise([*starts, len(lines)]):
        line = lines[start]
        if not line.indent:
            is_helper = line.code.endswith(":") and start in extra and not _uses(line, parameters)
        if (not is_helper) if line.indent else _uses(line, parameters):
            end = min([stop, *(block.start for block in blocks if block.start > start)])
            inner += [start, end - 1]
    if not inner:
        return blocks, extra
    edges = [*inner, *(n for block in blocks for n in (block.start, block.stop - 1))]
    # With no markers and no indentation to go by, all of the file is the body.
    has_edges = blocks or lines[inner[0]].indent
    body = Block(min(edges), max(edges) + 1) if has_edges else Block(0, len(lines))
    return [body], [n for n in extra if not body.start <= n < body.stop]


def _uses(line: Line, parameters: set[str]) -> bool:
    """Whether a line in column 0 can only be part of the graded function."""
    words = re.findall(r"\w+", line.code)
    return words[:1] not in (["def"], ["class"]) and bool({*parameters, "return"} & set(words))


def _parse_whole(source: Source, stub: Stub) -> tuple[Source, ast.Module]:
    """A notebook's cell that is not Python is left out, since Jupyter would go on without it."""
    try:
        return parse_leniently(source, stub.indents)
    except Unreadable:
        if not (broken := list(_broken_cells(source))):
            raise
    left_out = {line for lines, _, _ in broken for line in lines}
    note = say(
        "Cells that Python cannot read were left out: line {lines}.", lines=source.spans(left_out)
    )
    # The error matters where it takes a definition away.
    problems = {name: error for _, names, error in broken for name in names}
    note = joined([note, *list(dict.fromkeys(problems.values()))[:3]], "\n")
    lines = enumerate(source.text.split("\n"), 1)
    text = "\n".join("" if n in left_out else line for n, line in lines)
    mended = replace(source.changed(text, note), problems={**source.problems, **problems})
    return parse_leniently(mended, stub.indents)


def _broken_cells(source: Source) -> Iterator[tuple[list[int], list[str], Text]]:
    """Each one's lines, the names that it would define, and its error."""
    cells: dict[int, list[int]] = {}
    for number, place in enumerate(source.places or (), 1):
        if place and place.cell:
            cells.setdefault(place.cell, []).append(number)
    texts = source.text.split("\n")
    for lines in cells.values():
        cell = Source("\n".join(texts[n - 1] for n in lines), tuple(map(source.place, lines)))
        try:
            parse_leniently(cell)
        except Unreadable as error:
            yield lines, list(outline(cell.text)), error.message


def _outside(lines: list[Line], blocks: list[Block]) -> list[int]:
    inside = {n for block in blocks for n in range(block.start, block.stop)}
    return [n for n, x in enumerate(lines) if n not in inside and x.code and not marker_kind(x)]


def _own_top_level(lines: list[Line], outside: list[int], blocks: list[Block]) -> list[int]:
    """The lines of the statements beside the blocks, without what is left of the stub's."""
    starts = [n for n in outside if lines[n].starts_statement and not lines[n].indent]
    is_outside = set(outside)
    kept: list[int] = []
    for start, stop in pairwise([*starts, len(lines)]):
        ahead = [block for block in blocks if start < block.start <= stop]
        last = max(n for n in range(start, ahead[0].start if ahead else stop) if n in is_outside)
        # A definition around a block is the stub's own, under another name.
        if not (ahead and _wraps(lines[start : last + 1], lines[ahead[0].start : ahead[0].stop])):
            kept += range(start, last + 1)
    return kept


def _wraps(statement: list[Line], block: list[Line]) -> bool:
    is_definition = re.match(r"(def|class)\s", statement[0].code)
    finished = any(re.match(r"\s+return\b", line.code) for line in statement)
    return bool(is_definition and not finished and all(x.indent for x in block if x.code))


def _binds_entry(tree: ast.Module, stub: Stub, entries: Collection[str]) -> bool:
    """True for `topK = lambda …`, but not for a block whose result is called `topK` too."""
    scopes = [names_in(node) for node in tree.body]
    bound = set().union(*(scope.bound for scope in scopes))
    reads = set().union(*(scope.reads for scope in scopes))
    return not bound.isdisjoint(entries) and not (reads - bound) & stub.all_parameters


def _missing(source: Source, entries: Collection[str]) -> Unreadable:
    wanted = ", ".join(entries)
    found = outline(source.text)
    spellings = {name.lower(): name for name in found}
    for entry in entries:
        if near := get_close_matches(entry.lower(), spellings, 1, cutoff=0.8):
            return Unreadable(
                say(
                    "`{found}` is defined; did you mean `{wanted}`? "
                    "The file defines {found}, but not {wanted}.",
                    found=spellings[near[0]],
                    wanted=entry,
                )
            )
    if found:
        return Unreadable(
            say(
                "The file defines {found}, but not {wanted}. Keep the name that the stub uses.",
                found=", ".join(list(found)[:5]),
                wanted=wanted,
            )
        )
    return Unreadable(say("The file does not define {wanted}. Start from the stub.", wanted=wanted))
