"""A user's classes: making, copying, archiving and deleting them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from grader.text import say
from grader.web import copying, exams
from grader.web.access import (
    instructor_required,
    teacher_even_when_archived,
    teacher_required,
    user_of,
)
from grader.web.accounts import delete_if_in_no_class
from grader.web.courses import current_course
from grader.web.forms.classes import ClassForm, CopyClassForm, role_names
from grader.web.level_health import troubles_in
from grader.web.middleware import arrival_of
from grader.web.models import Classroom, Member
from grader.web.once import once
from grader.web.pages import Refusal, page, question, tell


def home(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    memberships = user.memberships.exclude(status=Member.Status.REMOVED)
    mine = list(memberships.select_related("classroom").order_by("-id"))
    current = [each for each in mine if not each.classroom.archived]
    return page(
        request,
        "home",
        current=current,
        archived=[x for x in mine if x.classroom.archived and x.status == Member.Status.ACTIVE],
        troubled=[each for each in current if each.is_staff and troubles_in(each.classroom)],
        running=exams.running_for(user, arrival_of(request)),
        course=current_course(),
        roles=role_names(),
    )


@once
@instructor_required
def new_class(request: HttpRequest) -> HttpResponse:
    form = ClassForm(request.POST or None, instance=Classroom())
    form.fields["time_zone"].widget.attrs["data-guess-zone"] = not form.is_bound
    if form.is_valid():
        classroom = form.save()
        classroom.members.create(user=user_of(request), role=Member.Role.TEACHER)
        return redirect("people", classroom.pk)
    return page(request, "form", form=form, title=say("New class"), button=say("Create"))


@once
@teacher_required
def class_settings(request: HttpRequest, me: Member) -> HttpResponse:
    form = ClassForm(request.POST or None, instance=Classroom.objects.get(pk=me.classroom_id))
    if form.is_valid():
        form.save()
        tell(request, say("Saved."))
        return redirect("class_settings", me.classroom_id)
    return page(request, "settings", me=me, form=form)


@once
@instructor_required
@teacher_even_when_archived
def copy_class(request: HttpRequest, me: Member) -> HttpResponse:
    form = CopyClassForm(request.POST or None)
    if form.is_valid():
        copy = copying.copy_class(me, form.cleaned_data["name"], form.cleaned_data["days"])
        tell(request, say("This is the copy. Check its dates, and then add its people."))
        return redirect("assignments", copy.pk)
    lead = say(
        "The copy has this class's settings and assignments, and none of its people or work."
    )
    title = say("Copy this class")
    return page(request, "form", me=me, form=form, title=title, lead=lead, button=say("Copy"))


@once
@teacher_even_when_archived
def archive_class(request: HttpRequest, me: Member) -> HttpResponse:
    if exams.is_running_in(me.classroom) and not me.classroom.archived:
        raise Refusal(say("An exam is running in this class. Archive it afterwards."), 409)
    if request.method == "POST":
        Classroom.objects.filter(pk=me.classroom_id).update(archived=True)
        return redirect("class_settings", me.classroom_id)
    line = say(
        "All of it stays readable, but nobody can join, submit or change anything. You can undo it."
    )
    return question(request, say("Archive this class?"), [line], say("Archive"), me=me)


@once
@teacher_even_when_archived
def unarchive_class(request: HttpRequest, me: Member) -> HttpResponse:
    if request.method == "POST":
        Classroom.objects.filter(pk=me.classroom_id).update(archived=False)
    return redirect("class_settings", me.classroom_id)


@once
@teacher_even_when_archived
def delete_class(request: HttpRequest, me: Member) -> HttpResponse:
    classroom = me.classroom
    if classroom.has_students_work():
        reason = say("Students have work in this class, so it cannot be deleted.")
        raise Refusal(reason, 409, say("Archive it instead."))
    accounts = list(classroom.members.exclude(pk=me.pk).values_list("user", flat=True))
    if request.method == "POST":
        classroom.delete()
        delete_if_in_no_class(accounts)
        tell(request, say("The class is deleted."))
        return redirect("home")
    line = say(
        "Its assignments ({assignments}) go with it. So do the accounts of those of its other "
        "members ({members}) who are in no other class.",
        assignments=classroom.assignments.count(),
        members=len(accounts),
    )
    title = say("Delete {name} for good?", name=classroom.name)
    return question(request, title, [line], say("Delete"), me=me)
