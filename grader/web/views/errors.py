"""The pages for what goes wrong. Each says what to do."""

import errno
import sys

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from grader.text import say
from grader.web import pages
from grader.web.pages import Refusal

_POSTGRES_DISK_FULL = "53100"


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        return too_large(request)
    advice = say("Check the address, or go back and reload the page.")
    return Refusal(say("The server cannot make sense of that request."), 400, advice).response(
        request
    )


@login_not_required
@csrf_exempt
def too_large(request: HttpRequest) -> HttpResponse:
    """It has an address too, for a proxy to show in place of its own page."""
    return pages.too_large().response(request)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return Refusal(say("This is not open to you.")).response(request)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return Refusal(say("There is nothing here."), 404).response(request)


def expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    status = 401 if pages.is_from_a_script(request) else 403  # the script will log in again
    return Refusal(say("That page had expired. Go back and reload it."), status).response(request)


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if _is_disk_full(error):
        advice = say(
            "Nothing was saved. Keep a copy of your work, "
            "and ask whoever runs the server to make room."
        )
        return Refusal(say("The server's disk is full."), 507, advice).response(request)
    if isinstance(error, OperationalError | InterfaceError):
        advice = say(
            "Nothing was saved. Try again in a minute. If it goes on, tell whoever runs the "
            "server: another program may be holding the database, or it may be down."
        )
        return Refusal(say("The database is busy, or cannot be reached."), 503, advice).response(
            request
        )
    advice = say("Try again. If it goes on, tell whoever runs the server: its log has the cause.")
    return Refusal(say("Something went wrong on the server."), 500, advice).response(request)


def _is_disk_full(error: BaseException | None) -> bool:
    """Also if it is only what caused the error, as when a session cannot be saved."""
    return error is not None and (
        getattr(error, "errno", None) == errno.ENOSPC
        or getattr(error, "sqlite_errorname", None) == "SQLITE_FULL"
        or getattr(error, "sqlstate", None) == _POSTGRES_DISK_FULL
        or _is_disk_full(error.__cause__ or error.__context__)
    )
