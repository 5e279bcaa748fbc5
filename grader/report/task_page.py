"""A level's task page: the author's Markdown, then its samples and rules from the spec."""

import re
import string
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin
from msgspec import UNSET

from grader.course.cases import sample_cases
from grader.course.exercise import Exercise
from grader.judge.show import show_input
from grader.text import Language, Text, as_text, say
from grader.values.show import show

_CODE_OR_FORMULA = re.compile(r"(?s)(```.*?```|`[^`\n]*`)|\$\$(.+?)\$\$|\$([^$\n]+)\$")


def markdown(exercise: Exercise, language: Language) -> str:
    """Formulas are LaTeX between dollar signs."""
    body = re.sub(r"\A\s*# .*\n", "", exercise.task(language)).strip()
    generated = (*_questions(exercise), *_samples(exercise), *_rules(exercise))
    parts = [f"# {exercise.title.to(language)}", body, *(part.to(language) for part in generated)]
    return "\n\n".join(filter(None, parts)) + "\n"


def as_html(text: str) -> Markup:
    """Formulas become MathML, which browsers draw with no script and no download."""
    from latex2mathml.converter import convert

    def formula(latex: str, options: dict[str, bool]) -> str:
        return str(convert(latex, display="block" if options["display_mode"] else "inline"))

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


def _heading(words: Text) -> Text:
    return Text(f"### {words.en}", f"### {words.zh}")


def _questions(exercise: Exercise) -> Iterator[Text]:
    for number, question in enumerate(exercise.spec.questions, 1):
        yield _heading(say("Question {number}", number=number))
        yield as_text(question.text)
        for letter, option in zip(string.ascii_uppercase, question.options, strict=False):
            yield say("- **{letter}.** {option}", letter=letter, option=as_text(option))


def _samples(exercise: Exercise) -> Iterator[Text]:
    for case in sample_cases(exercise):
        yield _heading(say("Sample: {name}", name=case.title))
        is_program = not case.script
        fence = "```text\n{}\n```" if is_program else "```python\n{}\n```"
        yield Text(fence.format(show_input(case, 6000, exact=True).rstrip()))
        if case.expect is not UNSET and not case.draws:
            several = case.check or exercise.spec.private_check
            yield say("One right result:") if several else say("Result:")
            yield Text(fence.format(str(case.expect).rstrip() if is_program else show(case.expect)))


def _rules(exercise: Exercise) -> Iterator[Text]:
    spec = exercise.spec
    if spec.kind == "choice":
        return
    yield _heading(say("Rules"))
    yield say("Count on no libraries but Python's own, NumPy, SciPy and scikit-learn.")
    if spec.forbid:
        yield say("Do not use: {names}.", names=", ".join(f"`{name}`" for name in spec.forbid))
    if spec.locked:
        yield say("Do not change: {names}.", names=", ".join(f"`{name}`" for name in spec.locked))
    yield say(
        "Each case may take {seconds:g} s of processor time and {megabytes} MB of memory.",
        seconds=spec.limits.seconds,
        megabytes=spec.limits.memory_mb,
    )
