"""Importing a roster: first a preview, then the changes."""

from collections.abc import Sequence
from typing import Any

from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from grader.errors import GraderError
from grader.gradebook.roster_files import read_roster
from grader.gradebook.table import read_table
from grader.text import Text, say
from grader.web import passwords
from grader.web.access import teacher_required
from grader.web.forms.classes import RosterForm
from grader.web.lti.connection import FAILURES, described
from grader.web.lti.rosters import Enrolled, PlatformComparison, students_of
from grader.web.models import Member
from grader.web.once import once
from grader.web.pages import Refusal, error_words, page, tell
from grader.web.roster_import import Comparison, Finding, Listed, listed_in


@teacher_required
def preview(request: HttpRequest, me: Member) -> HttpResponse:
    """It changes nothing. The page carries the roster's rows on to the next step."""
    form = RosterForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data["file"]
        try:
            roster = read_roster(read_table(file.name, file.read()))
            listed, without_id = listed_in(roster, me.classroom)
        except GraderError as error:
            form.add_error("file", error_words(error))
        else:
            notes = roster.skipped[:10]
            if without_id:
                notes.append(
                    say(
                        "These rows have no id, and are left out: {names}",
                        names=", ".join(without_id),
                    )
                )
            return _preview_page(request, me, listed, notes)
    return page(
        request, "form", me=me, form=form, title=say("Import a roster"), button=say("Preview")
    )


@teacher_required
def preview_from_platform(request: HttpRequest, me: Member) -> HttpResponse:
    if not me.classroom.course_links.exists():
        raise Http404
    try:
        enrolled = students_of(me.classroom)
    except FAILURES as error:
        reason = say("The platform's roster could not be fetched.")
        raise Refusal(reason, 502, detail=described(error)) from None
    return _preview_page(request, me, enrolled, [], is_from_platform=True)


def _compared(me: Member, rows: Sequence[Any], is_from_platform: bool) -> Comparison:
    if is_from_platform:
        return PlatformComparison(me, [Enrolled(*row) for row in rows])
    return Comparison(me, [Listed(*row) for row in rows])


def _preview_page(
    request: HttpRequest,
    me: Member,
    listed: Sequence[Any],
    notes: Sequence[Text],
    is_from_platform: bool = False,
) -> HttpResponse:
    lines = _compared(me, listed, is_from_platform).lines
    groups = {finding: [x for x in lines if x.finding == finding] for finding in Finding}
    rows = signing.dumps((listed, is_from_platform), salt=__name__, compress=True)
    return page(request, "roster", me=me, groups=groups, rows=rows, notes=notes)


@require_POST
@once
@teacher_required
def apply(request: HttpRequest, me: Member) -> HttpResponse:
    try:
        listed, is_from_platform = signing.loads(request.POST.get("rows", ""), salt=__name__)
    except signing.BadSignature:
        raise Refusal(say("That page had expired. Go back and reload it.")) from None
    comparison = _compared(me, listed, is_from_platform)
    if (actions := comparison.actions(request.POST.dict())) is None:
        note = say("Nothing is imported yet: a question is unanswered, or the class has changed.")
        return _preview_page(request, me, listed, [note], is_from_platform)
    created = comparison.apply(actions)
    count = me.classroom.students().count()
    tell(request, say("The roster is imported. Students in the class: {count}.", count=count))
    if created:
        return redirect("slips", me.classroom_id, passwords.issue(created, me.user))
    return redirect("people", me.classroom_id)
