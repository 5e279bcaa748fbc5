"""Gathering a sheet's rows, with each limit checked before the memory is spent."""

from collections.abc import Iterable

from grader.text import say

MAX_BYTES = 20 << 20
MAX_ROWS = 100_000
MAX_COLUMNS = 2_000
MAX_CELLS = 2_000_000  # rows times columns, since short rows are padded


class TooLarge(Exception):
    """Its argument completes "the file: …"."""


def too_many_columns() -> TooLarge:
    return TooLarge(say("it has over {limit:,} columns.", limit=MAX_COLUMNS))


def too_many_blanks() -> TooLarge:
    return TooLarge(say("it has too many formatted or empty cells. Copy the list to a new sheet."))


class Gatherer:
    """A workbook's sheets share one, and so share the limits."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def gather(self, rows: Iterable[list[str]]) -> list[list[str]]:
        """Rows of one length, in their places, without the blank rows and columns at the end."""
        kept: dict[int, list[str]] = {}
        height = width = 0
        for number, row in enumerate(rows):
            if not "".join(row).strip():
                continue
            while not row[-1].strip():
                row.pop()
            height, width = number + 1, max(width, len(row))
            if self._rows + height > MAX_ROWS:
                raise TooLarge(say("it has over {limit:,} rows.", limit=MAX_ROWS))
            if width > MAX_COLUMNS:
                raise too_many_columns()
            if self._cells + height * width > MAX_CELLS:
                raise TooLarge(say("it has over {limit:,} cells.", limit=MAX_CELLS))
            kept[number] = row[:]  # a copy, which has no spare room from the blanks
        self._rows += height
        self._cells += height * width
        found = (kept.pop(number, []) for number in range(height))
        return [row + [""] * (width - len(row)) for row in found]
