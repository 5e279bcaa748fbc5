"""An exam's front page: a student's way in and out, and the staff's live view."""

import time
from collections import Counter

from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from grader.text import Text, say
from grader.web import exams
from grader.web.access import open_during_exams, refuse_during_exams, teacher_required
from grader.web.exams import Phase
from grader.web.level_health import troubles_in
from grader.web.middleware import arrival_of
from grader.web.models import Assignment, Member
from grader.web.once import once
from grader.web.pages import Refusal, page, question, tell
from grader.web.standings import Standings
from grader.web.terms import moment
from grader.web.units import Unit


def _exam(me: Member, id: int) -> Assignment:
    return get_object_or_404(me.classroom.assignments, pk=id, kind=Assignment.Kind.EXAM)


def _unit(standings: Standings, exam: Assignment) -> Unit:
    if not (unit := standings.unit(exam.pk)):
        raise Http404
    return unit


def phase_names() -> dict[Phase, Text]:
    return {
        Phase.SCHEDULED: say("not open yet"),
        Phase.NOT_STARTED: say("not started"),
        Phase.WORKING: say("working"),
        Phase.HANDED_IN: say("handed in"),
        Phase.TIME_UP: say("time is up"),
        Phase.ABSENT: say("absent"),
    }


@open_during_exams
def exam(request: HttpRequest, me: Member, exam: int) -> HttpResponse:
    found = _exam(me, exam)
    refuse_during_exams(request, apart_from=found)
    if me.is_staff:
        return _live_view(request, me, found)
    standings = Standings(me.classroom, me)
    candidate = exams.candidate(found, me, arrival_of(request))
    unit = _unit(standings, found)
    return page(request, "exam", me=me, unit=unit, standings=standings, candidate=candidate)


def _live_view(request: HttpRequest, me: Member, exam: Assignment) -> HttpResponse:
    standings, students = Standings(me.classroom), list(me.classroom.students())
    unit, candidates = _unit(standings, exam), exams.candidates(exam, students)
    elsewhere = (standings.item(item.level) for item in unit.items)
    return page(
        request,
        "invigilation",
        me=me,
        unit=unit,
        standings=standings,
        students=students,
        candidates=candidates,
        phases=phase_names(),
        counts=Counter(each.phase for each in candidates.values()),
        last_sent=dict(exam.exam_attempts.values_list("member").annotate(Max("arrived"))),
        waiting=me.classroom.members.filter(status=Member.Status.WAITING).count(),
        known=[x for x in elsewhere if x and (x.unit.is_practice or x.unit.homework)],
        troubles=[x for x in troubles_in(me.classroom) if x.level in exam.level_ids],
        now=time.time(),
    )


@open_during_exams
def clock(request: HttpRequest, me: Member, exam: int) -> HttpResponse:
    """The countdown asks now and then, since a teacher may have given more time."""
    candidate = exams.candidate(_exam(me, exam), me)
    return JsonResponse({"phase": candidate.phase, "seconds": candidate.seconds_to_next_phase})


@require_POST
@open_during_exams
def start(request: HttpRequest, me: Member, exam: int) -> HttpResponse:
    found, now = _exam(me, exam), arrival_of(request)
    if not me.is_staff and exams.candidate(found, me, now).phase == Phase.NOT_STARTED:
        me.sittings.get_or_create(exam=found, defaults={"started_at": moment(now)})
    return redirect(found)


@once
@open_during_exams
def hand_in(request: HttpRequest, me: Member, exam: int) -> HttpResponse:
    found, now = _exam(me, exam), arrival_of(request)
    if request.method == "POST":
        exams.hand_in(found, me, now)
    if request.method == "POST" or not exams.candidate(found, me, now).is_working:
        return redirect(found)
    lines = [
        say("You cannot go on afterwards."),
        say(
            "Code that you have typed but not submitted is submitted for you, "
            "if you have an attempt left."
        ),
    ]
    back = found.get_absolute_url()
    return question(
        request,
        say("Hand in {title}?", title=found),
        lines,
        say("Hand in"),
        me=me,
        back=back,
        if_unsaved=say("Some of your code has not reached the server. Hand in without it?"),
    )


@once
@teacher_required
def reopen(request: HttpRequest, me: Member, exam: int, member: int) -> HttpResponse:
    sitting = get_object_or_404(_exam(me, exam).sittings, member=member)
    if request.method == "POST":
        sitting.handed_in_at = None
        sitting.save(update_fields=["handed_in_at"])
        return redirect(sitting.exam)
    title = say("Let {student} go on?", student=sitting.member)
    line = say("Their clock has kept running. If their time is up, give them extra minutes too.")
    return question(request, title, [line], say("Reopen"), me=me)


@once
@teacher_required
def release(request: HttpRequest, me: Member, exam: int) -> HttpResponse:
    found = _exam(me, exam)
    if time.time() <= found.due_at.timestamp():
        advice = say("If everyone has finished, edit it and move its deadline earlier.")
        raise Refusal(say("The results cannot be released before the exam is over."), 409, advice)
    if request.method == "POST":
        Assignment.objects.filter(pk=found.pk).update(results_released=True)
        tell(request, say("The results are released."))
        return redirect(found)
    lines = [
        say("Students will see the levels, their scores, the feedback and your comments."),
        say(
            "Anyone with a later deadline sees theirs only after it, but may hear from the others."
        ),
    ]
    title = say("Release the results of {title}?", title=found)
    return question(request, title, lines, say("Release"), me=me)


@once
@teacher_required
def hold(request: HttpRequest, me: Member, exam: int) -> HttpResponse:
    found = _exam(me, exam)
    if request.method == "POST":
        exams.close_for_those_who_saw_results(found)
        Assignment.objects.filter(pk=found.pk).update(results_released=False)
        return redirect(found)
    title = say("Hide the results of {title} again?", title=found)
    return question(request, title, [], say("Hide the results"), me=me)
