"""Moving a student to another class, with their work."""

from collections.abc import Iterator

from grader.errors import GraderError
from grader.text import say
from grader.web.models import Assignment, Classroom, Extension, Member
from grader.web.standings import Standings
from grader.web.terms import moment
from grader.web.transfers.work import close_sitting, grant, transfer_coursework, transfer_exam


def move(source: Member, classroom: Classroom) -> Member:
    """Work on an exam that the other class does not have stays behind, with the removed member."""
    if source.user.memberships.filter(classroom=classroom).exclude(role=source.role).exists():
        raise GraderError(say("They are on the staff of that class."))
    active = {"status": Member.Status.ACTIVE}
    target = classroom.members.update_or_create(user=source.user, defaults=active)[0]
    Member.lock_all(source, target)
    _carry_homework_terms(source, target)
    transfer_coursework(source, target)

    for exam, counterpart in counterparts(source.classroom, classroom):
        if counterpart:
            has_sat = source.sittings.filter(exam=exam).exists()
            close_sitting(exam, source)
            transfer_exam(source, exam, target, counterpart)
            if extension := source.extensions.filter(assignment=exam).first():
                # Its dates were for this class, unless it is a make-up that is still to come.
                if has_sat or not (extension.opens_at and extension.due_at):
                    extension.opens_at = extension.due_at = None
                grant(target, counterpart, extension)
    Member.objects.filter(pk=source.pk).update(status=Member.Status.REMOVED)
    return target


def _carry_homework_terms(source: Member, target: Member) -> None:
    """What was made for homework here was made for it there, and is in time if it was here."""
    before, after = Standings(source.classroom, source), Standings(target.classroom, target)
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
            misses_deadline = counted and counted.arrived > homework.due_at.timestamp()
            was_extended = terms.due > unit.terms.due
            keeps_deadline = (
                misses_deadline or was_extended
            ) and terms.due > homework.due_at.timestamp()
            if keeps_deadline or terms.extra_attempts:
                due_at = moment(terms.due) if keeps_deadline else None
                grant(
                    target, homework, Extension(due_at=due_at, extra_attempts=terms.extra_attempts)
                )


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
