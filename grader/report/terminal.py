"""The text report. Its colours are ANSI codes, which `click.echo` drops where they are unwanted."""

from collections.abc import Iterator, Sequence

from click import style

from grader.report import wording
from grader.report.view import CaseView, CounterexampleView, DetailView, ResultView, grouped
from grader.text import Language, say, width_of

MAX_SNIPPET_CHARS = 3000
COLOURS = {
    "passed": "green",
    "failed": "red",
    "invalid": "red",
    "unattempted": "yellow",
    "waiting": "yellow",
    "grader-error": "magenta",
}


def render(views: Sequence[ResultView], language: Language) -> str:
    named = len({(view.student, view.file) for view in views}) > 1
    return "\n\n".join("\n".join(_result(view, language, named)) for view in views) + "\n"


def _result(view: ResultView, language: Language, named: bool) -> Iterator[str]:
    verdict = wording.verdict_words(view).to(language)
    file = (view.file or view.student).replace("\n", "\\n")
    heading = (
        style(view.exercise or file, bold=True),
        style(verdict, fg=COLOURS[view.verdict], bold=True),
        wording.score_words(view),
        style(file, dim=True) if named and view.exercise else "",
    )
    yield "  ".join(filter(None, heading))
    for group in grouped(view.cases):
        if group[0].verdict != "passed":
            yield from _failure(group, language)
    if view.verdict == "passed":
        for case in view.cases:
            if case.detail and case.detail.printed:
                yield f"  {style('✓', fg='green')} {wording.group_title([case]).to(language)}"
                yield from _rows(wording.detail_rows(case.detail, language)[-1:])
    for words, complete in wording.passed_counts(view):
        yield f"  {style('✓', fg='green') if complete else '·'} {words.to(language)}"
    for note in view.notes:
        yield from _hanging(f"  {style('!', fg='yellow')} ", note)
    if view.diagnosis:
        yield from _hanging(f"  {style('→', fg='cyan')} ", style(view.diagnosis, bold=True))
    if view.counterexample:
        yield from _counterexample(view.counterexample, language)


def _failure(group: list[CaseView], language: Language) -> Iterator[str]:
    first = group[0]
    mark = style("-", fg="yellow") if first.verdict == "skipped" else style("✗", fg="red")
    yield from _hanging(f"  {mark} {wording.group_title(group).to(language)}: ", first.message)
    if first.detail:
        yield from _detail(first.detail, language)


def _counterexample(found: CounterexampleView, language: Language) -> Iterator[str]:
    words = say("Here is a new input on which it fails: {message}", message=found.message)
    yield from _hanging(f"  {style('→', fg='cyan')} ", words.to(language))
    (label, snippet), *rest = wording.detail_rows(found, language)
    if len(snippet) > MAX_SNIPPET_CHARS:
        snippet = say("It is long: see the report with --format html.").to(language)
    yield from _rows(rest)
    # In column 0, so that it can be pasted as it stands. No part of it is the student's.
    yield from ("", style(f"# {label}", dim=True), snippet, "")


def _detail(detail: DetailView, language: Language) -> Iterator[str]:
    return _rows(wording.detail_rows(detail, language))


def _rows(rows: list[tuple[str, str]]) -> Iterator[str]:
    width = max((width_of(label) for label, _ in rows), default=0) + 2
    for label, text in rows:
        head = "      " + style(label, dim=True) + " " * (width - width_of(label))
        yield from _hanging(head, text, 6 + width)


def _hanging(head: str, text: str, indent: int = 4) -> Iterator[str]:
    """Later lines are indented, so that a student's text cannot pose as a heading."""
    first, *rest = text.split("\n")
    yield head + first
    yield from (" " * indent + line for line in rest)
