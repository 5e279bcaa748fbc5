from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from grader.text import Text, say
from grader.web.forms import AssignmentForm
from grader.web.models import Assignment, Member
from grader.web.pages import page, tell


def assignments(request: HttpRequest, seat: Member) -> HttpResponse:
    return page(request, "assignments", seat=seat, assignments=seat.classroom.assignments.all())


def new_assignment(request: HttpRequest, seat: Member) -> HttpResponse:
    now = timezone.localtime()
    due_at = (now + timedelta(days=7)).replace(hour=23, minute=59)
    return _edit(request, seat, Assignment(classroom=seat.classroom, opens_at=now, due_at=due_at))


def assignment(request: HttpRequest, seat: Member, id: int) -> HttpResponse:
    found = get_object_or_404(seat.classroom.assignments, pk=id)
    if "delete" in request.POST:
        found.delete()
        tell(request, say("The assignment is deleted. Its attempts are kept."))
        return redirect("assignments", seat.classroom_id)
    return _edit(request, seat, found)


def _edit(request: HttpRequest, seat: Member, edited: Assignment) -> HttpResponse:
    title = Text(edited.title) or say("New assignment")
    form = AssignmentForm(request.POST or None, edited)
    if form.is_valid():
        form.save()
        tell(request, say("Saved."))
        return redirect("assignments", seat.classroom_id)
    lead = say("Times are in {zone}.", zone=seat.classroom.time_zone)
    return page(request, "form", seat=seat, form=form, title=title, lead=lead, deletable=edited.pk)
