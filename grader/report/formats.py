"""The report formats by name. A renderer is imported only when it is asked for."""

from collections.abc import Sequence
from importlib import import_module

import msgspec

from grader.report.view import ResultView
from grader.text import Language

SCHEMA = 1
SUFFIXES = {"text": ".txt", "json": ".json", "html": ".html", "junit": ".xml"}
_RENDERERS = {"text": "terminal", "html": "pages", "junit": "junit"}


def render(format: str, views: Sequence[ResultView], language: Language, **extra: object) -> str:
    """`extra` adds fields to the JSON."""
    if format == "json":
        return as_json({"schema": SCHEMA, "results": views, **extra})
    return str(import_module(f"grader.report.{_RENDERERS[format]}").render(views, language))


def as_json(data: object) -> str:
    return msgspec.json.format(msgspec.json.encode(data), indent=2).decode() + "\n"
