"""Who may reach a view. A route cannot be declared without saying."""

from collections.abc import Callable
from typing import Any, Literal

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils import timezone

from grader.errors import CourseError
from grader.text import say
from grader.web.models import Member, User
from grader.web.pages import page

Audience = Literal["anyone", "user", "instructor", "member", "staff", "teacher"]
_MAX_ID = 2**63 - 1  # the database overflows past it
_ROLES = {
    "member": (Member.STUDENT, Member.ASSISTANT, Member.TEACHER),
    "staff": (Member.ASSISTANT, Member.TEACHER),
    "teacher": (Member.TEACHER,),
}


def route(
    pattern: str, view: Callable[..., HttpResponse], audience: Audience, methods: str = "GET"
) -> URLPattern:
    """A class's views are given the visitor's `seat` in it; others that need one, the `user`."""

    def guarded(request: HttpRequest, classroom: int = 0, **arguments: Any) -> HttpResponse:
        if request.method not in methods.split():
            return HttpResponseNotAllowed(methods.split())
        if audience == "anyone":
            return view(request, **arguments)
        user = request.user
        if not isinstance(user, User):
            return redirect_to_login(request.get_full_path() if request.method == "GET" else "/")
        if user.must_change_password and view.__name__ != "password":
            return redirect("password")
        if audience == "instructor" and not user.is_instructor:
            raise PermissionDenied
        if audience not in _ROLES:
            return view(request, user, **arguments)
        seats = Member.objects.select_related("classroom")
        seat = get_object_or_404(seats, classroom=min(classroom, _MAX_ID), user=user, removed=False)
        if seat.role not in _ROLES[audience]:
            raise PermissionDenied
        try:
            with timezone.override(seat.classroom.zone):
                return view(request, seat, **arguments)
        except CourseError as error:
            title = say("This level is broken. Please tell your teacher.")
            return page(request, "message", 503, title=title, secret=str(error) * seat.is_staff)

    prefix = "class/<int:classroom>/" if audience in _ROLES else ""
    return path(prefix + pattern, guarded, name=view.__name__)
