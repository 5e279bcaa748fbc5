from django.http import HttpRequest, HttpResponse

from grader.text import Text, say
from grader.web.pages import page, refusal


def _error(request: HttpRequest, status: int, reason: Text) -> HttpResponse:
    if "X-CSRFToken" in request.headers:  # the level page's script is asking
        return refusal(reason, status)
    return page(request, "message", status, title=reason)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, 403, say("This is not open to you."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, 404, say("There is nothing here."))


def expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    return page(request, "message", 403, title=say("That page had expired. Go back and reload it."))
