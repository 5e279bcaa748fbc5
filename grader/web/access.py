"""Who may reach a view. Without one of these, a view needs only that the visitor is logged in."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone

from grader.errors import CourseError
from grader.text import say
from grader.web import exams
from grader.web.middleware import arrival_of
from grader.web.models import Assignment, Member, User
from grader.web.pages import Refusal

View = Callable[..., HttpResponse]


def user_of(request: HttpRequest) -> User:
    return cast(User, request.user)  # LoginRequiredMiddleware has turned anyone else away


def user_required(test: Callable[[User], bool]) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if not test(user_of(request)):
                raise PermissionDenied
            return view(request, **arguments)

        return guarded

    return decorate


instructor_required = user_required(lambda user: user.is_instructor)
administrator_required = user_required(lambda user: user.is_administrator)


def member_required(
    lowest: Member.Role = Member.Role.STUDENT,
    *,
    checks_exams: bool = False,
    when_archived: bool = False,
) -> Callable[[View], View]:
    """For a class's views. They are given `me`, the visitor's membership, in place of its number.

    The view is closed to whoever has an exam running, unless it `checks_exams` itself. In an
    archived class it takes no POST, unless it is meant for `when_archived` too.
    """
    roles = Member.Role.values[Member.Role.values.index(lowest) :]

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, classroom: int, **arguments: Any) -> HttpResponse:
            active = user_of(request).memberships.filter(status=Member.Status.ACTIVE)
            me = get_object_or_404(active.select_related("classroom"), classroom=classroom)
            if me.role not in roles:
                raise PermissionDenied
            if not checks_exams:
                refuse_during_exams(request)
            if me.classroom.archived and request.method == "POST" and not when_archived:
                raise Refusal(say("This class is archived, so nothing in it can be changed."))
            try:
                with timezone.override(me.classroom.zone):
                    return view(request, me, **arguments)
            except CourseError as error:
                reason = say("This level is broken. Please tell your teacher.")
                raise Refusal(reason, 503, detail=str(error) if me.is_staff else "") from None

        return guarded

    return decorate


staff_required = member_required(Member.Role.ASSISTANT)
teacher_required = member_required(Member.Role.TEACHER)
teacher_even_when_archived = member_required(Member.Role.TEACHER, when_archived=True)
# For any member. The view must see to exams itself, as beginning a `Visit` does.
open_during_exams = member_required(checks_exams=True)


def refuse_during_exams(request: HttpRequest, apart_from: Assignment | None = None) -> None:
    """While a student has an exam running, nothing else is open to them, in any class."""
    running = exams.running_for(user_of(request), arrival_of(request))
    if running and apart_from not in running:
        reason = say("This is closed to you until {exam} is over.", exam=running[0].title)
        raise Refusal(reason, link=(running[0].title, running[0].get_absolute_url()))
