"""A member at one level: whether they may be there, and what they may see and do."""

from dataclasses import dataclass
from typing import Self

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest

from grader.course.exercise import Exercise
from grader.text import say
from grader.web import exams
from grader.web.access import refuse_during_exams
from grader.web.middleware import arrival_of
from grader.web.models import Member, Work
from grader.web.pages import Refusal
from grader.web.scoring import Standing
from grader.web.standings import Standings
from grader.web.units import Item


@dataclass
class Visit:
    me: Member
    item: Item
    exercise: Exercise
    standings: Standings
    now: float  # when the request arrived
    candidate: exams.Candidate | None  # for a student in an exam

    @classmethod
    def begin(cls, request: HttpRequest, me: Member, level: str, exam: int | None) -> Self:
        """Raises unless the level is open to them."""
        standings, now, candidate = Standings(me.classroom, me), arrival_of(request), None
        unit = standings.unit(exam) if exam else None
        refuse_during_exams(request, apart_from=unit.exam if unit else None)
        # Before the level is looked up, or a guessed address would show what the exam holds.
        if unit and unit.exam and not me.is_staff:
            candidate = exams.candidate(unit.exam, me, now)
            if not candidate.sees_levels:
                link = unit.title, unit.exam.get_absolute_url()
                raise Refusal(say("This exam is not open to you now."), link=link)
        item = standings.item(level, exam)
        if not item or not item.exercise:
            raise Http404
        is_open = item.exam_id or standings.has_opened(item.unit)
        if not me.is_staff and not (is_open and standings.is_unlocked(me.pk, item)):
            raise PermissionDenied
        return cls(me, item, item.exercise, standings, now, candidate)

    @classmethod
    def to_change(cls, request: HttpRequest, me: Member, level: str, exam: int | None) -> Self:
        visit = cls.begin(request, me, level, exam)
        if not visit.may_work:
            raise Refusal(say("This exam is over."))
        return visit

    @property
    def standing(self) -> Standing:
        return self.standings.standing(self.me.pk, self.item)

    @property
    def may_work(self) -> bool:
        return not self.me.classroom.archived and (not self.candidate or self.candidate.is_working)

    @property
    def withholds_results(self) -> bool:
        """And hints, scores and the teacher's comments with them."""
        return bool(self.candidate and not self.candidate.sees_results)

    @property
    def attempts_left(self) -> int | None:
        return self.standing.attempts_left(self.now)

    def is_open(self, item: Item) -> bool:
        """Another level, of this unit or outside exams."""
        is_in_reach = item.unit is self.item.unit or self.standings.has_opened(item.unit)
        is_unlocked = is_in_reach and self.standings.is_unlocked(self.me.pk, item)
        return bool(item.exercise) and (self.me.is_staff or is_unlocked)

    @property
    def following(self) -> Item | None:
        """The next level. After a unit's last, it is the first of the next unit that is open."""
        unit, units = self.item.unit, self.standings.units
        if later := [x for x in unit.items[unit.items.index(self.item) + 1 :] if x.exercise]:
            return later[0] if self.is_open(later[0]) else None
        onward = [] if unit.exam else units[units.index(unit) + 1 :]
        return next(
            (x for each in onward if not each.exam for x in each.items if self.is_open(x)), None
        )

    @property
    def reference_cost(self) -> int | None:
        """What seeing it would cost now; None if it is not to be had."""
        if not self.item.is_automatic or self.candidate:
            return None
        if self.me.is_staff:
            return 0
        cost = self.me.classroom.reference_cost
        is_free = self.standing.passed or self.standing.reference_seen is not None
        return 0 if cost is not None and is_free else cost

    def work(self) -> Work:
        """As it is stored, or else blank."""
        return self.me.works.filter(**self.item.fields).first() or Work()

    def stored_work(self) -> Work:
        return self.me.works.get_or_create(**self.item.fields)[0]
