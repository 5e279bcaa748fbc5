"""Phrases that the text and HTML reports share."""

import re
from functools import lru_cache

from grader.report.view import CaseView, CounterexampleView, DetailView, ResultView
from grader.text import Language, Text, printable, say


def verdict_words(view: ResultView) -> Text:
    if view.samples_only and view.verdict == "passed":  # which must not read as "passed"
        judged = view.cases and all(case.verdict == "passed" for case in view.cases)
        if view.is_quiz:
            return say("answered")
        return say("samples OK") if judged else say("samples ran")
    return {
        "passed": say("passed"),
        "failed": say("failed"),
        "unattempted": say("unattempted"),
        "invalid": say("invalid"),
        "waiting": say("marked by the teacher")
        if view.score is not None
        else say("not marked yet"),
        "grader-error": say("grader-error"),
    }[view.verdict]


def score_words(view: ResultView) -> str:
    return "" if view.score is None else f"{view.score:g}/{view.max_score:g}"


def missing_library(library: str, count: int) -> Text:
    return say(
        "Not installed: {library}, which {count} of the answers import. If it is a library that "
        "they may use, install it and grade again.",
        library=printable(library),
        count=count,
    )


def group_title(group: list[CaseView]) -> Text:
    return _title(tuple(case.title for case in group), group[0].hidden)


@lru_cache(maxsize=4096)  # the same few for a whole class
def _title(titles: tuple[str, ...], hidden: bool) -> Text:
    names = _without_repeats(titles)
    return say("hidden {names}", names=names) if hidden else say("sample {names}", names=names)


def _without_repeats(titles: tuple[str, ...]) -> str:
    """ "points 1", "points 3" as "points 1, 3"."""
    numbers: dict[str, list[str]] = {}
    for title in titles:
        numbered = re.fullmatch(r"(.+) (\d+)", title)
        stem, number = numbered.groups() if numbered else (title, "")
        numbers.setdefault(stem, []).append(number)
    return ", ".join(
        '"' + f"{stem} {', '.join(filter(None, each))}".strip() + '"'
        for stem, each in numbers.items()
    )


def passed_counts(view: ResultView) -> list[tuple[Text, bool]]:
    """How many samples and hidden cases passed, and whether that is all of them."""
    counts = []
    for hidden in (False, True):
        cases = [case for case in view.cases if case.hidden == hidden]
        cases = [x for x in cases if x.verdict != "skipped" or view.verdict != "passed"]  # unjudged
        passed, total = sum(case.verdict == "passed" for case in cases), len(cases)
        if total and view.is_quiz:
            words = (
                say("right answers: {passed} of {total}", passed=passed, total=total)
                if hidden
                else say("questions answered: {passed} of {total}", passed=passed, total=total)
            )
            counts.append((words, passed == total))
        elif total:
            words = (
                say("hidden cases: {passed} of {total} right", passed=passed, total=total)
                if hidden
                else say("samples: {passed} of {total} right", passed=passed, total=total)
            )
            counts.append((words, passed == total))
    return counts


def detail_rows(detail: DetailView, language: Language) -> list[tuple[str, str]]:
    rows = (
        (say("paste and run"), detail.snippet)
        if isinstance(detail, CounterexampleView)
        else (say("input"), detail.input),
        (say("for example") if detail.is_example else say("expected"), detail.expected),
        (
            say("actual, in call {number}", number=detail.call) if detail.call else say("actual"),
            detail.actual,
        ),
        (say("printed"), detail.printed),
        (say("traceback"), detail.traceback),
    )
    return [(label.to(language), text.rstrip("\n")) for label, text in rows if text]
