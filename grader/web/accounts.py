"""User names, and who may act on somebody else's account."""

import re
import unicodedata
from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.utils.crypto import salted_hmac

from grader.web.models import Classroom, Identity, Member, User


def normal_username(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower()


def is_username(text: str) -> bool:
    return bool(re.fullmatch(r"[\w.@-]{1,64}", text))


def classes_taught_by(user: User) -> QuerySet[Classroom]:
    taught = user.memberships.filter(role=Member.Role.TEACHER, status=Member.Status.ACTIVE)
    return Classroom.objects.filter(pk__in=taught.values("classroom"))


def managed_by(user: User) -> QuerySet[User]:
    """The accounts that this user may rename or reset.

    Either hands over the whole account, so a teacher may do it only to an account that has
    never been in anyone else's class. Adding an account to one's own class thus gains nothing.
    """
    if user.is_administrator:
        return User.objects.all()
    others = Member.objects.exclude(classroom__in=classes_taught_by(user))
    elsewhere = others.values("user")
    teachers = Member.objects.filter(role=Member.Role.TEACHER).values("user")
    ordinary = User.objects.filter(is_instructor=False, is_administrator=False)
    return ordinary.exclude(pk__in=elsewhere).exclude(pk__in=teachers)


def may_manage(user: User, account: User) -> bool:
    return managed_by(user).filter(pk=account.pk).exists()


def resettable_by(user: User) -> QuerySet[User]:
    """Also those who still have a password from this user, who could log in as them already.

    A platform may put its person in another's class at any time, so no teacher resets those.
    """
    managed = Q(pk__in=managed_by(user).values("pk"))
    if not user.is_administrator:
        managed &= ~Q(pk__in=Identity.objects.values("user"))
    issued = Q(temporary_password__issued_by=user)
    return User.objects.filter(managed | issued).exclude(pk=user.pk)


def delete_if_in_no_class(accounts: Iterable[int]) -> None:
    """Such an account holds nothing, and only keeps its id from its rightful owner."""
    ordinary = User.objects.filter(pk__in=accounts, is_instructor=False, is_administrator=False)
    ordinary.filter(memberships=None).delete()


def account_key(user: User) -> str:
    """What a browser files this account's unsaved code under."""
    return salted_hmac(__name__, str(user.pk), algorithm="sha256").hexdigest()[:24]
