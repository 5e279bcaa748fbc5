"""Comparing a roster with a class, and then making the changes that the teacher has chosen."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from grader.errors import GraderError
from grader.gradebook.ids import folded
from grader.gradebook.names import is_same_name, letters_of
from grader.gradebook.roster import Roster
from grader.text import say
from grader.web.accounts import is_username, managed_by, normal_username
from grader.web.models import Classroom, Member, User

MAX_ROSTER = 5000


class Listed(NamedTuple):
    id: str
    name: str
    section: str


class Finding(StrEnum):
    """What a comparison says of one person. The preview shows them in this order."""

    DUPLICATE = "duplicate"  # no account has the id, but one is much like it
    NOT_LINKED = "not linked"  # a platform's student is much like one who has not come from there
    OTHER_NAME = "other name"  # the id's account is outside the class, and has another name
    RENAMED = "renamed"  # a member has another name on the roster
    REMOVED = "removed"  # listed, but removed from the class earlier
    UNLISTED = "unlisted"  # a student of the class whom the roster lacks
    NEW = "new"
    HAS_ACCOUNT = "has account"
    UNCHANGED = "unchanged"


class Action(StrEnum):
    LEAVE = "leave"  # change nothing
    CREATE = "create"  # make an account, and add it
    ADD = "add"  # the account, as it is
    CORRECT = "correct"  # add the account, and give it the roster's id and name
    REMOVE = "remove"


@dataclass
class Line:
    finding: Finding
    listed: Listed | None
    account: User | None
    choices: Sequence[Action]
    default: Action | None  # None where only the teacher can tell
    twin: Listed | None = None  # an earlier row, with an id that differs only by leading zeros

    @property
    def key(self) -> str:
        return (
            f"row:{self.listed.id}"
            if self.listed
            else f"account:{self.account and self.account.pk}"
        )


def listed_in(roster: Roster, classroom: Classroom) -> tuple[list[Listed], list[str]]:
    """Those who have an id, and the names of those who have none."""
    if len(roster.entries) > MAX_ROSTER:
        raise GraderError(say("There are too many students: over {limit:,}.", limit=MAX_ROSTER))
    rows = roster.match({each.user.username: each.user.name for each in classroom.students()})
    listed = {
        normal_username(id): Listed(normal_username(id), _short(entry.name), _short(entry.section))
        for entry, id, _ in rows
        if id
    }
    if unfit := next((id for id in listed if not is_username(id)), None):
        raise GraderError(say("{id} cannot be a student id.", id=unfit[:80]))
    return list(listed.values()), [entry.name for entry, id, _ in rows if not id]


def _short(text: str) -> str:
    return text.replace("\0", "")[:100]


class Comparison:
    def __init__(self, teacher: Member, roster: Sequence[Listed]) -> None:
        self._teacher = teacher
        self._members = {x.user_id: x for x in teacher.classroom.members.select_related("user")}
        self._accounts = {x.username: x for x in User.objects.only("username", "name")}
        self._managed = set(managed_by(teacher.user).values_list("pk", flat=True))
        ids = {each.id for each in roster}
        unlisted = [x.user for x in teacher.classroom.students() if x.user.username not in ids]

        self._by_folded_id: dict[str, list[User]] = defaultdict(list)
        for account in (x for x in self._accounts.values() if x.username not in ids):
            self._by_folded_id[folded(account.username)].append(account)
        self._unlisted_by_name = {letters_of(x.name): x for x in unlisted if letters_of(x.name)}
        self._matched: set[int] = set()
        self._rows_by_folded_id = {folded(x.id): x for x in roster if x.id in self._accounts}

        self.lines = [self._line_for(each) for each in roster]
        self.lines += [
            Line(Finding.UNLISTED, None, account, [Action.LEAVE, Action.REMOVE], Action.LEAVE)
            for account in unlisted
            if account.pk not in self._matched
        ]

    def _line_for(self, listed: Listed) -> Line:
        if not (account := self._accounts.get(listed.id)):
            return self._line_for_new_id(listed)
        member = self._members.get(account.pk)
        is_in_class = member and member.status == Member.Status.ACTIVE
        is_other_name = bool(listed.name) and not is_same_name(listed.name, account.name)
        correct = [Action.CORRECT] if account.pk in self._managed else []
        if member and member.status == Member.Status.REMOVED:
            return Line(Finding.REMOVED, listed, account, [Action.LEAVE, Action.ADD], Action.LEAVE)
        if is_in_class and listed.name not in ("", account.name):
            choices = [*correct, Action.ADD]
            return Line(Finding.RENAMED, listed, account, choices, choices[0])
        if is_in_class:
            return Line(Finding.UNCHANGED, listed, account, [Action.ADD], Action.ADD)
        if is_other_name and account.name:
            choices = [Action.ADD, *correct, Action.LEAVE]
            return Line(Finding.OTHER_NAME, listed, account, choices, None)
        return Line(Finding.HAS_ACCOUNT, listed, account, [Action.ADD], Action.ADD)

    def _line_for_new_id(self, listed: Listed) -> Line:
        """Only the same name and the same id but for leading zeros are taken for one person."""
        twin = self._rows_by_folded_id.setdefault(folded(listed.id), listed)
        if twin is not listed:
            default = Action.LEAVE if is_same_name(twin.name, listed.name) else None
            choices = [Action.LEAVE, Action.CREATE]
            return Line(Finding.DUPLICATE, listed, None, choices, default, twin)
        by_id = sorted(
            self._by_folded_id[folded(listed.id)], key=lambda x: x.pk not in self._members
        )
        alike = [*by_id, *filter(None, [self._unlisted_by_name.get(letters_of(listed.name))])]
        if not (account := next((x for x in alike if x.pk not in self._matched), None)):
            return Line(Finding.NEW, listed, None, [Action.CREATE], Action.CREATE)
        self._matched.add(account.pk)
        correct = [Action.CORRECT] if account.pk in self._managed else []
        member = self._members.get(account.pk)
        is_sure = account in by_id and is_same_name(listed.name, account.name)
        was_removed = member and member.status == Member.Status.REMOVED
        choices = [Action.ADD, *correct, Action.CREATE, Action.LEAVE]
        default = Action.ADD if is_sure and not was_removed else None
        return Line(Finding.DUPLICATE, listed, account, choices, default)

    def actions(self, chosen: Mapping[str, object]) -> list[Action] | None:
        """One for each line; None if a question is unanswered, or the answer no longer fits."""
        found = []
        for line in self.lines:
            if (action := chosen.get(line.key) or line.default) not in line.choices:
                return None
            found.append(Action(str(action)))
        return found

    def apply(self, actions: Sequence[Action]) -> list[User]:
        """Gives the new accounts, which have no passwords yet."""
        classroom, created = self._teacher.classroom, []
        for line, action in zip(self.lines, actions, strict=True):
            listed, account = line.listed, line.account
            if action == Action.REMOVE:
                classroom.members.filter(user=account).update(status=Member.Status.REMOVED)
            if not listed or action == Action.LEAVE:
                continue
            if action == Action.CREATE or not account:
                created.append(account := User.objects.create(username=listed.id, name=listed.name))
            elif action == Action.CORRECT:
                account.username, account.name = listed.id, listed.name or account.name
                account.save(update_fields=["username", "name"])
            member = self._members.get(account.pk) or Member(classroom=classroom, user=account)
            wanted = Member.Status.ACTIVE, listed.section or member.section
            if not member.pk or (member.status, member.section) != wanted:
                member.status, member.section = wanted
                member.save()
        Classroom.objects.filter(pk=classroom.pk).update(has_roster=True)
        return created
