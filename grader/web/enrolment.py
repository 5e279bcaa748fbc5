"""Accounts that an instructor makes or resets for others."""

import re
from dataclasses import dataclass, field

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import transaction

from grader.errors import GraderError
from grader.gradebook.roster import Roster
from grader.text import say
from grader.web.forms import USERNAME, normal_username
from grader.web.models import Member, User, random_code

MAX_ROSTER = 5000


def give_temporary_password(user: User) -> str:
    """It is random and is changed at first use, so a quick hash will do for a thousand at once."""
    password, hasher = random_code(12).lower(), PBKDF2PasswordHasher()
    user.password = hasher.encode(password, hasher.salt(), iterations=1000)
    user.must_change_password = True
    user.save()
    return password


def may_reset(teacher: Member, user: User) -> bool:
    """A new password opens the whole account, so all of its classes must be this teacher's."""
    own = Member.objects.filter(user=teacher.user_id, role=Member.TEACHER).values("classroom")
    return not user.is_instructor and not user.memberships.exclude(classroom__in=own).exists()


@dataclass
class Enrolment:
    created: list[tuple[User, str]] = field(default_factory=list)  # with their passwords
    enrolled: int = 0
    strangers: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # under another name, or removed
    without_id: list[str] = field(default_factory=list)


def enrol(teacher: Member, roster: Roster) -> Enrolment:
    """An account that this teacher does not know is left to join by itself: the name alone does
    not show that it is the student's.
    """
    if len(roster.entries) > MAX_ROSTER:
        raise GraderError(say("There are too many students: over {limit:,}.", limit=MAX_ROSTER))
    rows = roster.match({})
    entries = {normal_username(id): entry for entry, id, _ in rows if id}
    for username in entries:
        if not re.match(USERNAME, username):
            raise GraderError(say("{id} cannot be a student id.", id=username[:80]))
    own = Member.objects.filter(user=teacher.user_id, role=Member.TEACHER).values("classroom")
    done = Enrolment(without_id=[entry.name for entry, id, _ in rows if not id])
    with transaction.atomic():
        for username, entry in entries.items():
            name = entry.name
            if not (user := User.objects.filter(username=username).first()):
                user = User(username=username, name=name.replace("\0", "")[:100])
                done.created.append((user, give_temporary_password(user)))
            elif not user.memberships.filter(classroom__in=own).exists():
                done.strangers.append(username)
                continue
            seat, is_new = Member.objects.get_or_create(classroom=teacher.classroom, user=user)
            done.enrolled += is_new
            if entry.section:
                Member.objects.filter(pk=seat.pk).update(section=entry.section[:100])
            if seat.removed or (name and user.name != name[:100]):
                done.doubts.append(f"{user} ({name})")
    return done
