"""Otter's other spellings of its boundary cells, turned into the usual raw cells."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from msgspec.structs import replace

from grader.authoring.notebooks.cells import Cell

BOUNDARY = re.compile(
    r"(?i)\s*#\s*(?:(begin|end)\s+(question|prompt|solution|tests)|assignment\s+config)\b"
)
_FENCED = re.compile(r"(?ms)^[ \t]*```otter[ \t]*\n(.*?)^[ \t]*```[ \t]*$")
# Before version 4, a question's settings were fenced in its Markdown, and nothing marked its end.
_OLD_SETTINGS = re.compile(r"(?ms)^[ \t]*```\s*BEGIN (QUESTION|ASSIGNMENT)[ \t]*\n(.*?)^[ \t]*```")
_OLD_TEST = re.compile(r"(?i)\s*#+\s*(hidden\s+)?test\s*#*\s*(\n|$)|.*#\s*BEGIN TEST CONFIG")
_IGNORED = re.compile(r"(?i)\s*#+\s*ignore\s*#*\s*(\n|$)|#+\s*ignore")


def is_ignored(cell: Cell) -> bool:
    return bool(_IGNORED.match(cell.text))


def with_raw_boundaries(cells: list[Cell]) -> list[Cell]:
    return list(_from_old_format([each for cell in cells for each in _unfenced(cell)]))


def _raw(number: int, text: str) -> Cell:
    return Cell("raw", text, number=number)


def _unfenced(cell: Cell) -> Iterator[Cell]:
    if cell.cell_type != "markdown" or is_ignored(cell):
        yield cell
        return
    for index, text in enumerate(_FENCED.split(cell.text)):
        if text.strip():
            yield _raw(cell.number, text) if index % 2 else replace(cell, source=text)


def _from_old_format(cells: list[Cell]) -> Iterator[Cell]:
    """A question there is its Markdown, the cell after it, and the test cells after that."""
    rest = list(cells)
    while rest:
        cell = rest.pop(0)
        if not (found := _old_settings(cell)):
            yield cell
            continue
        number, is_question = cell.number, found[1] == "QUESTION"
        heading = "BEGIN QUESTION" if is_question else "ASSIGNMENT CONFIG"
        yield _raw(number, f"# {heading}\n{found[2]}")
        yield replace(cell, source=cell.text.replace(found[0], ""))
        if is_question:
            rest = list(dropwhile(lambda each: not each.text.strip(), rest))
            if rest and not (_is_old_test(rest[0]) or _old_settings(rest[0])):
                yield from _block(number, "SOLUTION", [rest.pop(0)])
            tests = []
            while rest and (_is_old_test(rest[0]) or is_ignored(rest[0])):
                tests.append(rest.pop(0))
            yield from _block(number, "TESTS", tests)
            yield _raw(number, "# END QUESTION")


def _old_settings(cell: Cell) -> re.Match[str] | None:
    return None if cell.is_code or is_ignored(cell) else _OLD_SETTINGS.search(cell.text)


def _is_old_test(cell: Cell) -> bool:
    return cell.is_code and bool(_OLD_TEST.match(cell.text))


def _block(number: int, kind: str, cells: list[Cell]) -> list[Cell]:
    return [_raw(number, f"# BEGIN {kind}"), *cells, _raw(number, f"# END {kind}")]
