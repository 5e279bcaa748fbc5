"""The gradebook: a row for each student, a column for each level, and a cell where they meet."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from grader.judge.scoring import points_for
from grader.text import Text, say

State = Literal[
    "marked",
    "missing",  # nothing was handed in, which counts as zero
    "waiting",  # for the grader or for a person
    "stale",  # it was marked on an earlier version of the level
    "failed",  # the grader did
    "in doubt",  # it may be somebody else's work
]
SETTLED: tuple[State, ...] = ("marked", "missing")


@dataclass(frozen=True, slots=True)
class Cell:
    state: State
    # A share rather than a score, so that changing a level's points cannot corrupt it.
    share: float | None = None
    late: bool = False
    by_hand: bool = False
    too_late: bool = False  # so that it is worth nothing
    from_practice: bool = False  # it was earned before the work was set


MISSING = Cell("missing")


@dataclass(frozen=True)
class Column:
    id: str
    title: Text
    points: float
    digest: str = ""  # of the level as it is now


@dataclass
class Row:
    id: str
    name: str = ""
    section: str = ""
    cells: dict[str, Cell] = field(default_factory=dict)  # by column; one left out is missing
    remarks: list[Text] = field(default_factory=list)
    is_in_doubt: bool = False


@dataclass
class Gradebook:
    columns: Sequence[Column]
    rows: Sequence[Row]

    @property
    def maximum(self) -> float:
        return math.fsum(column.points for column in self.columns)

    def total(self, row: Row) -> float | None:
        """None while a part is unknown, since the rest would pass for the whole."""
        cells = [cell for _, cell in self._cells(row) if cell.state != "missing"]
        is_all_by_hand = bool(cells) and all(cell.by_hand for cell in cells)
        if (row.is_in_doubt and not is_all_by_hand) or any(cell.share is None for cell in cells):
            return None
        return total_so_far(row, self.columns) or 0.0

    def is_settled(self, row: Row) -> bool:
        return not row.is_in_doubt and all(x.state in SETTLED for _, x in self._cells(row))

    def share(self, row: Row) -> float | None:
        """Of all the points, and only once that is settled."""
        if not self.maximum or not self.is_settled(row):
            return None
        return min((total_so_far(row, self.columns) or 0.0) / self.maximum, 1.0)

    def has_work(self, row: Row) -> bool:
        return any(cell.state != "missing" for _, cell in self._cells(row))

    def is_late(self, row: Row) -> bool:
        return any(cell.late for _, cell in self._cells(row))

    def remarks(self, row: Row) -> list[Text]:
        """The row's own, and why its total is not settled."""
        found = list(row.remarks)
        for column, cell in self._cells(row):
            if cell.state == "waiting":
                found.append(say("{level}: no mark yet.", level=column.id))
            elif cell.state == "stale":
                found.append(say("{level}: marked before the level changed.", level=column.id))
            elif cell.state == "failed":
                found.append(say("{level}: the grader failed.", level=column.id))
            elif cell.by_hand:
                found.append(say("{level}: set by hand.", level=column.id))
        return found

    def _cells(self, row: Row) -> Iterable[tuple[Column, Cell]]:
        return ((each, row.cells[each.id]) for each in self.columns if each.id in row.cells)


def after_penalty(score: float, percent: float) -> float:
    return round(score * (1 - percent / 100), 2)


def score(row: Row, column: Column) -> float | None:
    share = row.cells.get(column.id, MISSING).share
    return None if share is None else points_for(share, column.points)


def total_so_far(row: Row, columns: Iterable[Column]) -> float | None:
    """The sum of the scores that there are, settled or not. None if there are none."""
    scores = [each for column in columns if (each := score(row, column)) is not None]
    return round(math.fsum(scores), 2) if scores else None
