"""Rendering our Jinja2 templates for a request, in its language."""

from datetime import datetime
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.functional import lazy

from grader.errors import GraderError
from grader.gradebook.columns import column_of
from grader.report.pages import render_page
from grader.text import Language, Text, error_text


def language() -> Language:
    return "zh" if translation.get_language() == "zh-hans" else "en"


def words(text: Text) -> Any:
    """For labels and messages that Django holds on to before a request's language is known."""
    return lazy(lambda: text.to(language()), str)()


def error_words(error: GraderError) -> str:
    return error_text(error).to(language())


def when(moment: datetime) -> str:
    """In the class's time zone, and saying so."""
    local = timezone.localtime(moment)
    offset = f"{local:%z}"
    return (
        f"{local:%Y-%m-%d %H:%M} UTC{offset[0]}{int(offset[1:3])}"
        + f":{offset[3:]}".removesuffix(":00")
    )


def number(value: float | None) -> str:
    return "" if value is None else f"{value:.10g}"


def fragment(request: HttpRequest, template: str, **values: object) -> str:
    return render_page(
        f"web/{template}.html",
        language(),
        request=request,
        url=lambda name, *args: reverse(name, args=args),
        csrf=lambda: get_token(request),
        notices=lambda: messages.get_messages(request),
        when=when,
        number=number,
        column_of=column_of,
        **{"seat": None, **values},
    )


def page(request: HttpRequest, template: str, status: int = 200, **values: object) -> HttpResponse:
    return HttpResponse(fragment(request, template, **values), status=status)


def refusal(reason: Text, status: int) -> JsonResponse:
    return JsonResponse({"error": reason.to(language())}, status=status)


def tell(request: HttpRequest, text: Text) -> None:
    messages.info(request, text.to(language()))


def download(name: str, data: bytes) -> HttpResponse:
    disposition = f'attachment; filename="{name}"'
    kind = "application/octet-stream"
    return HttpResponse(data, kind, headers={"Content-Disposition": disposition})
