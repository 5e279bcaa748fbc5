"""Sitting an exam: who may see what and when, and collecting what was typed but not sent."""

import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from django.db import transaction
from django.db.models import Q

from grader.text import LANGUAGES
from grader.web import jobs
from grader.web.models import Assignment, Classroom, Extension, Member, Sitting, User, Work
from grader.web.standings import Standings
from grader.web.terms import Terms, moment
from grader.web.units import Item


class Phase(StrEnum):
    SCHEDULED = "scheduled"
    NOT_STARTED = "not started"
    WORKING = "working"
    HANDED_IN = "handed in"
    TIME_UP = "time up"
    ABSENT = "absent"


@dataclass(frozen=True)
class Candidate:
    """One student and one exam, at the moment `now`."""

    exam: Assignment
    terms: Terms
    sitting: Sitting | None
    now: float

    @property
    def ends(self) -> float:
        """When their time is up. If the exam is put off, a clock that had started begins anew."""
        if not self.sitting or not self.terms.minutes:
            return self.terms.due
        started = max(self.sitting.started_at.timestamp(), self.terms.opens)
        return min(self.terms.due, started + 60 * self.terms.minutes)

    @property
    def phase(self) -> Phase:
        if self.now < self.terms.opens:
            return Phase.SCHEDULED
        if not self.sitting:
            return Phase.NOT_STARTED if self.now <= self.ends else Phase.ABSENT
        if self.sitting.handed_in_at:
            return Phase.HANDED_IN
        return Phase.WORKING if self.now <= self.ends else Phase.TIME_UP

    @property
    def seconds_to_next_phase(self) -> float | None:
        if self.phase == Phase.SCHEDULED:
            return self.terms.opens - self.now
        return self.ends - self.now if self.phase in (Phase.NOT_STARTED, Phase.WORKING) else None

    @property
    def is_working(self) -> bool:
        return self.phase == Phase.WORKING

    @property
    def is_running(self) -> bool:
        """Also once they have handed in, since their classmates have not."""
        return self.terms.opens <= self.now <= self.terms.due

    @property
    def sees_results(self) -> bool:
        """Not if they were absent, since they may sit it on another day."""
        return bool(self.sitting) and self.exam.results_released and self.now > self.terms.due

    @property
    def sees_levels(self) -> bool:
        return self.is_working or self.sees_results


def candidate(exam: Assignment, member: Member, now: float | None = None) -> Candidate:
    return candidates(exam, [member], now)[member.pk]


def candidates(
    exam: Assignment, members: Iterable[Member], now: float | None = None
) -> dict[int, Candidate]:
    ids, now = [member.pk for member in members], now or time.time()
    whose = Q(member=ids[0]) if len(ids) == 1 else Q()
    extensions = {each.member_id: each for each in exam.extensions.filter(whose)}
    sittings = {each.member_id: each for each in exam.sittings.filter(whose)}
    return {
        id: Candidate(exam, Terms.of(exam, extensions.get(id)), sittings.get(id), now) for id in ids
    }


def running_for(user: User, now: float) -> list[Assignment]:
    """The exams that close everything else to this user, in all their classes.

    Not to an instructor, who could read any level in a class of their own anyway.
    """
    if user.is_instructor:
        return []
    exams = Assignment.objects.filter(
        kind=Assignment.Kind.EXAM,
        classroom__archived=False,
        classroom__members__user=user,
        classroom__members__role=Member.Role.STUDENT,
        classroom__members__status=Member.Status.ACTIVE,
    )
    if not (found := list(exams)):
        return []
    extended = Extension.objects.filter(member__user=user, assignment__in=found)
    extensions = {each.assignment_id: each for each in extended}
    return [
        exam
        for exam in found
        if Candidate(exam, Terms.of(exam, extensions.get(exam.pk)), None, now).is_running
    ]


def is_running_in(classroom: Classroom) -> bool:
    """For anyone, such as a student with extra time."""
    now = time.time()
    exams = classroom.assignments.filter(kind=Assignment.Kind.EXAM)
    return any(
        Candidate(exam, Terms.of(exam, extension), None, now).is_running
        for exam in exams.prefetch_related("extensions")
        for extension in (None, *exam.extensions.all())
    )


def hand_in(exam: Assignment, member: Member, now: float) -> None:
    with transaction.atomic():
        member.lock()
        if (found := candidate(exam, member, now)).sitting and found.is_working:
            Sitting.objects.filter(pk=found.sitting.pk).update(handed_in_at=moment(now))
            collect_drafts(exam, member)


def close_for_those_who_saw_results(exam: Assignment) -> None:
    """Call it before any date moves, or they could go on with the feedback in hand."""
    if exam.results_released:
        for found in candidates(exam, exam.classroom.members.all()).values():
            if found.sitting and found.phase == Phase.TIME_UP:
                Sitting.objects.filter(pk=found.sitting.pk).update(handed_in_at=moment(found.ends))


def collect_where_time_is_up() -> None:
    pending = Sitting.objects.filter(has_drafts_to_collect=True)
    for exam in Assignment.objects.filter(pk__in=pending.values("exam")):
        members = list(Member.objects.filter(pk__in=pending.filter(exam=exam).values("member")))
        found = candidates(exam, members)
        for member in members:
            if found[member.pk].phase in (Phase.TIME_UP, Phase.HANDED_IN):
                collect_drafts(exam, member)


def collect_drafts(exam: Assignment, member: Member) -> None:
    """Submit what is in the editor, so that forgetting to press Submit costs no marks.

    These attempts count as made after the close, so they do not use up any extra time's attempts.
    """
    with transaction.atomic():
        member.lock()
        pending = member.sittings.filter(exam=exam, has_drafts_to_collect=True)
        if not pending.update(has_drafts_to_collect=False):
            return
        standings, now = Standings(member.classroom, member), time.time()
        for work in member.works.filter(exam=exam).exclude(draft=None):
            item = standings.item(work.level, exam.pk)
            if item and work.draft and _is_unsent(member, item, work):
                standing = standings.standing(member.pk, item)
                if standing.attempts_left(standing.terms.due) != 0:
                    token = secrets.token_hex(16)
                    made = member.attempts.create(
                        **item.fields,
                        code=work.draft,
                        files=work.draft_files,
                        arrived=now,
                        token=token,
                        after_close=True,
                        is_collected=True,
                    )
                    jobs.enqueue_on_commit(made.pk)


def _is_unsent(member: Member, item: Item, work: Work) -> bool:
    attempts = member.attempts.filter(**item.fields, samples_only=False).order_by("-arrived")
    if last := attempts.only("code", "files", "arrived").first():
        is_same = (last.code, last.files) == (work.draft, work.draft_files)
        return not is_same and work.draft_saved > last.arrived
    stubs = map(item.exercise.starter, LANGUAGES) if item.exercise else ()
    return all((work.draft or "").split() != each.split() for each in stubs)
