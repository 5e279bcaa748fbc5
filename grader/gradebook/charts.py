"""How a class did: the figures behind its charts.

Scores come from the gradebook, so they are the marks that count: after penalties and corrections,
and with a zero for whoever handed in nothing. A mark that is not settled is in no figure.
"""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.gradebook.book import MISSING, SETTLED, Column, Gradebook
from grader.judge.result import Result
from grader.report.view import bare_message
from grader.text import Text, printable, say

BINS = 10
MAX_FAILURES = 15


class Bar(NamedTuple):
    label: Text
    value: int
    out_of: int


@dataclass
class LevelSummary:
    id: str
    title: Text
    points: float
    students: int  # whose mark is settled
    full_marks: int
    mean: float | None
    cases: list[Bar]
    failures: list[Bar]


@dataclass
class ClassSummary:
    distribution: list[Bar]  # students by their share, in tenths, with full marks apart
    mean_percent: float | None
    unsettled: int


def summarise_class(book: Gradebook) -> ClassSummary:
    shares = [share for row in book.rows if (share := book.share(row)) is not None]
    counts = Counter(min(int(round(share * BINS, 9)), BINS) for share in shares)
    labels = [*(f"{100 * n // BINS}+" for n in range(BINS)), "100"]
    tallest = max(counts.values(), default=1)
    return ClassSummary(
        [Bar(Text(label), counts[n], tallest) for n, label in enumerate(labels)],
        100 * statistics.fmean(shares) if shares else None,
        len(book.rows) - len(shares),
    )


def summarise_level(book: Gradebook, column: Column, results: Sequence[Result]) -> LevelSummary:
    """`results` are those behind the column's marks. They say how the failures came about."""
    cells = (row.cells.get(column.id, MISSING) for row in book.rows if not row.is_in_doubt)
    shares = [cell.share or 0.0 for cell in cells if cell.state in SETTLED]
    attempts = [each for each in results if each.verdict in ("passed", "failed", "invalid")]
    ran = Counter(case.title for result in attempts for case in result.cases)
    right = Counter(c.title for x in attempts for c in x.cases if c.verdict == "passed")
    failures = Counter(_main_failure(x) for x in attempts if x.verdict != "passed")
    return LevelSummary(
        column.id,
        column.title,
        column.points,
        students=len(shares),
        full_marks=sum(share >= 1 for share in shares),
        mean=statistics.fmean(shares) * column.points if shares else None,
        cases=[Bar(title, right[title], total) for title, total in ran.items()],
        failures=[Bar(what, n, len(attempts)) for what, n in failures.most_common(MAX_FAILURES)],
    )


def _main_failure(result: Result) -> Text:
    if result.diagnosis and not result.diagnosis_is_personal:
        return result.diagnosis
    first = next((case for case in result.cases if case.verdict != "passed"), None)
    if first is None:
        return say("the file cannot be read or compiled")
    if first.verdict == "exception" and not first.hidden:
        return Text(printable(first.message.en.partition(":")[0].partition("\n")[0][:40]))
    return bare_message(first.verdict, first.stage)
