"""HTML from the Jinja2 templates. Every page is self-contained, and every value is escaped."""

import re
from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from grader.report import wording
from grader.report.view import ResultView, grouped
from grader.resources import TEMPLATES
from grader.text import Language, Text, catalogue, printable


def new_environment(language: Language) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=["jinja2.ext.i18n"],
        finalize=lambda value: value.to(language) if isinstance(value, Text) else value,
    )
    templates.install_gettext_translations(catalogue(language), newstyle=True)  # type: ignore[attr-defined]
    templates.globals.update(language=language, wording=wording, grouped=grouped)
    templates.filters["printable"] = printable
    templates.filters["with_code"] = with_code
    return templates


def with_code(text: str) -> Markup:
    """What stands between backticks is set as code."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


environment = cache(new_environment)


def render_page(template: str, language: Language, **values: object) -> str:
    return environment(language).get_template(template).render(**values)


def render(views: Sequence[ResultView], language: Language) -> str:
    return render_page(
        "report.html",
        language,
        results=views,
        reader="",
        set_aside=[],
        total=None,
        is_in_doubt=False,
        code=[],
    )
