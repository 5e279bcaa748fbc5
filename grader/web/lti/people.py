"""From a person on a platform to an account, and to a seat in a class."""

import hashlib
from collections.abc import Container
from itertools import count

from django.db.models import QuerySet

from grader.web import exams
from grader.web.accounts import is_username, normal_username
from grader.web.lti.claims import Person
from grader.web.models import Classroom, CourseLink, Identity, Member, User

Role, Status = Member.Role, Member.Status


def new_username(issuer: str, person: Person, taken: Container[str]) -> str:
    """Their student id, or else a made-up one. An id that is taken gets a number."""
    wanted = normal_username(person.student_id)[:60]
    if not is_username(wanted):
        wanted = hashlib.sha256(ascii((issuer, person.user_id)).encode()).hexdigest()[:10]
    names = (f"{wanted}.{number}".removesuffix(".1") for number in count(1))
    return next(name for name in names if name not in taken)


def new_account(issuer: str, person: Person) -> Identity:
    """It has no password, so the platform is the only way into it."""
    stem = new_username(issuer, person, ())
    taken = set(User.objects.filter(username__startswith=stem).values_list("username", flat=True))
    user = User(username=new_username(issuer, person, taken), name=person.full_name)
    user.set_unusable_password()
    user.save()
    return user.identities.create(issuer=issuer, subject=person.user_id)


def unlinked_in(classroom: Classroom, issuer: str, are_staff: bool) -> QuerySet[Member]:
    """Those who have not come from this platform. A newcomer from there may be one of them."""
    members = classroom.members.filter(status=Status.ACTIVE)
    members = members.exclude(user__identities__issuer=issuer)
    return members.exclude(role=Role.STUDENT) if are_staff else members.filter(role=Role.STUDENT)


def seat(course: CourseLink, identity: Identity, role: Member.Role) -> None:
    """The role follows the platform's, but a class keeps its last teacher."""
    classroom = course.classroom
    if classroom.archived:
        return
    if course.participants.get_or_create(identity=identity)[1]:
        CourseLink.objects.filter(pk=course.pk).expect_changes()  # they may have marks already
    if not (member := classroom.members.filter(user=identity.user).first()):
        must_wait = role == Role.STUDENT and _may_be_a_double(classroom, identity.issuer)
        status = Status.WAITING if must_wait else Status.ACTIVE
        classroom.members.create(user=identity.user, role=role, status=status)
        return
    teachers = classroom.members.filter(role=Role.TEACHER, status=Status.ACTIVE)
    if member.role != role and (not member.is_teacher or teachers.exclude(pk=member.pk).exists()):
        member.role = role
        member.save(update_fields=["role"])


def _may_be_a_double(classroom: Classroom, issuer: str) -> bool:
    has_others = classroom.has_roster and unlinked_in(classroom, issuer, False).exists()
    return has_others or exams.is_running_in(classroom)
