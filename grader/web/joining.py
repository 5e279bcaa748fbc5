"""Joining a class with its code."""

from grader.web import exams
from grader.web.accounts import normal_username
from grader.web.models import Classroom, Member, User


def classroom_for(code: str) -> Classroom | None:
    code = "".join(normal_username(code).upper().split()).replace("\0", "")
    return Classroom.objects.filter(code=code, joinable=True, archived=False).first()


def join(classroom: Classroom, user: User) -> Member:
    """With a roster or during an exam, a newcomer may be a classmate's double, and so must wait."""
    must_wait = classroom.has_roster or exams.is_running_in(classroom)
    status = Member.Status.WAITING if must_wait else Member.Status.ACTIVE
    return classroom.members.get_or_create(user=user, defaults={"status": status})[0]
