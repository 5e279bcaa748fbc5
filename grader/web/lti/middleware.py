"""What every request needs once a platform is connected."""

from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from grader.web.middleware import Respond
from grader.web.models import CourseLink, Platform, User

FRAMED = "framed"  # a cookie, and the start of the others' names wherever it is set


def allow_platforms_frames(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        policy = response.get("Content-Security-Policy", "")
        if "json" not in response.get("Content-Type", ""):
            with suppress(DatabaseError):  # the page may be about that
                origins = sorted({x for each in Platform.objects.all() for x in each.origins})
                response["Content-Security-Policy"] = allowing(policy, "frame-ancestors", origins)
        return response

    return middleware


def allowing(policy: str, directive: str, origins: list[str]) -> str:
    if not origins:
        return policy
    policy = policy.replace(f"{directive} 'none'", directive)
    return policy.replace(directive, " ".join((directive, *origins)))


def cookies_in_frames(respond: Respond) -> Respond:
    """In another site's frame, a browser keeps only cookies that are partitioned by that site.

    They have names of their own, so that they cannot be mixed up with those of an ordinary tab.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        has_other_session = settings.SESSION_COOKIE_NAME in request.COOKIES
        if is_framed := FRAMED in request.COOKIES:
            own = {x: value for x, value in request.COOKIES.items() if x.startswith(FRAMED)}
            request.COOKIES = {x.removeprefix(f"{FRAMED}_"): value for x, value in own.items()}
        response = respond(request)
        if is_framed or FRAMED in response.cookies:
            for name, cookie in response.cookies.items():
                new_name = name if name == FRAMED else f"{FRAMED}_{name}"
                cookie.set(new_name, cookie.value, cookie.coded_value)
                # Python's cookies know `Partitioned` only from 3.14.
                cookie.update({"samesite": "None; Partitioned", "secure": "yes"})
        if is_framed and has_other_session:
            # The platform is on our own site, so that session would come back after a logout.
            ended = HttpResponse()
            ended.delete_cookie(settings.SESSION_COOKIE_NAME)
            response.cookies["ordinary"] = ended.cookies[settings.SESSION_COOKIE_NAME]
        return response

    return middleware


def notice_changes(respond: Respond) -> Respond:
    """Any form that was acted on may have changed a mark in one of its sender's classes."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        has_acted = request.method == "POST" and response.status_code == 302
        if has_acted and isinstance(user := request.user, User):
            courses = CourseLink.objects.all()
            if not user.is_administrator:
                courses = courses.filter(classroom__members__user=user)
            with suppress(DatabaseError):  # then the next regular look finds it
                courses.expect_changes()
        return response

    return middleware
