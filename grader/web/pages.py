"""What views answer with: pages in the request's language, questions, refusals and downloads."""

import re
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.functional import lazy
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme

from grader.errors import GraderError
from grader.text import Language, Text, error_text, printable, say


def language() -> Language:
    return "zh" if translation.get_language() == "zh-hans" else "en"


def words(text: Text) -> Any:
    """For labels and messages that Django holds on to before a request's language is known."""
    return lazy(lambda: text.to(language()), str)()


def error_words(error: GraderError) -> str:
    return error_text(error).to(language())


def is_from_a_script(request: HttpRequest) -> bool:
    return "X-CSRFToken" in request.headers


def fragment(request: HttpRequest, template: str, **values: object) -> str:
    return render_to_string(f"web/{template}.html", values, request, using=language())


def page(request: HttpRequest, template: str, **values: object) -> HttpResponse:
    return HttpResponse(fragment(request, template, **values))


def question(
    request: HttpRequest, title: Text, consequences: Sequence[Text], button: Text, **values: object
) -> HttpResponse:
    """Asks before something is removed or cannot be undone. A yes posts to the same address."""
    return page(request, "question", title=title, lines=consequences, button=button, **values)


def tell(request: HttpRequest, text: Text) -> None:
    """On the next page that they see."""
    messages.info(request, text.to(language()))


def next_page(request: HttpRequest) -> str:
    """Where `?next=` asks to go afterwards, if that is on this site."""
    onward = request.GET.get("next", "")
    return (
        onward if onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None) else ""
    )


def site_address(request: HttpRequest, path: str = "") -> str:
    return (settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")) + path


def file_name(text: str) -> str:
    """One that Windows can save, and that names no folder."""
    name = re.sub(r'[\\/:*?"<>|\s]+', " ", printable(text)).strip(" .") or "_"
    return name if len(name) <= 150 else f"{name[:120]}…{name[-20:]}"  # which keeps the suffix


def download(name: str, data: bytes) -> HttpResponse:
    disposition = content_disposition_header(True, name)
    return HttpResponse(
        data, "application/octet-stream", headers={"Content-Disposition": disposition}
    )


class Refusal(Exception):
    """Raise it in a view, to say why something cannot be done and what to do."""

    def __init__(
        self,
        reason: Text,
        status: int = 403,
        advice: Text | None = None,
        detail: str = "",
        link: tuple[Text | str, str] | None = None,
    ) -> None:
        self.reason, self.status, self.advice = reason, status, advice
        self.detail, self.link = detail, link

    def response(self, request: HttpRequest) -> HttpResponse:
        if is_from_a_script(request):
            text = " ".join(x.to(language()) for x in (self.reason, self.advice) if x)
            return JsonResponse({"error": text}, status=self.status)
        # The page reads nothing from the database, which may be what is wrong.
        html = render_to_string("web/refusal.html", {"refusal": self}, using=language())
        return HttpResponse(html, status=self.status)


def too_large() -> Refusal:
    return Refusal(
        say("That is too large: the limit is {limit} MB.", limit=settings.MAX_REQUEST_BYTES >> 20),
        413,
        say("Nothing was saved. Go back, and send less: compress it, or leave out pictures."),
    )
