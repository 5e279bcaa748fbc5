from django.http import HttpRequest, HttpResponse

from grader.text import say
from grader.web.pages import page


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(request, "message", 403, title=say("You cannot open this."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(request, "message", 404, title=say("There is nothing here."))


def expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    return page(request, "message", 403, title=say("That page had expired. Go back and reload it."))
