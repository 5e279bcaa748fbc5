"""The rules that turn one student's attempts at one level into a mark."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from grader.gradebook.book import MISSING, Cell, State, after_penalty
from grader.judge.scoring import points_for
from grader.web.models import Attempt
from grader.web.terms import Terms, Timing
from grader.web.units import Item

# These teach nothing about the hidden cases, or were our fault, so they use up no attempt.
FREE_VERDICTS = ("invalid", "unattempted", "grader-error")


class Facts(NamedTuple):
    """The fields of an attempt that decide what it counts for."""

    id: int
    arrived: float
    homework_id: int | None
    after_close: bool
    verdict: str  # empty until it is graded
    score: float | None
    out_of: float | None
    digest: str


@dataclass(slots=True)
class Standing:
    """Give it the marker's and the reference's fields first, and then `count` each attempt."""

    item: Item
    terms: Terms
    manual: float | None = None
    marked: float | None = None  # when
    comment: str = ""
    reference_seen: float | None = None  # when
    reference_cost: int = 0

    automatic: float | None = None  # of the attempt that counts, after any penalty
    counted: Facts | None = None  # that attempt
    timing: Timing = "on time"  # and its timing
    passed: bool = False
    used: int = 0  # attempts, of the limit
    used_after_close: int = 0
    graded: int = 0  # attempts that reached the hidden cases, or the marker
    waiting: int = 0  # attempts not yet graded, which may turn out to be free
    failed: int = 0  # attempts on which the grader failed
    is_stale: bool = False  # an attempt was scored on an earlier version of the level

    @property
    def points(self) -> float:
        return self.item.column.points

    @property
    def score(self) -> float | None:
        return self.automatic if self.manual is None else self.manual

    @property
    def has_handed_in(self) -> bool:
        return bool(self.counted or self.waiting or self.failed)

    @property
    def has_work(self) -> bool:
        return self.has_handed_in or self.manual is not None

    @property
    def cell(self) -> Cell:
        if not self.item.is_readable:
            return Cell("stale", None if self.score is None else self.score / self.points)
        if self.manual is not None:
            return Cell(
                self._state_by_hand(self.manual),
                self.manual / self.points,
                late=self.timing != "on time",
                by_hand=True,
            )
        share = None if self.automatic is None else self.automatic / self.points
        could_change = share is None or share < 1 or self._last_counts
        state: State = "marked"
        if self.is_stale:
            state = "stale"
        elif could_change and self.failed:
            state = "failed"
        elif could_change and (self.waiting or self._awaits_a_marker):
            state = "waiting"
        elif share is None:
            return MISSING
        return Cell(
            state,
            share,
            late=self.timing != "on time",
            too_late=self.timing == "too late",
            from_practice=bool(self.counted and self.is_earlier_work(self.counted)),
        )

    @property
    def _awaits_a_marker(self) -> bool:
        """After the deadline even with no files, since the work may have been on paper."""
        return not self.item.is_automatic and (bool(self.counted) or time.time() > self.terms.due)

    def _state_by_hand(self, score: float) -> State:
        if score > self.points:  # it was stored without its maximum, which has since fallen
            return "stale"
        is_overtaken = self.counted and self.marked and self.counted.arrived > self.marked
        return "waiting" if is_overtaken and not self.item.is_automatic else "marked"

    def attempts_left(self, now: float) -> int | None:
        """Attempts after the close are counted apart, so that they use up no extension."""
        if self.terms.attempt_limit is None:
            return None
        after_close = self.used_after_close if now > self.terms.closes else 0
        return max(self.terms.attempt_limit - self.used - after_close, 0)

    @property
    def unlocks_the_next(self) -> bool:
        """Nobody is left stuck behind a level that they can no longer pass."""
        limit = self.terms.attempt_limit
        spent = self.used + self.used_after_close - self.waiting
        # Extra attempts do not count, or granting one would lock the next level again.
        has_run_out = limit is not None and spent >= limit - self.terms.extra_attempts
        is_marked = self.manual is not None or not self.item.is_automatic
        return self.passed or is_marked or has_run_out

    def is_earlier_work(self, attempt: Facts | Attempt) -> bool:
        """It was made as practice, and the level has since become homework."""
        return bool(self.item.unit.homework) and attempt.homework_id is None

    def is_left_out(self, attempt: Facts | Attempt) -> bool:
        homework = self.item.unit.homework
        return bool(homework and not homework.earlier_work_counts and self.is_earlier_work(attempt))

    def timing_of(self, attempt: Facts | Attempt) -> Timing:
        """An exam accepts nothing late, so what it has accepted stays on time after any edit."""
        return "on time" if self.item.exam_id else self.terms.timing(attempt.arrived)

    def count(self, attempt: Facts) -> None:
        if self.is_left_out(attempt):
            return
        is_free, unit = attempt.verdict in FREE_VERDICTS, self.item.unit
        if not is_free and (
            unit.exam or (unit.homework and unit.homework.pk == attempt.homework_id)
        ):
            self.used += not attempt.after_close
            self.used_after_close += attempt.after_close
        if not attempt.verdict:
            self.waiting += 1
        elif attempt.verdict == Attempt.TO_BE_MARKED:
            self._count_files(attempt)
        elif attempt.score is None:
            self.failed += 1
        else:
            self.graded += not is_free
            self._count_score(attempt, rescaled(attempt.score, attempt.out_of, self.points))

    def _count_files(self, attempt: Facts) -> None:
        """The last files count, but none that were too late displace any that were in time."""
        self.graded += 1
        timing = self.timing_of(attempt)
        rank = (timing != "too late", attempt.arrived)
        if not self.counted or rank > (self.timing != "too late", self.counted.arrived):
            self.counted, self.timing = attempt, timing

    def _count_score(self, attempt: Facts, score: float) -> None:
        self.is_stale |= attempt.digest != self.item.column.digest
        timing = self.timing_of(attempt)
        worth = self._worth(attempt, score, timing)
        if not self.counted or self.automatic is None:
            is_better = True
        elif self._last_counts:
            is_better = _recency(attempt) > _recency(self.counted)
        else:
            # Of equals, the earlier attempt counts, but one for this homework before practice.
            is_better = worth > self.automatic or (
                worth == self.automatic
                and self._tie_break(attempt, timing) > self._tie_break(self.counted, self.timing)
            )
        if is_better:
            self.automatic, self.counted, self.timing = worth, attempt, timing
        if is_better or not self._last_counts:
            self.passed = attempt.verdict == "passed" or (self.passed and not self._last_counts)

    @property
    def earned(self) -> float | None:
        """What the attempt that counts scored, before anything was taken off."""
        if not self.counted or self.counted.score is None:
            return None
        return rescaled(self.counted.score, self.counted.out_of, self.points)

    def had_seen_reference(self, attempt: Facts) -> bool:
        return self.reference_seen is not None and attempt.arrived > self.reference_seen

    def _tie_break(self, attempt: Facts, timing: Timing) -> tuple[bool, bool, float]:
        return timing == "on time", not self.is_earlier_work(attempt), -attempt.arrived

    def _worth(self, attempt: Facts, score: float, timing: Timing) -> float:
        """Attempts made before seeing the reference keep their value."""
        if timing == "too late":
            return 0.0
        if self.had_seen_reference(attempt):
            score = max(score - self.points * self.reference_cost / 100, 0.0)
        return after_penalty(score, self.terms.penalty) if timing == "late" else score

    @property
    def _last_counts(self) -> bool:
        """In an exam's quiz, or one could hand in every combination of answers."""
        return bool(self.item.exam_id) and not self.item.best_attempt_counts


def _recency(attempt: Facts) -> tuple[bool, float]:
    """A file that cannot be read does not displace real answers."""
    return attempt.verdict not in FREE_VERDICTS, attempt.arrived


def rescaled(score: float, out_of: float | None, points: float) -> float:
    """A score, out of the points that its level has now."""
    return score if not out_of or out_of == points else points_for(score / out_of, points)
