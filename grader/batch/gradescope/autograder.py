"""Grading one submission on Gradescope, and writing its results.json."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
import msgspec

from grader.batch.class_run import Plan, run_class
from grader.batch.gradescope.attempts import Count, History, read_history
from grader.batch.gradescope.settings import FILE_NAME, Settings
from grader.course.course import Course
from grader.errors import GraderError
from grader.judge.result import Result
from grader.judge.run import Options
from grader.report import terminal
from grader.report.view import view_of
from grader.text import Language, Text, joined, say

Json = dict[str, Any]

# These teach nothing about the hidden cases, so they use up no attempt.
_NOT_GRADED = ("invalid", "unattempted")


def run_autograder(root: Path) -> None:
    """Writes nothing if we fail: Gradescope then reports that, and records no zero."""
    settings = msgspec.json.decode((root / "source" / FILE_NAME).read_bytes(), type=Settings)
    history = History(0, 0.0, [])
    if settings.attempts:
        history = read_history(root / "submission_metadata.json")
    if settings.attempts and history.used >= settings.attempts:
        report = _earlier_report(settings, history)
    else:
        report = _new_report(settings, history, _grade(root, settings))
    (root / "results" / "results.json").write_text(json.dumps(report, indent=2))


def _grade(root: Path, settings: Settings) -> list[Result]:
    course = Course(root / "source" / "course")
    settings.fit_in_memory(course.exercises.values())
    plan = Plan(
        [root / "submission"],
        course.root,
        list(course.exercises),
        language=settings.language,
        options=Options(hidden_detail=False),
        one_student=True,
        counterexamples=True,
    )
    results = run_class(plan, course).results
    for error in filter(None, (result.error for result in results)):
        raise GraderError(error)
    return results


def _new_report(settings: Settings, history: History, results: Sequence[Result]) -> Json:
    ungraded = [each.exercise or each.file for each in results if each.verdict in _NOT_GRADED]
    is_free = len(ungraded) == len(results)
    count = Count(history.used + (not is_free), is_free)
    notes = []
    if settings.hold_results and ungraded:  # or a wrong upload would come to light too late
        notes.append(say("No answer could be graded for: {levels}", levels=", ".join(ungraded)))
    if settings.attempts:
        if is_free:
            notes.append(say("Nothing could be graded, so this submission used no attempt."))
        used, limit = count.attempts_used, settings.attempts
        notes.append(say("Attempts used: {used} of {limit}.", used=used, limit=limit))
    score = round(sum(result.score or 0 for result in results), 2)
    tests = [_test(result, settings.language) for result in results]
    return _report(settings, score, tests, notes, count)


def _earlier_report(settings: Settings, history: History) -> Json:
    note = say(
        "You have no attempts left (the limit is {limit}), so this submission was not graded. "
        "The result of your last attempt stands.",
        limit=settings.attempts,
    )
    # Gradescope holds a total back only if some test is held, so there must be one.
    name = say("Your last attempt").to(settings.language)
    tests = history.tests or [{"name": name, "score": history.score}]
    return _report(settings, history.score, tests, [note], Count(history.used))


def _test(result: Result, language: Language) -> Json:
    view = view_of(result, language)
    return {
        "name": f"{view.exercise}: {view.title}",
        "score": view.score,
        "max_score": view.max_score,
        "status": "passed" if view.verdict == "passed" else "failed",
        "output": click.unstyle(terminal.render([view], language)),
    }


def _report(
    settings: Settings, score: float, tests: list[Json], notes: list[Text], count: Count
) -> Json:
    if settings.hold_results:
        notes = [*notes, say("Your results will be shown after the due date.")]
    shown = {
        "output_format": "text",
        "name_format": "text",
        "visibility": "after_due_date" if settings.hold_results else "visible",
    }
    report = {
        "score": score,
        "output": joined(notes, "\n").to(settings.language),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": [test | shown for test in tests],
    }
    # With no limit the history was not read, so the count would mislead a limit set later.
    return report | {"extra_data": count.as_extra_data()} if settings.attempts else report
