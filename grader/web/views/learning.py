"""The course map and the level page."""

import time

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from grader.course.files import read_text
from grader.course.kinds.choice import Choice
from grader.report.task_page import as_html
from grader.submission.encodings import decode
from grader.text import as_text, say
from grader.web import exams
from grader.web.access import open_during_exams, user_of
from grader.web.courses import current_course, task_html
from grader.web.level_health import troubles_in
from grader.web.middleware import arrival_of
from grader.web.models import Member, Work
from grader.web.pages import fragment, language, page
from grader.web.standings import Standings
from grader.web.views.editor import as_json
from grader.web.views.exams import phase_names
from grader.web.visit import Visit

MAX_GIVEN_TABS, MAX_GIVEN_LINES, MAX_GIVEN_BYTES = 12, 2000, 100_000


@open_during_exams
def course_map(request: HttpRequest, me: Member) -> HttpResponse:
    now = arrival_of(request)
    if running := exams.running_for(user_of(request), now):
        return page(request, "map_during_exams", me=me, running=running)
    standings = Standings(me.classroom, me)
    units = [x for x in standings.units if x.assignment or x.is_practice or me.is_staff]
    return page(
        request,
        "map",
        me=me,
        standings=standings,
        units=units,
        candidates={
            x: exams.candidate(x.exam, me, now) for x in units if x.exam and not me.is_staff
        },
        phases=phase_names(),
        troubles=troubles_in(me.classroom) if me.is_staff else [],
        course=current_course(),
    )


def status_html(request: HttpRequest, visit: Visit) -> dict[str, str]:
    """The parts of the level page that a new result changes."""
    attempts = visit.me.attempts.filter(**visit.item.fields, samples_only=False)
    history = attempts.defer("code", "files", "result").order_by("-id")[:50]
    values = {"me": visit.me, "visit": visit, "history": history}
    return {
        part: fragment(request, f"level_{part}", **values)
        for part in ("status", "history", "passed")
    }


@open_during_exams
def level(request: HttpRequest, me: Member, level: str, exam: int | None = None) -> HttpResponse:
    visit = Visit.begin(request, me, level, exam)
    work = visit.work()
    attempts = me.attempts.filter(**visit.item.fields).order_by("-id")
    shared = {
        "me": me,
        "visit": visit,
        "task": task_html(visit.exercise, language(), not visit.exercise.spec.questions),
        "hints": _hints_html(request, visit, work),
        "parts": status_html(request, visit),
    }
    if not visit.item.is_automatic:
        return page(request, "level_manual", work=work, **shared)
    latest = attempts.filter(own_input=None).values_list("id", flat=True).first()
    kind = visit.exercise.kind
    if isinstance(kind, Choice):
        return page(
            request, "level_quiz", draft=as_json(visit, work), latest=latest, quiz=kind, **shared
        )
    samples = kind.samples()
    return page(
        request,
        "level",
        draft=as_json(visit, work),
        latest=latest,
        given={
            path: _shown(data) for path, data in list(visit.exercise.given.items())[:MAX_GIVEN_TABS]
        },
        own_input=kind.own_input(samples[0]) if samples else "",
        **shared,
    )


def _shown(data: bytes) -> str:
    """The beginning of a given file, for its tab."""
    text = decode(b"".join(data.splitlines(keepends=True)[:MAX_GIVEN_LINES])[:MAX_GIVEN_BYTES])
    if "\0" in text:
        return say("This file is not text.").to(language())
    return text + "…" * (len(data) > MAX_GIVEN_BYTES or data.count(b"\n") > MAX_GIVEN_LINES)


@require_POST
@open_during_exams
def hint(request: HttpRequest, me: Member, level: str, exam: int | None = None) -> HttpResponse:
    """The page asks for a hint by its number, so asking twice shows no more."""
    visit = Visit.begin(request, me, level, exam)
    if visit.withholds_results:
        raise PermissionDenied
    work = visit.stored_work()
    following = min(work.hints_seen + 1, len(visit.exercise.spec.hints))
    if request.POST.get("number", str(following)) == str(following):
        work.hints_seen = following
        work.save(update_fields=["hints_seen"])
    return JsonResponse({"hints": _hints_html(request, visit, work)})


def _hints_html(request: HttpRequest, visit: Visit, work: Work) -> str:
    hints = [] if visit.withholds_results else visit.exercise.spec.hints
    seen = [as_html(as_text(each).to(language())) for each in hints[: work.hints_seen]]
    return fragment(request, "level_hints", seen=seen, total=len(hints))


@open_during_exams
def reference(
    request: HttpRequest, me: Member, level: str, exam: int | None = None
) -> HttpResponse:
    visit = Visit.begin(request, me, level, exam)
    if (cost := visit.reference_cost) is None:
        raise PermissionDenied
    # Only at the price that they were shown. A free look is recorded too, for the teacher.
    if not cost or request.POST.get("cost") == str(cost):
        unseen = Work.objects.filter(pk=visit.stored_work().pk, reference_seen=None)
        unseen.update(reference_seen=time.time(), reference_cost=cost)
    if request.method == "POST":
        return redirect(visit.item.url("reference"))
    code = None if cost else read_text(visit.exercise.reference_path)
    return page(request, "reference", me=me, visit=visit, cost=cost, code=code)
