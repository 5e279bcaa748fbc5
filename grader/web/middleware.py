"""What is done for every request."""

import time
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from grader.text import say
from grader.web.accounts import account_key
from grader.web.models import User
from grader.web.pages import Refusal, is_from_a_script, too_large

Respond = Callable[[HttpRequest], HttpResponse]

ARRIVED = "blockgrade.arrived"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)


def arrival_of(request: HttpRequest) -> float:
    """Our server notes when the last byte came. Under any other, it is when we first ask."""
    return float(request.META.setdefault(ARRIVED, time.time()))


def strict_headers(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        response["Cache-Control"] = "no-store"  # the next student may sit at the same computer
        return response

    return middleware


class RefusalMiddleware(MiddlewareMixin):
    """Shows a view's `Refusal`, and refuses an oversized request before anything reads it."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        size = request.META.get("CONTENT_LENGTH") or "0"
        is_too_large = size.isdigit() and int(size) > settings.MAX_REQUEST_BYTES
        return too_large().response(request) if is_too_large else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return error.response(request) if isinstance(error, Refusal) else None


class LoginMiddleware(LoginRequiredMiddleware):
    """A page's script is told to log in again, and is never let act for somebody else."""

    def process_view(self, request: HttpRequest, view: Any, *arguments: Any) -> Any:
        elsewhere = super().process_view(request, view, *arguments)
        wanted, user = request.headers.get("X-Account"), request.user
        is_another = wanted and isinstance(user, User) and wanted != account_key(user)
        if is_from_a_script(request) and (elsewhere or is_another):
            return Refusal(say("You are logged out."), 401).response(request)
        return elsewhere


class TemporaryPasswordMiddleware(MiddlewareMixin):
    """A temporary password opens only the page that changes it."""

    def process_view(self, request: HttpRequest, view: object, *_: object) -> HttpResponse | None:
        is_public = not getattr(view, "login_required", True)
        if is_public or not getattr(request.user, "must_change_password", False):
            return None
        is_there = request.resolver_match and request.resolver_match.url_name == "password"
        return None if is_there else redirect("password")
