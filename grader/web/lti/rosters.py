"""Comparing a platform's roster with a class, for the same preview as a roster in a file."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from pylti1p3.exception import LtiException
from pylti1p3.names_roles import NamesRolesProvisioningService

from grader.gradebook.ids import folded
from grader.gradebook.names import letters_of
from grader.web.lti.claims import Person, role_of
from grader.web.lti.connection import Connector
from grader.web.lti.people import new_username
from grader.web.models import Classroom, Identity, Member, User
from grader.web.roster_import import MAX_ROSTER, Action, Comparison, Finding, Line, Listed


class Enrolled(NamedTuple):
    course: int
    subject: str
    student_id: str
    name: str


def students_of(classroom: Classroom) -> list[Enrolled]:
    """In all the courses that open it. Raises one of `connection.FAILURES`."""
    found = []
    for course in classroom.course_links.select_related("platform"):
        if not course.members_url:
            raise LtiException(f"{course} has not offered its roster")
        where = {"context_memberships_url": course.members_url}
        service = NamesRolesProvisioningService(Connector(course.platform), where)  # type: ignore[arg-type]
        found += [
            Enrolled(course.pk, each.user_id, each.student_id, each.full_name)
            for each in msgspec.convert(service.get_members(), list[Person])
            if role_of(each.roles) == Member.Role.STUDENT and each.status in (None, "Active")
        ]
    if len(found) > MAX_ROSTER:
        raise LtiException(f"it lists over {MAX_ROSTER} students")
    return found


class PlatformComparison(Comparison):
    """A row is an account only by its identity. One that merely resembles an account is left for
    that student to link, by signing in to it."""

    def __init__(self, teacher: Member, enrolled: Sequence[Enrolled]) -> None:
        links = teacher.classroom.course_links.select_related("platform")
        self._courses = {each.pk: each for each in links}
        issuers = {each.platform.issuer for each in links}
        identities = Identity.objects.filter(issuer__in=issuers)
        usernames = {
            x[:2]: x[2] for x in identities.values_list("issuer", "subject", "user__username")
        }
        taken = set(User.objects.values_list("username", flat=True))
        self._rows: dict[str, list[Enrolled]] = {}  # by user name
        for each in (x for x in enrolled if x.course in self._courses):
            key = self._courses[each.course].platform.issuer, each.subject
            if key not in usernames:
                person = Person(each.subject, lis_person_sourcedid=each.student_id)
                usernames[key] = new_username(key[0], person, taken)
                taken.add(usernames[key])
            self._rows.setdefault(usernames[key], []).append(each)
        unlinked = teacher.classroom.students().exclude(user__identities__issuer__in=issuers)
        self._unlinked = {
            key: each.user
            for each in unlinked
            for key in (("id", folded(each.user.username)), ("name", letters_of(each.user.name)))
            if key[1]
        }
        super().__init__(teacher, [Listed(id, rows[0].name, "") for id, rows in self._rows.items()])

    def _line_for_new_id(self, listed: Listed) -> Line:
        student_id = folded(self._rows[listed.id][0].student_id)
        keys = ("id", student_id), ("name", letters_of(listed.name))
        if account := next(filter(None, map(self._unlinked.get, keys)), None):
            self._matched.add(account.pk)
            choices = [Action.LEAVE, Action.CREATE]
            return Line(Finding.NOT_LINKED, listed, account, choices, Action.LEAVE)
        return Line(Finding.NEW, listed, None, [Action.CREATE], Action.CREATE)

    def apply(self, actions: Sequence[Action]) -> list[User]:
        """None of the new accounts needs a password."""
        for account in super().apply(actions):
            account.set_unusable_password()
            account.save(update_fields=["password"])
            row = self._rows[account.username][0]
            issuer = self._courses[row.course].platform.issuer
            account.identities.create(issuer=issuer, subject=row.subject)
        members = Identity.objects.filter(user__memberships__classroom=self._teacher.classroom)
        known = {(each.issuer, each.subject): each for each in members}
        for row in (each for rows in self._rows.values() for each in rows):
            course = self._courses[row.course]
            if identity := known.get((course.platform.issuer, row.subject)):
                course.participants.get_or_create(identity=identity)
        return []
