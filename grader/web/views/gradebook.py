"""The whole class's marks: on screen, exported, filled into a sheet, and graded again."""

import io
import zipfile
from pathlib import PurePath

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from grader.errors import GraderError
from grader.gradebook.fill import Sheet
from grader.gradebook.overview import flag_words
from grader.gradebook.table import as_csv, as_xlsx
from grader.text import Text, say
from grader.web import regrades
from grader.web.access import member_required, staff_required
from grader.web.courses import course_problem
from grader.web.forms.marks import FillForm
from grader.web.level_health import troubles_in
from grader.web.models import Attempt, Member
from grader.web.once import once
from grader.web.pages import download, error_words, file_name, language, page, tell
from grader.web.selection import Selection


@staff_required
def gradebook(request: HttpRequest, me: Member) -> HttpResponse:
    attempts = Attempt.objects.filter(member__classroom=me.classroom_id)
    unfinished = [Attempt.State.QUEUED, Attempt.State.RUNNING]
    return page(
        request,
        "gradebook",
        me=me,
        selection=Selection.of(request, me.classroom),
        flags={flag: text.to(language()) for flag, text in flag_words().items()},
        waiting=attempts.filter(state__in=unfinished).count(),
        problem=course_problem(),
        troubles=troubles_in(me.classroom),
        last_regrade=me.classroom.regrades.order_by("pk").last(),
    )


@staff_required
def export(request: HttpRequest, me: Member, kind: str) -> HttpResponse:
    selection = Selection.of(request, me.classroom)
    if kind == "submissions.zip":
        return download(selection.file_name(say("Handed-in work"), "zip"), _zipped_work(selection))
    if not (write := {"gradebook.csv": as_csv, "gradebook.xlsx": as_xlsx}.get(kind)):
        raise Http404
    name = selection.file_name(say("Gradebook"), kind.rpartition(".")[2])
    return download(name, write(selection.overview.sheet(language())))


def _zipped_work(selection: Selection) -> bytes:
    """Each student's attempts that count. In the whole term's, an exam has a folder of its own."""
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for item in selection.items:
            exam = None if selection.chosen else item.unit.exam
            folder = f"{file_name(exam.title)} ({exam.pk})/" if exam else ""
            for member, attempt in selection.counted_attempts(item):
                path = f"{member.user.username.lstrip('.') or '_'}/{folder}{item.level}"
                if attempt.verdict != Attempt.TO_BE_MARKED:
                    archive.writestr(f"{path}.py", attempt.code)
                    for name, text in attempt.files.items():
                        archive.writestr(f"{path}/{name}", text)
                    continue
                for number, file in enumerate(attempt.attachments.all(), 1):
                    archive.writestr(f"{path}/{number} {file.name}", bytes(file.data))
    return out.getvalue()


@member_required(Member.Role.ASSISTANT, when_archived=True)
def fill(request: HttpRequest, me: Member) -> HttpResponse:
    selection = Selection.of(request, me.classroom)
    form = FillForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data["file"]
        try:
            sheet = Sheet(file.name, file.read(), form.cleaned_data["column"])
            filled = sheet.filled(selection.gradebook)
        except GraderError as error:
            form.add_error("file", error_words(error))
        else:
            for notice in (sheet.scale, *filled.notices):
                tell(request, notice)
            suffix = "xlsx" if filled.data.startswith(b"PK") else "csv"
            return download(
                selection.file_name(Text(PurePath(file.name).stem), suffix), filled.data
            )
    title = say("Fill in an exported sheet")
    lead = selection.chosen.title if selection.chosen else say("Everything")
    return page(
        request,
        "form",
        me=me,
        form=form,
        title=title,
        lead=lead,
        button=say("Download"),
        downloads=True,
    )


@require_POST
@once
@staff_required
def regrade(request: HttpRequest, me: Member) -> HttpResponse:
    levels = [each.replace("\0", "") for each in request.POST.getlist("level") if each]
    return redirect("regrade_report", me.classroom_id, regrades.start(me.classroom, levels).pk)


@staff_required
def regrade_report(request: HttpRequest, me: Member, regrade: int) -> HttpResponse:
    found = get_object_or_404(me.classroom.regrades, pk=regrade)
    return page(request, "regrade", me=me, regrade=found, report=regrades.report_on(found))
