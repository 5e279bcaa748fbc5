"""Where students stand: scores, lateness and locks, derived each time from the attempts.

So moving a deadline, granting an extension or regrading leaves nothing to bring up to date.
"""

import math
import time
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from grader.course.exercise import Exercise
from grader.text import Text
from grader.web.courses import current_course, heading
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
    points: float
    automatic: float | None = None  # of the best attempt, after any penalty
    best: int | None = None  # that attempt's id
    late: bool = False
    passed: bool = False
    used: int = 0
    waiting: int = 0  # attempts not yet graded, which may turn out to be free
    unscored: int = 0  # attempts that await a score
    manual: float | None = None
    comment: str = ""
    reference_seen: float | None = None
    reference_cost: int = 0

    @property
    def score(self) -> float | None:
        return self.automatic if self.manual is None else self.manual

    @property
    def attempts_left(self) -> int | None:
        limit = self.terms.attempt_limit
        return None if limit is None else max(limit - self.used, 0)

    @property
    def lets_on(self) -> bool:
        """Nobody is left stuck behind a level that they can no longer pass."""
        limit = self.terms.attempt_limit
        # Extra attempts do not count, or granting one would lock the next level again.
        has_run_out = limit and self.used - self.waiting >= limit - self.terms.extra_attempts
        return self.passed or self.manual is not None or bool(has_run_out)

    def worth(self, arrived: float, score: float) -> float:
        """What an attempt counts for. Those made before seeing the reference keep their value."""
        if arrived > self.terms.closes:
            return 0.0
        if self.reference_seen is not None and arrived > self.reference_seen:
            score = max(score - self.points * self.reference_cost / 100, 0.0)
        return (
            round(score * (1 - self.terms.penalty / 100), 2) if arrived > self.terms.due else score
        )

    def count(self, id: int, arrived: float, verdict: str, score: float | None) -> None:
        self.used += verdict not in _FREE and arrived >= self.terms.opens
        self.waiting += not verdict
        if score is None:
            self.unscored += 1
            return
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
        return sum(heading(level)[1] for level in self.levels)


class Mark(NamedTuple):
    """One student on several levels together."""

    score: float | None
    passed: bool
    late: bool
    manual: bool
    unscored: bool


class Book:
    """The standings of a whole class, or of one member."""

    def __init__(self, classroom: Classroom, only: Member | None = None) -> None:
        self.classroom = classroom
        self.units = _units(classroom)
        self._unit_of = {level.id: unit for unit in self.units for level in unit.levels}
        self._points = {x.id: heading(x)[1] for unit in self.units for x in unit.levels}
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
                standing.manual, standing.comment = work.manual_score, work.comment
                standing.reference_seen = work.reference_seen
                standing.reference_cost = work.reference_cost
        attempts = Attempt.objects.filter(**whose, samples_only=False)
        rows = attempts.values_list("member_id", "level", "id", "arrived", "verdict", "score")
        for member, level, id, arrived, verdict, score in rows:
            if level in self._unit_of:
                self.standing(member, level).count(id, arrived, verdict, score)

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
            known[level] = Standing(self.terms(member, self._unit_of[level]), self._points[level])
        return known[level]

    def begun(self, member: int, levels: list[Exercise]) -> list[Standing]:
        known = self._standings[member]
        return [known[level.id] for level in levels if level.id in known]

    def total(self, member: int, levels: list[Exercise]) -> float | None:
        scores = [each.score for each in self.begun(member, levels) if each.score is not None]
        return round(sum(scores), 2) if scores else None

    def mark(self, member: int, levels: list[Exercise]) -> Mark:
        begun = self.begun(member, levels)
        return Mark(
            self.total(member, levels),
            passed=len(begun) == len(levels) and all(each.passed for each in begun),
            late=any(each.late for each in begun),
            manual=any(each.manual is not None for each in begun),
            unscored=any(each.unscored for each in begun),
        )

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
            or self.standing(member.id, unit.levels[place - 1].id).lets_on
        )
        return self.is_released(unit) and is_reached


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
