"""Setting, copying and deleting assignments, and granting extensions."""

import time
from datetime import timedelta
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from grader.errors import GraderError
from grader.text import Text, say
from grader.web import copying
from grader.web.access import staff_required, teacher_even_when_archived, teacher_required
from grader.web.exams import close_for_those_who_saw_results
from grader.web.forms.assignments import AssignmentForm, CopyAssignmentForm, ExtensionForm
from grader.web.level_health import troubles_in
from grader.web.models import Assignment, Extension, Member
from grader.web.once import once
from grader.web.pages import Refusal, error_words, next_page, page, question, tell
from grader.web.standings import Standings
from grader.web.units import Unit


class Listing(NamedTuple):
    unit: Unit
    state: Text
    is_open: bool
    handed_in: int  # students, for at least one level
    complete: int  # and for every level


def _state(unit: Unit, now: float) -> Text:
    if now < unit.terms.opens:
        return say("not open yet")
    if now <= unit.terms.due:
        return say("running") if unit.exam else say("open")
    if unit.exam:
        return say("results released") if unit.exam.results_released else say("results held")
    return say("taking late work") if now <= unit.terms.closes else say("closed")


@staff_required
def assignments(request: HttpRequest, me: Member) -> HttpResponse:
    standings, students, now = Standings(me.classroom), list(me.classroom.students()), time.time()
    rows = []
    for unit in (each for each in standings.units if each.assignment):
        counts = [count for each in students if (count := standings.handed_in(each.pk, unit))]
        is_open = unit.terms.opens <= now <= unit.terms.closes
        rows.append(
            Listing(unit, _state(unit, now), is_open, len(counts), counts.count(len(unit.items)))
        )
    troubles = troubles_in(me.classroom)
    return page(request, "assignments", me=me, rows=rows, students=len(students), troubles=troubles)


@once
@teacher_required
def new_assignment(request: HttpRequest, me: Member) -> HttpResponse:
    now = timezone.localtime()
    due_at = (now + timedelta(days=7)).replace(hour=23, minute=59)
    return _edit(request, me, Assignment(classroom=me.classroom, opens_at=now, due_at=due_at))


@once
@teacher_required
def assignment(request: HttpRequest, me: Member, assignment: int) -> HttpResponse:
    return _edit(request, me, get_object_or_404(me.classroom.assignments, pk=assignment))


def _edit(request: HttpRequest, me: Member, edited: Assignment) -> HttpResponse:
    title = Text(edited.title) or say("New assignment")
    if request.method == "POST":
        close_for_those_who_saw_results(edited)
    form = AssignmentForm(request.POST or None, edited)
    if form.is_valid():
        form.save()
        tell(request, say("Saved."))
        if onward := next_page(request):
            return redirect(onward)
        return redirect(edited) if edited.is_exam else redirect("assignments", me.classroom_id)
    tomorrow = timezone.localdate() + timedelta(days=1)
    return page(request, "assignment", me=me, form=form, title=title, tomorrow=tomorrow)


@once
@teacher_even_when_archived
def copy_assignment(request: HttpRequest, me: Member, assignment: int) -> HttpResponse:
    found = get_object_or_404(me.classroom.assignments, pk=assignment)
    form = CopyAssignmentForm(request.POST or None, me)
    if form.is_valid():
        try:
            copy = copying.copy_assignment(
                found, form.cleaned_data["to"], form.cleaned_data["days"]
            )
        except GraderError as error:
            form.add_error("to", error_words(error))
        else:
            tell(request, say("{title} is copied to {name}.", title=copy, name=copy.classroom))
            return redirect("assignments", copy.classroom_id)
    title = say("Copy {title}", title=found)
    return page(request, "form", me=me, form=form, title=title, button=say("Copy"))


@once
@teacher_required
def delete_assignment(request: HttpRequest, me: Member, assignment: int) -> HttpResponse:
    found = get_object_or_404(me.classroom.assignments, pk=assignment)
    if found.is_exam and found.has_been_begun():
        raise Refusal(say("Students have sat this exam, so it cannot be deleted."), 409)
    if request.method == "POST":
        found.delete()
        tell(request, say("The assignment is deleted."))
        return redirect("assignments", me.classroom_id)
    lines = [say("It leaves the gradebook's totals, and its extensions are deleted.")]
    if not found.is_exam:
        lines.append(say("Attempts and marks are kept, as practice."))
    return question(
        request, say("Delete {name} for good?", name=found), lines, say("Delete"), me=me
    )


@once
@teacher_required
def extension(request: HttpRequest, me: Member, member: int, assignment: int) -> HttpResponse:
    student = get_object_or_404(me.classroom.members, pk=member)
    found = get_object_or_404(me.classroom.assignments, pk=assignment)
    granted = student.extensions.filter(assignment=found).first()
    form = ExtensionForm(
        request.POST or None, granted or Extension(member=student, assignment=found)
    )
    if form.is_valid():
        close_for_those_who_saw_results(found)
        form.save()
        tell(request, say("Saved."))
        return redirect(found) if found.is_exam else redirect("student", me.classroom_id, member)
    title = say("Extension for {student}", student=student)
    lead = say("{title}. Times are in {zone}.", title=found, zone=me.classroom.time_zone)
    return page(request, "form", me=me, form=form, title=title, lead=lead)
