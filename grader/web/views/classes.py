"""A user's classes."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from grader.text import say
from grader.web import limits
from grader.web.courses import current_course
from grader.web.forms import ClassForm, classroom_for
from grader.web.models import Classroom, Member, User
from grader.web.pages import page, tell
from grader.web.views.accounts import address, too_many


def home(request: HttpRequest, user: User) -> HttpResponse:
    seats = user.memberships.filter(removed=False).select_related("classroom").order_by("-id")
    return page(request, "home", seats=seats, course=current_course())


def join(request: HttpRequest, user: User) -> HttpResponse:
    if not limits.WRONG_GUESSES.spend(address(request)):
        return too_many(request)
    if classroom := classroom_for(request.POST.get("code", "")):
        limits.WRONG_GUESSES.refund(address(request))
        if not Member.objects.get_or_create(classroom=classroom, user=user)[0].removed:
            return redirect("course_map", classroom.id)
    tell(request, say("No class is open with that code."))
    return redirect("home")


def new_class(request: HttpRequest, user: User) -> HttpResponse:
    form = ClassForm(request.POST or None, instance=Classroom())
    form.fields["time_zone"].widget.attrs["data-guess-zone"] = not form.is_bound
    if form.is_valid():
        with transaction.atomic():
            seat = Member.objects.create(classroom=form.save(), user=user, role=Member.TEACHER)
        return redirect("people", seat.classroom_id)
    return page(request, "form", form=form, title=say("New class"), button=say("Create"))


def class_settings(request: HttpRequest, seat: Member) -> HttpResponse:
    form = ClassForm(request.POST or None, instance=seat.classroom)
    if form.is_valid():
        form.save()
        tell(request, say("Saved."))
        return redirect("class_settings", seat.classroom_id)
    return page(request, "form", seat=seat, form=form, title=say("Settings"))
