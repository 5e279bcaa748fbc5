"""The steps that merging and moving share."""

from django.db.models import CharField, F, Value
from django.db.models.functions import Cast, Concat

from grader.errors import GraderError
from grader.text import say
from grader.web import drafts, exams
from grader.web.models import Assignment, Extension, Member, Sitting, Work
from grader.web.terms import moment


def close_sitting(exam: Assignment, member: Member) -> None:
    """It collects their drafts, and keeps a later exam from giving them a second go."""
    found = exams.candidate(exam, member)
    if found.is_working:
        raise GraderError(say("They are sitting an exam. Wait until it is over."))
    exams.collect_drafts(exam, member)
    member.sittings.filter(exam=exam, handed_in_at=None).update(handed_in_at=moment(found.ends))


def transfer_coursework(source: Member, target: Member) -> None:
    _transfer(source, None, target, None)


def transfer_exam(source: Member, exam: Assignment, target: Member, there: Assignment) -> None:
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
        if kept.manual_score is not None and _share(kept) != _share(other):
            cause = say("Both have a manual score for {level}. Clear one first.", level=kept.level)
            raise GraderError(cause)
        for name in Work.MARK_FIELDS:
            setattr(kept, name, getattr(other, name))
    if other.reference_seen and other.reference_seen < (kept.reference_seen or float("inf")):
        kept.reference_seen, kept.reference_cost = other.reference_seen, other.reference_cost
    kept.comment = "\n".join(dict.fromkeys(filter(None, (kept.comment, other.comment))))
    kept.hints_seen = max(kept.hints_seen, other.hints_seen)
    other.earlier_drafts.update(work=kept)
    older, newer = sorted((kept, other), key=lambda x: (x.draft is not None, x.draft_saved))
    if (replaced := drafts.present(older)) is not None:
        drafts.keep(kept, replaced, older.draft_saved)
    kept.draft, kept.draft_files, kept.draft_saved = (
        newer.draft,
        newer.draft_files,
        newer.draft_saved,
    )
    kept.save()
    other.delete()


def _share(work: Work) -> float:
    return round((work.manual_score or 0) / (work.manual_out_of or 1), 6)


def grant(member: Member, assignment: Assignment, terms: Extension) -> None:
    """Where they have an extension already, the more generous of each term holds."""
    own = member.extensions.get_or_create(assignment=assignment)[0]
    own.opens_at = own.opens_at or terms.opens_at
    own.due_at = max(filter(None, (own.due_at, terms.due_at)), default=None)
    own.extra_attempts = max(own.extra_attempts, terms.extra_attempts)
    own.extra_minutes = max(own.extra_minutes, terms.extra_minutes)
    own.save()
