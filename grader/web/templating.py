"""The Jinja2 environments of the site, one for each language. See `TEMPLATES` in the settings."""

from datetime import datetime
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.urls import reverse
from django.utils import timezone
from jinja2 import Environment

from grader.report.pages import new_environment
from grader.report.task_page import as_html
from grader.text import Language, as_text
from grader.web import attachments
from grader.web.accounts import account_key
from grader.web.terms import moment


def environment(language: Language, **_: Any) -> Environment:
    templates = new_environment(language)
    templates.globals.update(
        url=lambda name, *args: reverse(name, args=args),
        notices=messages.get_messages,
        when=when,
        number=number,
        max_request_bytes=settings.MAX_REQUEST_BYTES,
        preview_of=attachments.preview_of,
        text_of=attachments.text_of,
        as_text=as_text,
        markdown=lambda words: as_html(as_text(words).to(language)),
        account_key=account_key,
        me=None,  # outside a class
    )
    return templates


def when(time: datetime | float, with_zone: bool = True) -> str:
    """In the class's time zone, and saying so."""
    local = timezone.localtime(time if isinstance(time, datetime) else moment(time))
    offset = f"{local:%z}"
    zone = f" UTC{offset[0]}{int(offset[1:3])}:{offset[3:]}".removesuffix(":00")
    return f"{local:%Y-%m-%d %H:%M}{zone if with_zone else ''}"


def number(value: float | None) -> str:
    return "" if value is None else f"{round(value, 2):.10g}"
