"""Where students stand: scores, lateness and locks, derived each time from the attempts.

So moving a deadline, granting an extension or regrading leaves nothing to bring up to date.
"""

import math
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from grader.course.exercise import Exercise
from grader.gradebook.book import (
    MISSING,
    Cell,
    Column,
    Gradebook,
    Row,
    State,
    after_penalty,
    total_so_far,
)
from grader.gradebook.columns import column_of
from grader.text import Text
from grader.web.courses import current_course
from grader.web.models import Assignment, Attempt, Classroom, Extension, Member, Work

# These teach nothing about the hidden cases, or were our fault, so they use up no attempt.
_FREE = ("invalid", "unattempted", "grader-error")

Timing = Literal["on time", "late", "too late"]


@dataclass
class Terms:
    """An assignment's terms for one student; with no assignment, those of practice."""

    opens: float = -math.inf
    due: float = math.inf
    closes: float = math.inf
    penalty: int = 0
    attempt_limit: int | None = None
    due_at: datetime | None = None
    closes_at: datetime | None = None
    extra_attempts: int = 0  # of those in the limit

    @classmethod
    def of(cls, assignment: Assignment, extension: Extension | None = None) -> "Terms":
        due_at = max(assignment.due_at, (extension and extension.due_at) or assignment.due_at)
        closes_at = due_at + timedelta(hours=assignment.late_hours)
        extra = extension.extra_attempts if extension else 0
        limit = assignment.attempt_limit and assignment.attempt_limit + extra
        opens, due, closes = (x.timestamp() for x in (assignment.opens_at, due_at, closes_at))
        return cls(opens, due, closes, assignment.late_penalty, limit, due_at, closes_at, extra)

    def timing(self, arrived: float) -> Timing:
        return (
            "on time" if arrived <= self.due else "late" if arrived <= self.closes else "too late"
        )


@dataclass(slots=True)
class Standing:
    """One student on one level."""

    terms: Terms
    column: Column
    is_automatic: bool = True
    automatic: float | None = None  # of the best attempt, after any penalty
    best: int | None = None  # that attempt's id
    late: bool = False
    passed: bool = False
    used: int = 0
    waiting: int = 0  # attempts not yet graded, which may turn out to be free
    failed: int = 0  # attempts on which the grader failed
    is_stale: bool = False  # an attempt was scored on an earlier version of the level
    manual: float | None = None
    comment: str = ""
    reference_seen: float | None = None
    reference_cost: int = 0

    @property
    def points(self) -> float:
        return self.column.points

    @property
    def cell(self) -> Cell:
        if self.manual is not None:
            # A mark from before marks were kept with their maximum may be above today's.
            state: State = "marked" if self.manual <= self.points else "stale"
            return Cell(state, self.manual / self.points, late=self.late, by_hand=True)
        share = None if self.automatic is None else self.automatic / self.points
        if self.is_stale:
            return Cell("stale", share, self.late)
        could_rise = share is None or share < 1
        if could_rise and (self.failed or self.waiting or not self.is_automatic):
            return Cell("failed" if self.failed else "waiting", share, late=self.late)
        return MISSING if share is None else Cell("marked", share, self.late)

    @property
    def score(self) -> float | None:
        return self.automatic if self.manual is None else self.manual

    @property
    def attempts_left(self) -> int | None:
        limit = self.terms.attempt_limit
        return None if limit is None else max(limit - self.used, 0)

    @property
    def unlocks_the_next(self) -> bool:
        """Nobody is left stuck behind a level that they can no longer pass."""
        limit = self.terms.attempt_limit
        # Extra attempts do not count, or granting one would lock the next level again.
        has_run_out = limit and self.used - self.waiting >= limit - self.terms.extra_attempts
        is_marked = self.manual is not None or not self.is_automatic
        return self.passed or is_marked or bool(has_run_out)

    def worth(self, arrived: float, score: float) -> float:
        """What an attempt counts for. Those made before seeing the reference keep their value."""
        if arrived > self.terms.closes:
            return 0.0
        if self.reference_seen is not None and arrived > self.reference_seen:
            score = max(score - self.points * self.reference_cost / 100, 0.0)
        return after_penalty(score, self.terms.penalty) if arrived > self.terms.due else score

    def count(
        self, id: int, arrived: float, verdict: str, score: float | None, digest: str
    ) -> None:
        """`score` is out of the level's present points."""
        self.used += verdict not in _FREE and arrived >= self.terms.opens
        self.waiting += not verdict
        if score is None:
            self.failed += bool(verdict)
            return
        self.is_stale |= digest != self.column.digest
        self.passed |= verdict == "passed"
        worth, late = self.worth(arrived, score), arrived > self.terms.due
        if self.automatic is None or (worth, not late) > (self.automatic, not self.late):
            self.automatic, self.best, self.late = worth, id, late


@dataclass
class Unit:
    """An assignment, or a chapter's practice levels. Its levels unlock in order."""

    title: Text
    levels: list[Exercise]
    assignment: Assignment | None = None
    terms: Terms = field(default_factory=Terms)

    @property
    def key(self) -> str:
        return str(self.assignment.id) if self.assignment else f"{self.levels[0].chapter}/"

    @property
    def points(self) -> float:
        return sum(column_of(level).points for level in self.levels)


class Standings:
    """The standings of a whole class, or of one member."""

    def __init__(self, classroom: Classroom, only: Member | None = None) -> None:
        self.classroom = classroom
        self.units = _units(classroom)
        self._unit_of = {level.id: unit for unit in self.units for level in unit.levels}
        self._levels = {x.id: x for unit in self.units for x in unit.levels}
        whose = {"member": only} if only else {"member__classroom": classroom}
        extensions = Extension.objects.filter(**whose).select_related("assignment")
        self._extended = {
            (x.member_id, x.assignment_id): Terms.of(x.assignment, x) for x in extensions
        }
        self._standings: dict[int, dict[str, Standing]] = defaultdict(dict)

        works = Work.objects.filter(**whose).exclude(
            manual_score=None, comment="", reference_seen=None
        )
        for work in works.defer("draft"):
            if work.level in self._unit_of:
                standing = self.standing(work.member_id, work.level)
                standing.manual = _rescaled(work.manual_score, work.manual_out_of, standing.points)
                standing.comment = work.comment
                standing.reference_seen = work.reference_seen
                standing.reference_cost = work.reference_cost
        attempts = Attempt.objects.filter(**whose, samples_only=False)
        fields = ("member_id", "level", "id", "arrived", "verdict", "score", "out_of", "digest")
        for member, level, id, arrived, verdict, score, out_of, digest in attempts.values_list(
            *fields
        ):
            if level in self._unit_of:
                standing = self.standing(member, level)
                standing.count(
                    id, arrived, verdict, _rescaled(score, out_of, standing.points), digest
                )

    @property
    def lost_levels(self) -> list[str]:
        """Those that are assigned, but are not in the course being served."""
        assigned = [id for x in self.units if x.assignment for id in x.assignment.levels]
        return [id for id in assigned if id not in self._unit_of]

    def unit_of(self, level: str) -> Unit | None:
        return self._unit_of.get(level)

    def terms(self, member: int, unit: Unit) -> Terms:
        extended = unit.assignment and self._extended.get((member, unit.assignment.id))
        return extended or unit.terms

    def standing(self, member: int, level: str) -> Standing:
        known = self._standings[member]
        if level not in known:
            terms, exercise = self.terms(member, self._unit_of[level]), self._levels[level]
            known[level] = Standing(terms, column_of(exercise), exercise.is_automatic)
        return known[level]

    def begun(self, member: int, levels: list[Exercise]) -> list[Standing]:
        known = self._standings[member]
        return [known[level.id] for level in levels if level.id in known]

    def gradebook(self, members: Sequence[Member], levels: list[Exercise]) -> Gradebook:
        rows = [
            Row(x.user.username, x.user.name, x.section, self._cells(x.id, levels)) for x in members
        ]
        return Gradebook(list(map(column_of, levels)), rows)

    def total(self, member: int, levels: list[Exercise]) -> float | None:
        """So far, whether or not it is settled."""
        return total_so_far(Row("", cells=self._cells(member, levels)), map(column_of, levels))

    def _cells(self, member: int, levels: list[Exercise]) -> dict[str, Cell]:
        known = self._standings[member]
        begun = [level.id for level in levels if level.id in known or not level.is_automatic]
        return {id: self.standing(member, id).cell for id in begun}

    def is_released(self, unit: Unit) -> bool:
        return time.time() >= unit.terms.opens if unit.assignment else self.classroom.practice

    def is_open(self, member: Member, level: str) -> bool:
        unit = self.unit_of(level)
        if not unit or member.is_staff:
            return bool(unit)
        place = [each.id for each in unit.levels].index(level)
        standing = self.standing(member.id, level)
        is_reached = (
            not place
            or self.classroom.allow_skipping
            or standing.manual is not None
            or standing.used > standing.waiting  # a regrade of the one before takes nothing away
            or self.standing(member.id, unit.levels[place - 1].id).unlocks_the_next
        )
        return self.is_released(unit) and is_reached


def record_missing_maxima() -> None:
    """A mark by hand that was stored without its maximum is out of the level's present points."""
    unknown = Work.objects.filter(manual_out_of=None).exclude(manual_score=None)
    for level in set(unknown.values_list("level", flat=True)) & current_course().exercises.keys():
        points = column_of(current_course().exercises[level]).points
        unknown.filter(level=level, manual_score__lte=points).update(manual_out_of=points)


def _rescaled(score: float | None, out_of: float | None, points: float) -> float | None:
    if score is None or not out_of or out_of == points:
        return score
    return round(score / out_of * points, 2)


def _units(classroom: Classroom) -> list[Unit]:
    course = current_course()
    free = dict(course.exercises)
    units = []
    for each in classroom.assignments.all():
        levels = [free.pop(id) for id in course.exercises if id in each.levels and id in free]
        units.append(Unit(Text(each.title), levels, each, Terms.of(each)))
    for chapter in dict.fromkeys(level.chapter for level in free.values()):
        levels = [level for level in free.values() if level.chapter == chapter]
        units.append(Unit(course.chapter_title(chapter), levels))
    return units
