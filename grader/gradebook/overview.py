"""A gradebook as a teacher reads it: a column for each group of levels, totals and averages."""

import math
import statistics
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.gradebook.book import SETTLED, Column, Gradebook, Row, total_so_far
from grader.gradebook.table import Value
from grader.text import Language, Text, joined, say


class Group(NamedTuple):
    """An assignment's levels, or a single level."""

    title: Text
    columns: Sequence[Column]

    @property
    def maximum(self) -> float:
        return math.fsum(column.points for column in self.columns)


class Subtotal(NamedTuple):
    score: float | None  # so far; None if there is none yet
    is_full: bool
    is_settled: bool
    flags: tuple[str, ...]  # keys of `flag_words`


def flag_words() -> dict[str, Text]:
    return {
        "late": say("late"),
        "too late": say("too late"),
        "from practice": say("from practice"),
        "by hand": say("manual"),
        "waiting": say("no score yet"),
        "stale": say("level changed"),
        "failed": say("grader-error"),
        "in doubt": say("in doubt"),
    }


_NOTHING = Subtotal(None, False, True, ())


def subtotal(row: Row, group: Group) -> Subtotal:
    cells = [row.cells[column.id] for column in group.columns if column.id in row.cells]
    if not cells:
        return _NOTHING
    flags = []
    for cell in cells:
        if cell.late:
            flags.append("too late" if cell.too_late else "late")
        if cell.from_practice:
            flags.append("from practice")
        if cell.by_hand:
            flags.append("by hand")
    unsettled = [cell.state for cell in cells if cell.state not in SETTLED]
    return Subtotal(
        total_so_far(row, group.columns),
        len(cells) == len(group.columns) and all(cell.share == 1 for cell in cells),
        not unsettled,
        tuple(dict.fromkeys(flags + unsettled)),
    )


class Overview:
    def __init__(self, book: Gradebook, groups: Sequence[Group]) -> None:
        self.book, self.groups = book, groups
        self.has_sections = any(row.section for row in book.rows)
        self.marks = [[subtotal(row, group) for group in groups] for row in book.rows]
        self.totals = [_sum(marks) for marks in self.marks]
        # Then all scores are shown with two decimals, so that their digits line up.
        self.has_fractions = any(x.score and x.score % 1 for row in self.marks for x in row)

    @property
    def averages(self) -> list[float | None]:
        """For each group. Work that is missing counts as 0, and what is not settled is left out."""
        return [_mean([row[n] for row in self.marks]) for n in range(len(self.groups))]

    @property
    def average_total(self) -> float | None:
        return _mean(self.totals)

    def percent(self, total: Subtotal) -> float | None:
        if not total.is_settled or not self.book.maximum:
            return None
        return round(100 * (total.score or 0) / self.book.maximum, 2)

    def sheet(self, language: Language) -> Iterator[list[Value]]:
        """The same columns, with the flags as remarks. An unsettled row has no percentage."""
        words = flag_words()
        section = [say("Section")] if self.has_sections else []
        whole = Group(say("Total"), self.book.columns)
        marks = [
            say("{title} (out of {maximum:g})", title=each.title, maximum=each.maximum)
            for each in (*self.groups, whole)
        ]
        headings = [say("Student id"), say("Name"), *section, *marks, Text("%"), say("Remarks")]
        yield [each.to(language) for each in headings]
        for row, parts, total in zip(self.book.rows, self.marks, self.totals, strict=True):
            remarks = [
                joined([group.title, joined(map(words.__getitem__, part.flags), ", ")], ": ")
                for group, part in zip(self.groups, parts, strict=True)
                if part.flags
            ]
            yield [
                row.id,
                row.name,
                *([row.section] if self.has_sections else []),
                *(part.score for part in parts),
                self.book.total(row),
                self.percent(total),
                joined(remarks, " | ").to(language),
            ]


def _sum(parts: Sequence[Subtotal]) -> Subtotal:
    """Of the parts' flags, it repeats only the reasons why it is not settled."""
    unsettled = ("waiting", "stale", "failed", "in doubt")
    return Subtotal(
        round(math.fsum(part.score or 0 for part in parts), 2),
        all(part.is_full for part in parts),
        all(part.is_settled for part in parts),
        tuple(dict.fromkeys(flag for part in parts for flag in part.flags if flag in unsettled)),
    )


def _mean(marks: Sequence[Subtotal]) -> float | None:
    settled = [mark.score or 0 for mark in marks if mark.is_settled]
    return statistics.fmean(settled) if settled else None
