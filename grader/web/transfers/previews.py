"""What a merge or a move would make of the scores."""

from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction

from grader.text import Text
from grader.web.models import Classroom, Member, User
from grader.web.standings import Standings
from grader.web.transfers.merge import merge
from grader.web.transfers.move import move


class Marks(NamedTuple):
    """One level's scores: each member's beforehand, and the one that results."""

    title: Text
    before: list[float | None]
    after: float | None

    @property
    def falls(self) -> bool:
        return any((score or 0) > (self.after or 0) for score in self.before)


def preview_merge(kept: User, source: Member) -> list[Marks]:
    own = kept.memberships.filter(classroom=source.classroom)

    def merged() -> Member:
        merge(kept, [source])
        return own.get()

    return _preview([source, own.first()], merged)


def preview_move(source: Member, classroom: Classroom) -> list[Marks]:
    return _preview([source], lambda: move(source, classroom))


def _preview(members: list[Member | None], change: Callable[[], Member]) -> list[Marks]:
    """Make the change, see what the member that it gives would score, and undo it."""
    before = [_scores(member) if member else {} for member in members]
    with transaction.atomic():
        after = _scores(change())
        transaction.set_rollback(True)
    titles = {key: title for each in (*before, after) for key, (title, _) in each.items()}
    nothing = (Text(), None)
    return [
        Marks(title, [each.get(key, nothing)[1] for each in before], after.get(key, nothing)[1])
        for key, title in titles.items()
    ]


def _scores(member: Member) -> dict[tuple[str, ...], tuple[Text, float | None]]:
    """An exam's are known by its levels, since another class's has another number."""
    standings = Standings(member.classroom, member)
    found: dict[tuple[str, ...], tuple[Text, float | None]] = {}
    for unit in standings.units:
        exam = sorted(unit.exam.level_ids) if unit.exam else []
        for item in unit.items:
            if (score := standings.standing(member.pk, item).score) is not None:
                key = (item.level, *exam)
                while key in found:  # two exams with the same levels
                    key = (*key, "")
                found[key] = item.full_title, score
    return found
