"""A level's task page: the author's Markdown, then its samples and rules from the spec."""

import re

from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

from grader.course.exercise import Exercise
from grader.text import Language

_CODE_OR_FORMULA = re.compile(r"(?s)(```.*?```|`[^`\n]*`)|\$\$(.+?)\$\$|\$([^$\n]+)\$")


def markdown(exercise: Exercise, language: Language, whole: bool = True) -> str:
    """Formulas are LaTeX between dollar signs. Unless `whole`, it has only the author's text."""
    body = re.sub(r"\A\s*# .*\n", "", exercise.task(language)).strip()
    generated = exercise.kind.task_page_parts() if whole else ()
    parts = [f"# {exercise.title.to(language)}", body, *(part.to(language) for part in generated)]
    return "\n\n".join(filter(None, parts)) + "\n"


def as_html(text: str) -> Markup:
    from grader.report import formula_pictures

    def formula(latex: str, options: dict[str, bool]) -> str:
        return formula_pictures.as_html(latex, options["display_mode"])

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    return Markup(parser.use(dollarmath_plugin, renderer=formula, allow_labels=False).render(text))


def as_page(exercise: Exercise, language: Language) -> str:
    from grader.report.pages import render_page

    body = as_html(markdown(exercise, language))
    return render_page("task.html", language, title=exercise.title, body=body)


def print_to_terminal(text: str) -> None:
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console()
    console.print(
        Markdown(for_terminal(text), code_theme="ansi_dark"), width=min(console.width, 100)
    )


def for_terminal(text: str) -> str:
    """The same Markdown, with its formulas spelt in Unicode."""
    from grader.report.formulas import as_unicode

    def spelt(found: re.Match[str]) -> str:
        if found[1]:
            return found[1]
        if found[2]:
            return f"\n```text\n{as_unicode(found[2])}\n```\n"
        return re.sub(r"([\\`*_|<\[\]])", r"\\\1", as_unicode(found[3]))

    return _CODE_OR_FORMULA.sub(spelt, text)
