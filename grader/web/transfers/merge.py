"""Merging a student's second account into their first."""

from collections.abc import Sequence

from grader.errors import GraderError
from grader.text import say
from grader.web.accounts import delete_if_in_no_class
from grader.web.models import Member, User
from grader.web.transfers.work import close_sitting, grant, transfer_coursework, transfer_exam


def merge(kept: User, sources: Sequence[Member]) -> None:
    """`sources` are another account's memberships. If it has no others, it is deleted."""
    for source in sources:
        if source.classroom.archived:
            cause = say(
                "{name} is archived. Take it out of the archive first.", name=source.classroom
            )
            raise GraderError(cause)
        if source.is_teacher:
            raise GraderError(say("A teacher's account cannot be merged into another."))
        like_source = {"role": source.role, "status": source.status}
        target = kept.memberships.get_or_create(classroom=source.classroom, defaults=like_source)[0]
        Member.lock_all(source, target)
        if source.status == Member.Status.ACTIVE and not target.is_staff:
            target.status = source.status
        target.section = target.section or source.section
        target.save()
        transfer_coursework(source, target)
        for assignment in source.classroom.assignments.all():
            if assignment.is_exam:
                close_sitting(assignment, source)
                close_sitting(assignment, target)
                transfer_exam(source, assignment, target, assignment)
            if extension := source.extensions.filter(assignment=assignment).first():
                grant(target, assignment, extension)
        Member.objects.filter(pk=source.pk).delete()
    delete_if_in_no_class([source.user_id for source in sources])
