"""Handing in code or files, and reading what came of it."""

import secrets

from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from grader.report.view import ResultView, view_of, withheld
from grader.text import say
from grader.web import attachments, jobs, limits
from grader.web.access import open_during_exams, refuse_during_exams
from grader.web.drafts import Code
from grader.web.models import Attachment, Attempt, Member
from grader.web.once import once
from grader.web.pages import Refusal, download, file_name, fragment, language, page, tell
from grader.web.standings import Standings
from grader.web.views.editor import code_in, field, text_in
from grader.web.views.learning import status_html
from grader.web.visit import Visit

RECENT_ATTEMPTS = 20


def _lock(me: Member) -> None:
    """Or two sent together could both take the last attempt, or one be left behind by a move."""
    me.lock()
    get_object_or_404(Member, pk=me.pk, status=Member.Status.ACTIVE)


def _too_many_runs() -> Refusal:
    return Refusal(say("Too many runs at once. Wait a moment, and try again."), 429)


def _count_a_run(me: Member) -> None:
    if not limits.RUNS.spend(me.user_id):
        raise _too_many_runs()


def _new_attempt(visit: Visit, samples_only: bool = False) -> Attempt:
    if not samples_only and not visit.me.is_staff and visit.attempts_left == 0:
        raise Refusal(say("You have no attempts left at this level."))
    waiting = visit.me.attempts.exclude(state=Attempt.State.DONE).filter(verdict="")
    if waiting.count() >= limits.MAX_WAITING:
        raise _too_many_runs()
    return Attempt(
        member=visit.me,
        **visit.item.fields,
        homework=visit.item.unit.homework,
        after_close=visit.now > visit.standing.terms.closes,
        samples_only=samples_only,
        arrived=visit.now,
        token=secrets.token_hex(16),
    )


@require_POST
@open_during_exams
def submit(request: HttpRequest, me: Member, level: str, exam: int | None = None) -> HttpResponse:
    """It answers only once the attempt is committed."""
    code, token, mode = code_in(request), field(request, "token"), field(request, "mode")
    samples_only, id = mode in ("samples", "own"), None
    while not id:
        # The checks are made outside the transaction, which in SQLite keeps the workers waiting.
        # So they are made again if another attempt of the student's has come in meanwhile.
        before = _attempts_so_far(me)
        visit = Visit.to_change(request, me, level, exam)
        if not visit.item.is_automatic:
            raise Refusal(say("Your teacher marks this level. There is no code to submit."), 400)
        id = next((pk for pk, its_token in before if its_token == token), None)
        unchanged = None if id or samples_only else _repeated_attempt(visit, code)
        if not (id := id or unchanged):
            new = _new_attempt(visit, samples_only)
            new.code, new.files, new.token = code.text, code.files, token or new.token
            new.own_input = text_in(request.POST.get("input", "")) if mode == "own" else None
            id = _store_if_still_next(visit, new, before)
    jobs.enqueue(id)
    url = reverse("report", args=[me.classroom_id, id])
    receipt = {"id": id, "report": url, "ahead": _ahead_of(id), "unchanged": bool(unchanged)}
    return JsonResponse(receipt, status=202)


def _attempts_so_far(me: Member) -> set[tuple[int, str]]:
    return set(me.attempts.values_list("pk", "token"))


@transaction.atomic
def _store_if_still_next(visit: Visit, new: Attempt, before: set[tuple[int, str]]) -> int | None:
    _lock(visit.me)
    if _attempts_so_far(visit.me) != before:
        return None
    _count_a_run(visit.me)
    if new.samples_only:  # only the latest is of any use
        done = visit.me.attempts.filter(samples_only=True, state=Attempt.State.DONE)
        done.filter(**visit.item.fields).delete()
    new.save()
    return new.pk


def _repeated_attempt(visit: Visit, code: Code) -> int | None:
    """An attempt that this code would only repeat. In a quiz, only the last can be."""
    made = visit.me.attempts.filter(**visit.item.fields, samples_only=False).order_by("-pk")
    homework = visit.item.unit.homework
    for each in made.defer("result")[: RECENT_ATTEMPTS if visit.item.best_attempt_counts else 1]:
        is_for_this = each.homework_id == (homework.pk if homework else None)
        is_current = not each.verdict or each.digest == visit.item.column.digest
        is_usable = is_for_this and is_current and each.verdict != "grader-error"
        if is_usable and Code(each.code, each.files).trimmed == code.trimmed:
            return each.pk
    return None


def _ahead_of(id: int) -> int:
    """The page waits accordingly, so that in a rush, asking does not take the time for grading."""
    return Attempt.objects.filter(state=Attempt.State.QUEUED, verdict="", pk__lt=id).count()


@require_POST
@once
@open_during_exams
def submit_files(
    request: HttpRequest, me: Member, level: str, exam: int | None = None
) -> HttpResponse:
    _lock(me)
    visit = Visit.to_change(request, me, level, exam)
    files, back = (
        request.FILES.getlist("files"),
        (say("Back to the level"), visit.item.url("level")),
    )
    if visit.item.is_automatic or not 0 < len(files) <= attachments.MAX_FILES:
        raise Refusal(
            say("Choose from 1 to {limit} files.", limit=attachments.MAX_FILES), 400, link=back
        )
    if empty := next((each for each in files if not each.size), None):
        reason = say("{file} is empty. Nothing was handed in.", file=file_name(empty.name or ""))
        raise Refusal(reason, 400, link=back)
    if me.attempts.filter(**visit.item.fields).count() >= attachments.MAX_VERSIONS:
        raise Refusal(say("You have no attempts left at this level."), link=back)
    new = _new_attempt(visit)
    _count_a_run(me)
    new.state, new.verdict = Attempt.State.DONE, Attempt.TO_BE_MARKED
    new.save()
    for each in files:
        new.attachments.create(name=file_name(each.name or ""), data=each.read())
    tell(
        request,
        say("Handed in: {files}", files=", ".join(x.name for x in new.attachments.only("name"))),
    )
    return redirect(visit.item.url("level"))


def _readable(request: HttpRequest, me: Member, id: int) -> tuple[Attempt, Visit | None]:
    """Staff read anyone's. Their own, like a student's, come with a visit to the level."""
    whose = {"member__classroom": me.classroom_id} if me.is_staff else {"member": me}
    found = get_object_or_404(Attempt, pk=id, **whose)
    if found.member_id == me.pk:
        return found, Visit.begin(request, me, found.level, found.exam_id)
    refuse_during_exams(request)
    return found, None


def _view(me: Member, found: Attempt, visit: Visit | None) -> ResultView | None:
    if not (result := found.decoded()):
        return None
    is_held = visit and visit.withholds_results
    return view_of(withheld(result) if is_held else result, language(), me.is_staff)


def report_html(
    request: HttpRequest, me: Member, found: Attempt, visit: Visit | None, can_load: bool = False
) -> str:
    """`can_load` is for the level page, where a counterexample can be run."""
    view, is_held = _view(me, found, visit), bool(visit and visit.withholds_results)
    error = found.error if me.is_staff else ""
    if found.own_input is not None and view:
        return fragment(request, "own_output", result=view)
    return fragment(
        request,
        "report",
        attempt=found,
        result=view,
        is_held=is_held,
        error=error,
        can_load=can_load,
    )


@open_during_exams
def report(request: HttpRequest, me: Member, attempt: int) -> HttpResponse:
    """Polled until the result is in, and then its explanation."""
    whose = {"member__classroom": me.classroom_id} if me.is_staff else {"member": me}
    if Attempt.objects.filter(pk=attempt, verdict="", **whose).exists():
        return JsonResponse({"done": False, "ahead": _ahead_of(attempt)})
    found, visit = _readable(request, me, attempt)
    parts: dict[str, object] = {
        "report": report_html(request, me, found, visit, can_load=bool(visit and visit.may_work)),
        "code": found.code,
        "files": found.files,
        "line": (view := _view(me, found, visit)) and view.line,
    }
    if visit:
        parts |= status_html(request, visit)
    if not (visit and visit.withholds_results):
        parts |= {"verdict": found.verdict, "score": found.score}
        parts |= {"explaining": found.awaits_explanation}
        parts |= {"has_passed": found.verdict == "passed" and not found.samples_only}
    return JsonResponse({"done": True, **parts})


@open_during_exams
def attempt(request: HttpRequest, me: Member, attempt: int) -> HttpResponse:
    found, visit = _readable(request, me, attempt)
    standings = visit.standings if visit else Standings(me.classroom, found.member)
    item = standings.item(found.level, found.exam_id)
    return page(
        request,
        "attempt",
        me=me,
        attempt=found,
        item=item,
        standing=item and standings.standing(found.member_id, item),
        is_held=bool(visit and visit.withholds_results),
        report=report_html(request, me, found, visit),
    )


@open_during_exams
def attachment(request: HttpRequest, me: Member, attempt: int, file: int) -> HttpResponse:
    """With `?show`, for our page to display. Otherwise, to be saved."""
    found, _ = _readable(request, me, attempt)
    wanted = get_object_or_404(Attachment, pk=file, attempt=found)
    if "show" in request.GET:
        return attachments.shown(wanted)
    name = f"{found.member} {wanted.name}" if me.is_staff else wanted.name
    return download(file_name(name), bytes(wanted.data))
