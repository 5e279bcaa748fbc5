"""Grading a class's attempts again, and reporting what came of it."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import F

from grader.web import jobs
from grader.web.models import Attempt, Classroom, Member, Regrade
from grader.web.standings import Standings
from grader.web.units import Item


def start(classroom: Classroom, levels: list[str]) -> Regrade:
    """With no levels, all of them. Files for a person to mark have nothing to grade."""
    regrade = classroom.regrades.create()
    attempts = Attempt.objects.filter(member__classroom=classroom, samples_only=False)
    attempts = attempts.exclude(verdict__in=["", Attempt.TO_BE_MARKED])
    if levels:
        attempts = attempts.filter(level__in=levels)
    attempts.update(regrade=regrade, share_before_regrade=F("score") / F("out_of"))
    jobs.grade_again(regrade.attempts.all())
    return regrade


class ChangedMark(NamedTuple):
    member: Member
    item: Item
    before: float | None
    after: float | None
    manual: float | None  # which still holds


@dataclass
class Report:
    attempts: int
    waiting: int
    failures: Counter[tuple[str, str]]  # attempts, by level and cause
    changed: list[ChangedMark]


def report_on(regrade: Regrade) -> Report:
    """It leaves out attempts that a later regrade has taken over."""
    rows = regrade.attempts.values_list("pk", "level", "state", "error", "share_before_regrade")
    shares, waiting, failures = {}, 0, Counter[tuple[str, str]]()
    for id, level, state, error, share in rows:
        if state != Attempt.State.DONE:
            waiting += 1
        elif error:
            failures[level, error] += 1
        else:
            shares[id] = share
    now, before = Standings(regrade.classroom), Standings(regrade.classroom, other_shares=shares)
    changed = []
    for member in regrade.classroom.students():
        for unit_before, unit_now in zip(before.units, now.units, strict=False):
            for old, new in zip(unit_before.items, unit_now.items, strict=False):
                was, is_now = before.standing(member.pk, old), now.standing(member.pk, new)
                if was.automatic != is_now.automatic:
                    changed.append(
                        ChangedMark(member, new, was.automatic, is_now.automatic, is_now.manual)
                    )
    return Report(len(rows), waiting, failures, changed)
