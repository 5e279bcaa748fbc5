"""A result as one reader may see it. This is the one place where hidden detail is removed.

A student's view of a hidden case is built from its title, score, verdict and stage alone. The last
two come from short fixed lists, so nothing that student code wrote can pass through.
"""

import base64
import re
from collections.abc import Iterable
from functools import cache

from msgspec import Struct
from msgspec.structs import asdict, replace

from grader.judge.result import (
    CaseResult,
    CaseVerdict,
    Counterexample,
    Detail,
    Drawing,
    Result,
    Verdict,
)
from grader.judge.scoring import short_of
from grader.text import Language, Text, joined, printable, say
from grader.values.wrong import Stage


class DetailView(Struct):
    input: str
    expected: str
    is_example: bool
    actual: str
    call: int | None
    printed: str
    traceback: str


class CaseView(Struct, omit_defaults=True):
    name: str  # the same in every language
    title: str
    hidden: bool
    verdict: CaseVerdict
    message: str
    score: float
    max_score: float
    stage: Stage | None = None
    detail: DetailView | None = None
    seconds: float | None = None
    figures: list[str] = []  # PNG in base64
    line: int | None = None


class CounterexampleView(DetailView):
    message: str
    snippet: str
    rows: int
    own_input: str


class ResultView(Struct):
    student: str
    file: str
    exercise: str | None
    title: str
    verdict: Verdict
    score: float | None
    max_score: float
    samples_only: bool
    is_quiz: bool
    notes: list[str]
    cases: list[CaseView]
    diagnosis: str | None
    counterexample: CounterexampleView | None
    picture: Drawing | None
    right_picture: Drawing | None
    line: int | None  # of the student's file, where Python could not read it or first raised
    submission_hash: str
    exercise_hash: str
    sandbox: str
    python: str
    numpy: str
    automatic_score: float | None  # differs from `score` after an override or a late penalty


def view_of(result: Result, language: Language, reveal: bool = False) -> ResultView:
    """`reveal` gives the instructor's view."""
    notes = [printable(note.to(language)) for note in result.notes]
    if reveal and result.error:
        notes.append(printable(result.error))
    if reveal:
        notes += map(printable, result.feedback_errors)
    made, cases = result.provenance, [_case_view(x, language, reveal) for x in result.cases]
    return ResultView(
        student=printable(result.student),
        file=printable(result.file),
        exercise=result.exercise,
        title=result.title.to(language),
        verdict=result.verdict,
        score=result.score,
        max_score=result.max_score,
        samples_only=result.samples_only,
        is_quiz=result.is_quiz,
        notes=notes,
        cases=cases,
        diagnosis=printable(result.diagnosis.to(language)) if result.diagnosis else None,
        counterexample=_counterexample_view(result.counterexample, language),
        picture=result.picture,
        right_picture=result.right_picture,
        line=result.line or next((each.line for each in cases if each.line), None),
        submission_hash=made.submission_hash,
        exercise_hash=made.exercise_hash,
        sandbox=made.sandbox,
        python=made.python,
        numpy=made.numpy,
        automatic_score=result.automatic_score
        if result.overridden
        else result.automatic_score or result.score,
    )


def withheld(result: Result) -> Result:
    """For an exam: only what running the samples would show, and no explanation of that."""
    bare = replace(result, diagnosis=None, counterexample=None, picture=None, right_picture=None)
    if result.samples_only or result.verdict not in ("passed", "failed"):
        return bare
    samples = [replace(case, points=0.0) for case in result.cases if not case.hidden]
    is_right = all(case.verdict == "passed" for case in samples)
    return replace(
        bare,
        verdict="passed" if is_right else "failed",
        score=None,
        samples_only=True,
        cases=samples,
        notes=[],  # some are given only when a hidden case has failed
    )


def _counterexample_view(
    found: Counterexample | None, language: Language
) -> CounterexampleView | None:
    if found is None:
        return None
    return CounterexampleView(
        **asdict(detail_view(found.detail, language)),
        message=printable(found.message.to(language)),
        snippet=printable(found.snippet),
        rows=found.rows,
        own_input=found.own_input,
    )


def _case_view(case: CaseResult, language: Language, reveal: bool) -> CaseView:
    view = CaseView(
        name=case.title.to("en"),
        title=case.title.to(language),
        hidden=case.hidden,
        verdict=case.verdict,
        message=bare_message(case.verdict, case.stage).to(language),
        score=round(case.points, 2)
        if case.verdict == "passed"
        else short_of(case.points, case.earned),
        max_score=round(case.points, 2),
        stage=case.stage,
    )
    credit = Text()
    if case.verdict != "passed" and view.score:
        credit = say(
            "partly right: it earns {score:g} of {points:g} points",
            score=view.score,
            points=view.max_score,
        )
        view.message = credit.to(language)
    if case.hidden and not reveal:
        return view
    view.message = printable(joined([case.message, credit], "\n").to(language))
    view.detail = detail_view(case.detail, language) if case.detail else None
    view.line = case.line
    view.figures = [base64.b64encode(picture).decode() for picture in case.figures]
    if reveal:
        view.seconds = case.seconds
        if case.check_error:
            view.message += printable(f"\n(the check raised {case.check_error})")
    return view


def detail_view(detail: Detail, language: Language) -> DetailView:
    return DetailView(
        input=printable(detail.input),
        expected=printable(detail.expected),
        is_example=detail.is_example,
        actual=printable(detail.actual),
        call=detail.call,
        printed=printable(detail.printed),
        traceback=printable(detail.traceback.to(language)),
    )


@cache
def bare_message(verdict: CaseVerdict, stage: Stage | None) -> Text:
    """All that is said of a hidden case."""
    messages = {
        "passed": Text(),
        "nothing": say("there was no result"),
        "type": say("the result has the wrong type"),
        "shape": say("the result has the wrong shape"),
        "values": say("the result has wrong values"),
        "exception": say("the code raised an exception"),
        "timeout": say("the code ran out of time"),
        "memory": say("the code ran out of memory"),
        "crashed": say("the program ended without giving a result{how}", how=""),
        "forbidden": say("the code uses something that this level forbids"),
        "skipped": say("not run: too many cases ran out of time"),
    }
    return messages[stage or "values" if verdict == "wrong" else verdict]


def grouped(cases: Iterable[CaseView]) -> list[list[CaseView]]:
    """Cases that ended in the same way, together, so that it is told once."""
    groups: dict[object, list[CaseView]] = {}
    for case in cases:
        traceback = case.detail.traceback if case.detail else None
        # "(4,), got (4, 1)" and "(2,), got (2, 1)" are one mistake.
        message = re.sub(r"\d+", "", case.message) if case.stage == "shape" else case.message
        groups.setdefault((case.hidden, case.verdict, message, traceback), []).append(case)
    return list(groups.values())
