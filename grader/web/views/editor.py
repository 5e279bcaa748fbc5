"""What the level page's editor loads and saves."""

import msgspec
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from grader.submission.files import is_module
from grader.submission.injection import as_script
from grader.submission.reading import MAX_SOURCE_CHARS, read_source
from grader.submission.source import Unreadable
from grader.submission.stub import with_indented_blocks
from grader.text import joined, say
from grader.web import drafts
from grader.web.access import open_during_exams
from grader.web.drafts import Code
from grader.web.models import EarlierDraft, Member, Work
from grader.web.pages import Refusal, fragment, language
from grader.web.visit import Visit

MAX_OWN_FILES = 10


def field(request: HttpRequest, name: str) -> str:
    """A short one, such as a token."""
    return request.POST.get(name, "").replace("\0", "")[:64]


def text_in(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\0", "")
    if len(text) > MAX_SOURCE_CHARS:
        try:
            read_source("", text.encode())
        except Unreadable as error:
            raise Refusal(error.message, 413) from None
    return text


def code_in(request: HttpRequest) -> Code:
    try:
        files = msgspec.json.decode(request.POST.get("files") or "{}", type=dict[str, str])
    except msgspec.DecodeError:
        raise Refusal(say("The server cannot make sense of that request."), 400) from None
    if len(files) > MAX_OWN_FILES or not all(is_module(x) and len(x) <= 100 for x in files):
        reason = say("You can add up to {limit} files, named like helpers.py.", limit=MAX_OWN_FILES)
        raise Refusal(reason, 400)
    return Code(text_in(request.POST.get("code", "")), {x: text_in(y) for x, y in files.items()})


def starter(visit: Visit) -> str:
    return with_indented_blocks(visit.exercise.starter(language()))


def as_json(visit: Visit, work: Work) -> dict[str, object]:
    code = starter(visit) if work.draft is None else work.draft
    return {"code": code, "files": work.draft_files, "stamp": work.draft_stamp}


@open_during_exams
def stub(request: HttpRequest, me: Member, level: str, exam: int | None = None) -> HttpResponse:
    return JsonResponse({"code": starter(Visit.begin(request, me, level, exam))})


@open_during_exams
def draft(request: HttpRequest, me: Member, level: str, exam: int | None = None) -> HttpResponse:
    """A GET gives the present draft. On a conflict, so does a POST."""
    if request.method != "POST":
        visit = Visit.begin(request, me, level, exam)
        return JsonResponse(as_json(visit, visit.work()))
    visit, code = Visit.to_change(request, me, level, exam), code_in(request)
    with transaction.atomic():
        me.lock()
        work = visit.stored_work()
        if "only_keep" in request.POST:
            drafts.keep(work, code)
        elif not drafts.save(
            work, code, field(request, "stamp"), field(request, "seen"), "keep_last" in request.POST
        ):
            return JsonResponse({"conflict": as_json(visit, work)}, status=409)
        if exam:
            me.sittings.filter(exam=exam).update(has_drafts_to_collect=True)
    return JsonResponse({})


@open_during_exams
def earlier_drafts(
    request: HttpRequest, me: Member, level: str, exam: int | None = None
) -> HttpResponse:
    """The list, or with `?id=`, one of them."""
    visit = Visit.begin(request, me, level, exam)
    found = EarlierDraft.objects.filter(work__in=me.works.filter(**visit.item.fields))
    if (id := request.GET.get("id", "")).isdecimal():
        one = get_object_or_404(found, pk=int(id[:18]))
        return JsonResponse({"code": one.code, "files": one.files})
    present = {"", *map(str.strip, (visit.work().draft or "").split("\n"))}
    return JsonResponse(
        {"drafts": fragment(request, "level_drafts", visit=visit, drafts=found, present=present)}
    )


@require_POST
@open_during_exams
def upload(request: HttpRequest, me: Member, level: str, exam: int | None = None) -> HttpResponse:
    """A file in any encoding, or a notebook, as text for the editor."""
    exercise = Visit.to_change(request, me, level, exam).exercise
    file = next(iter(request.FILES.getlist("file")), None)
    try:
        source = read_source(file.name or "", file.read()) if file else read_source("", b"")
        script = as_script(source, exercise.stub, exercise.entries)
    except Unreadable as error:
        raise Refusal(error.message, 400) from None
    if not script.text.strip():
        raise Refusal(say("That file has no code in it, so your code was left as it is."), 400)
    return JsonResponse({"code": script.text, "notes": joined(script.notes).to(language())})
