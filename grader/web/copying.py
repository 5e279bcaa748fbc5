"""Copying a class or an assignment, for another section or term. People and work stay behind."""

from datetime import datetime, timedelta

from django.forms import model_to_dict

from grader.errors import GraderError
from grader.text import say
from grader.web.models import Assignment, Classroom, Member

_SETTINGS = ("time_zone", "joinable", "practice", "allow_skipping", "reference_cost")
_NOT_COPIED = ("id", "classroom", "opens_at", "due_at", "results_released")


def copy_class(teacher: Member, name: str, days: int) -> Classroom:
    copy = Classroom.objects.create(name=name, **model_to_dict(teacher.classroom, _SETTINGS))
    copy.members.create(user=teacher.user, role=Member.Role.TEACHER)
    for assignment in teacher.classroom.assignments.all():
        _copy(assignment, copy, days)
    return copy


def copy_assignment(assignment: Assignment, classroom: Classroom, days: int) -> Assignment:
    if not assignment.is_exam and (taken := assignment.level_ids & classroom.homework_levels()):
        cause = say(
            "That class has these levels as homework already: {ids}", ids=", ".join(sorted(taken))
        )
        raise GraderError(cause)
    return _copy(assignment, classroom, days)


def _copy(assignment: Assignment, classroom: Classroom, days: int) -> Assignment:
    def shifted(moment: datetime) -> datetime:
        """23:59 stays 23:59, across summer time and in another zone."""
        local = moment.astimezone(assignment.classroom.zone)
        return (local + timedelta(days=days)).replace(tzinfo=classroom.zone)

    copy = classroom.assignments.create(
        **model_to_dict(assignment, exclude=_NOT_COPIED),
        opens_at=shifted(assignment.opens_at),
        due_at=shifted(assignment.due_at),
    )
    copy.set_levels(assignment.level_ids)
    return copy
