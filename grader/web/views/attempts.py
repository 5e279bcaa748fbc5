"""Submitting, and reading the result."""

import secrets
import time

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from grader.report.view import view_of
from grader.submission.source import Unreadable
from grader.text import Text, say
from grader.web import jobs, limits
from grader.web.courses import current_course
from grader.web.models import Attempt, Member
from grader.web.pages import fragment, language, page, refusal
from grader.web.standing import Standings
from grader.web.views.learning import Desk, code_in


def submit(request: HttpRequest, seat: Member, level: str) -> HttpResponse:
    """It answers only once the attempt is committed."""
    try:
        code = code_in(request)
    except Unreadable as error:
        return refusal(error.message, 413)
    new = Attempt(
        member=seat,
        level=level,
        samples_only=request.POST.get("mode") == "samples",
        token=request.POST.get("token", "").replace("\0", "")[:64] or secrets.token_hex(16),
        arrived=request.META.get("blockgrade.arrived") or time.time(),
        code=code,
    )
    with transaction.atomic():
        # One at a time, or two sent together could both take the last attempt.
        list(Member.objects.select_for_update().filter(pk=seat.pk).values_list("pk"))
        desk = Desk.at(seat, level)
        if not (id := seat.attempts.filter(token=new.token).values_list("pk", flat=True).first()):
            if objection := _objection(desk, new):
                return refusal(*objection)
            if new.samples_only:  # only the latest is of any use
                seat.attempts.filter(level=level, samples_only=True, state=Attempt.DONE).delete()
            new.save()
            id = new.pk
    jobs.enqueue(id)
    url = reverse("report", args=[seat.classroom_id, id])
    return JsonResponse({"id": id, "report": url, "ahead": _ahead_of(id)}, status=202)


def _ahead_of(id: int) -> int:
    """The page waits accordingly, so that in a rush, asking does not take the time for grading."""
    return Attempt.objects.filter(state=Attempt.QUEUED, verdict="", pk__lt=id).count()


def _objection(desk: Desk, new: Attempt) -> tuple[Text, int] | None:
    seat = desk.seat
    if not desk.exercise.is_automatic:
        return say("Your teacher marks this level. There is no code to submit."), 400
    if not new.samples_only and not seat.is_staff and desk.standing.attempts_left == 0:
        return say("You have no attempts left at this level."), 403
    waiting = seat.attempts.filter(state__in=[Attempt.QUEUED, Attempt.RUNNING], verdict="")
    if waiting.count() >= limits.MAX_WAITING or not limits.RUNS.spend(seat.user_id):
        return say("Too many runs at once. Wait a moment, and try again."), 429
    return None


def _visible(seat: Member, id: int) -> Attempt:
    whose = {"member__classroom": seat.classroom_id} if seat.is_staff else {"member": seat}
    return get_object_or_404(Attempt, pk=id, **whose)


def _report_html(request: HttpRequest, seat: Member, found: Attempt) -> str:
    result = found.decoded()
    view = result and view_of(result, language(), reveal=seat.is_staff)
    return fragment(request, "report", result=view, error=found.error if seat.is_staff else "")


def report(request: HttpRequest, seat: Member, id: int) -> HttpResponse:
    """Polled until the result is in."""
    found = _visible(seat, id)
    if not found.result:
        return JsonResponse({"done": False, "ahead": _ahead_of(id)})
    parts = {"report": _report_html(request, seat, found), "code": found.code}
    parts |= Desk.at(seat, found.level).status_html(request)
    return JsonResponse({"done": True, "verdict": found.verdict, "score": found.score, **parts})


def attempt(request: HttpRequest, seat: Member, id: int) -> HttpResponse:
    found = _visible(seat, id)
    book = Standings(seat.classroom, found.member)
    if not seat.is_staff and not book.is_open(seat, found.level):
        raise PermissionDenied
    return page(
        request,
        "attempt",
        seat=seat,
        attempt=found,
        level=current_course().exercises.get(found.level),
        standing=book.unit_of(found.level) and book.standing(found.member_id, found.level),
        report=_report_html(request, seat, found),
    )
