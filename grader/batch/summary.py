"""How a class did on each level: the figures behind the class page."""

import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from grader.course.exercise import Exercise
from grader.course.files import read_text
from grader.errors import CourseError
from grader.judge.result import Result
from grader.report.view import bare_message
from grader.resources import BUNDLED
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
    attempted: int
    passed: int
    mean: float | None
    cases: list[Bar]
    failures: list[Bar]


def distribution(shares: Iterable[float]) -> list[Bar]:
    """Students by their share of the points, in tenths, with full marks apart."""
    counts = Counter(min(int(round(share * BINS, 9)), BINS) for share in shares)
    labels = [*(f"{100 * n // BINS}+" for n in range(BINS)), "100"]
    tallest = max(counts.values(), default=1)
    return [Bar(Text(label), counts[n], tallest) for n, label in enumerate(labels)]


def summarise(id: str, results: Sequence[Result]) -> LevelSummary:
    attempts = [x for x in results if x.verdict not in ("unattempted", "grader-error")]
    ran = Counter(case.title for result in attempts for case in result.cases)
    right = Counter(c.title for x in attempts for c in x.cases if c.verdict == "passed")
    failures = Counter(_main_failure(x) for x in attempts if x.verdict != "passed")
    return LevelSummary(
        id,
        next((result.title for result in results if result.title), Text(id)),
        attempted=len(attempts),
        passed=sum(result.verdict == "passed" for result in attempts),
        mean=statistics.fmean(result.score or 0 for result in attempts) if attempts else None,
        cases=[Bar(title, right[title], total) for title, total in ran.items()],
        failures=[Bar(what, n, len(attempts)) for what, n in failures.most_common(MAX_FAILURES)],
    )


def _main_failure(result: Result) -> Text:
    if result.diagnosis:
        return result.diagnosis
    first = next((case for case in result.cases if case.verdict != "passed"), None)
    if first is None:
        return say("the file cannot be read or compiled")
    if first.verdict == "exception" and not first.hidden:
        return Text(printable(first.message.en.partition(":")[0].partition("\n")[0][:40]))
    return bare_message(first.verdict, first.stage)


def has_public_reference(exercise: Exercise) -> bool:
    bundled = BUNDLED / "solutions" / exercise.id / "reference.py"
    with suppress(CourseError):
        return read_text(bundled).split() == read_text(exercise.reference_path).split()
    return False
