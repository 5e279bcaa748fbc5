"""Giving one member's work to another: to merge two accounts, or to move to another class."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import CharField, F, Value
from django.db.models.functions import Cast, Concat

from grader.errors import GraderError
from grader.text import Text, say
from grader.web import exams
from grader.web.accounts import delete_if_in_no_class
from grader.web.models import Assignment, Classroom, Extension, Member, Sitting, User, Work
from grader.web.standings import Standings
from grader.web.terms import moment


def merge(kept: User, sources: Sequence[Member]) -> None:
    """`sources` are another account's memberships. If it has no others, it is deleted."""
    for source in sources:
        source.lock()
        if source.is_teacher:
            raise GraderError(say("A teacher's account cannot be merged into another."))
        like_source = {"role": source.role, "status": source.status}
        target = kept.memberships.get_or_create(classroom=source.classroom, defaults=like_source)[0]
        if source.status == Member.Status.ACTIVE and not target.is_staff:
            target.status = source.status
        target.section = target.section or source.section
        target.save()
        _transfer_coursework(source, target)
        for assignment in source.classroom.assignments.all():
            if assignment.is_exam:
                _transfer_exam(source, assignment, target, assignment)
            if extension := source.extensions.filter(assignment=assignment).first():
                _grant(target, assignment, extension)
        Member.objects.filter(pk=source.pk).delete()
    delete_if_in_no_class([source.user_id for source in sources])


def move(source: Member, classroom: Classroom) -> Member:
    """Work on an exam that the other class does not have stays behind, with the removed member."""
    if source.user.memberships.filter(classroom=classroom).exclude(role=source.role).exists():
        raise GraderError(say("They are on the staff of that class."))
    source.lock()
    active = {"status": Member.Status.ACTIVE}
    target = classroom.members.update_or_create(user=source.user, defaults=active)[0]
    before, after = Standings(source.classroom, source), Standings(classroom, target)

    for unit in (each for each in before.units if each.homework):
        terms = before.terms(source.pk, unit)
        for item in unit.items:
            there = after.item(item.level)
            if not (homework := there and there.unit.homework):
                continue
            standing = before.standing(source.pk, item)
            made = source.attempts.filter(**item.fields, samples_only=False)
            if counted := standing.counted:
                made.filter(pk=counted.id).update(homework=homework)  # so that it counts there too
            made.filter(homework=unit.homework).update(homework=homework)
            # What was in time here must not be late there.
            misses_deadline = counted and counted.arrived > homework.due_at.timestamp()
            was_extended = terms.due > unit.terms.due
            keeps_deadline = (
                misses_deadline or was_extended
            ) and terms.due > homework.due_at.timestamp()
            if keeps_deadline or terms.extra_attempts:
                due_at = moment(terms.due) if keeps_deadline else None
                _grant(
                    target, homework, Extension(due_at=due_at, extra_attempts=terms.extra_attempts)
                )
    _transfer_coursework(source, target)

    for exam, counterpart in counterparts(source.classroom, classroom):
        if counterpart:
            _close_sitting(exam, source)
            _transfer_exam(source, exam, target, counterpart)
            if extension := source.extensions.filter(assignment=exam).first():
                extension.opens_at = extension.due_at = None  # those dates were for this class
                _grant(target, counterpart, extension)
    Member.objects.filter(pk=source.pk).update(status=Member.Status.REMOVED)
    return target


def counterparts(
    ours: Classroom, theirs: Classroom
) -> Iterator[tuple[Assignment, Assignment | None]]:
    """Each exam, and the other class's one with the same levels; among several, the same title."""
    others = list(theirs.assignments.filter(kind=Assignment.Kind.EXAM).prefetch_related("levels"))
    own = list(ours.assignments.filter(kind=Assignment.Kind.EXAM).prefetch_related("levels"))
    for exam in own:
        alike = [each for each in others if each.level_ids == exam.level_ids]
        if len(alike) > 1 or sum(each.level_ids == exam.level_ids for each in own) > 1:
            alike = [each for each in alike if each.title == exam.title]
        yield exam, alike[0] if len(alike) == 1 else None


def _close_sitting(exam: Assignment, member: Member) -> None:
    """Or the other class's later exam would give them a second go."""
    found = exams.candidate(exam, member)
    if found.is_working:
        raise GraderError(say("They are sitting an exam. Move them when it is over."))
    exams.collect_drafts(exam, member)
    member.sittings.filter(exam=exam, handed_in_at=None).update(handed_in_at=moment(found.ends))


def _transfer_coursework(source: Member, target: Member) -> None:
    _transfer(source, None, target, None)


def _transfer_exam(source: Member, exam: Assignment, target: Member, there: Assignment) -> None:
    _transfer(source, exam, target, there)
    sittings = source.sittings.filter(exam=exam) | target.sittings.filter(exam=there)
    if first := sittings.order_by("started_at").first():
        sittings.exclude(pk=first.pk).delete()
        Sitting.objects.filter(pk=first.pk).update(member=target, exam=there)


def _transfer(
    source: Member, exam: Assignment | None, target: Member, there: Assignment | None
) -> None:
    fresh_token = Concat(Value("moved:"), Cast(F("pk"), CharField()))  # the target's may be alike
    source.attempts.filter(exam=exam).update(member=target, exam=there, token=fresh_token)
    for work in source.works.filter(exam=exam):
        if own := target.works.filter(exam=there, level=work.level).first():
            _combine(own, work)
        else:
            work.member, work.exam = target, there
            work.save()


def _combine(kept: Work, other: Work) -> None:
    if other.manual_score is not None:
        if kept.manual_score not in (None, other.manual_score):
            cause = say("Both have a manual score for {level}. Clear one first.", level=kept.level)
            raise GraderError(cause)
        for name in Work.MARK_FIELDS:
            setattr(kept, name, getattr(other, name))
    if other.reference_seen and other.reference_seen < (kept.reference_seen or float("inf")):
        kept.reference_seen, kept.reference_cost = other.reference_seen, other.reference_cost
    kept.comment = "\n".join(dict.fromkeys(filter(None, (kept.comment, other.comment))))
    kept.hints_seen = max(kept.hints_seen, other.hints_seen)
    kept.draft = kept.draft or other.draft
    kept.save()
    other.delete()


def _grant(member: Member, assignment: Assignment, terms: Extension) -> None:
    """Where they have an extension already, the more generous of each term holds."""
    own = member.extensions.get_or_create(assignment=assignment)[0]
    own.opens_at = own.opens_at or terms.opens_at
    own.due_at = max(filter(None, (own.due_at, terms.due_at)), default=None)
    own.extra_attempts = max(own.extra_attempts, terms.extra_attempts)
    own.extra_minutes = max(own.extra_minutes, terms.extra_minutes)
    own.save()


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
