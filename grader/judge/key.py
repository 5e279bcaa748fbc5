"""An exercise's cases with their expected values, computed once and shown to be sound."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec import UNSET

from grader.course.author_code import blamed_on, file_of
from grader.course.cases import Case
from grader.course.exercise import Exercise
from grader.course.kinds.base import is_blank
from grader.errors import CourseError
from grader.judge import cache
from grader.judge.checks import check_outcome, find_fault
from grader.judge.rules import forbidden_use
from grader.judge.running import open_session, program_for, run_cases
from grader.judge.verdicts import judge_case
from grader.sandbox.child import Sandbox
from grader.sandbox.request import Outcome
from grader.sandbox.session import Session
from grader.submission.files import Submission
from grader.submission.lexer import code_only
from grader.submission.program import Program
from grader.submission.readings import Reading
from grader.submission.source import Unreadable
from grader.values.types import as_arrays
from grader.values.wrong import Wrong


@dataclass(frozen=True)
class AnswerKey:
    cases: list[Case]  # the samples first
    expected: list[Any]
    reference: Reading | None = None  # a workspace has none
    reference_seconds: float = 0.0  # on its slowest case
    drops_labels: bool = False  # the reference's tables stand for arrays
    reference_reads: frozenset[str] = frozenset()  # the names that its code uses more than once
    outcomes: Sequence[Outcome | None] = ()  # the reference's


def recalled_key(sandbox: Sandbox, exercise: Exercise) -> AnswerKey:
    """As an earlier run built it, if one has."""
    exercise.require_libraries()
    key: AnswerKey | None = cache.recall(exercise, "key")
    if key and _checks_still_accept(exercise, key):
        return key
    cache.keep(exercise, "key", key := build_key(sandbox, exercise))
    return key


def _checks_still_accept(exercise: Exercise, key: AnswerKey) -> bool:
    """An author's check may rely on something that their generator left in a global variable."""
    return not any(
        outcome and file_of(case.check) and find_fault(exercise, case, outcome, expected)
        for case, outcome, expected in zip(key.cases, key.outcomes, key.expected, strict=True)
    )


def build_key(sandbox: Sandbox, exercise: Exercise, samples_only: bool = False) -> AnswerKey:
    if not exercise.is_automatic:
        return AnswerKey([], [])
    exercise.require_libraries()

    def open_reference() -> Session:
        reading = authors_program(exercise, exercise.reference_path).readings[0]
        return open_session(sandbox, exercise, reading)

    is_workspace = samples_only and not exercise.reference_path.exists()
    with suppress(CourseError):  # its libraries load while the cases are drawn
        open_reference().prepare()
    cases = exercise.kind.cases(samples_only, None if is_workspace else open_reference)
    if is_workspace:
        return AnswerKey(cases, [case.expect for case in cases])
    if not cases and not samples_only:
        raise CourseError(exercise.spec_path, "has no samples, and there are no hidden cases")
    reference = authors_program(exercise, exercise.reference_path)
    try:
        key = _key_from(sandbox, exercise, cases, reference, reference.readings[0])
    except CourseError as as_it_stands:
        if not reference.readings[1:]:
            raise
        try:
            key = _key_from(sandbox, exercise, cases, reference, reference.readings[1])
        except CourseError:
            raise as_it_stands from None
    if not samples_only:
        _refuse_if_nothing_is_judged(exercise, key)
    return key


def authors_program(exercise: Exercise, path: Path) -> Program:
    try:
        program = program_for(exercise, Submission.read(path))
    except OSError as error:
        raise CourseError(path, f"cannot be read ({error.strerror})") from None
    except Unreadable as error:
        raise CourseError(path, str(error.message)) from None
    if not program.attempted:
        raise CourseError(path, "is no different from the stub")
    if offence := forbidden_use(program):
        raise CourseError(path, str(offence))
    return program


def _key_from(
    sandbox: Sandbox, exercise: Exercise, cases: list[Case], reference: Program, reading: Reading
) -> AnswerKey:
    with open_session(sandbox, exercise, reading) as session:
        outcomes = list(run_cases(session, exercise, cases))
    expected = [
        _expected(exercise, case, outcome, reference)
        for case, outcome in zip(cases, outcomes, strict=True)
    ]
    # A sample that expects a list where the reference gives a table says that labels do not count.
    drops_labels = any(
        as_arrays(case.expect) is case.expect and as_arrays(outcome.value) is not outcome.value
        for case, outcome in zip(cases, outcomes, strict=True)
        if case.expect is not UNSET and outcome
    )
    expected = list(map(as_arrays, expected)) if drops_labels else expected
    seconds = max((each.seconds for each in outcomes if each), default=0.0)
    words = Counter(re.findall(r"\w+", code_only(reference.code)))
    reads = frozenset(word for word, count in words.items() if count > 1)
    return AnswerKey(cases, expected, reading, seconds, drops_labels, reads, outcomes)


def _refuse_if_nothing_is_judged(exercise: Exercise, key: AnswerKey) -> None:
    if all(map(is_blank, key.expected)) and not any(
        x.check and x.judges_files_or_figures for x in key.cases
    ):
        raise CourseError(
            exercise.reference_path,
            "returns nothing on every case, so any answer would pass. If it prints, use "
            "`kind: program`; if it changes an argument, end `call` with that argument; if it "
            "writes or draws, set `output`, or have a check take `written` or `figures`",
        )


def _expected(exercise: Exercise, case: Case, outcome: Outcome | None, reference: Program) -> Any:
    label = f'{"case" if case.hidden else "sample"} "{case.name}"'
    if outcome is None or outcome.status != "returned":
        failure = judge_case(exercise, case, None, outcome, reference)
        where = f" (line {outcome.frames[-1].line})" if outcome and outcome.frames else ""
        raise CourseError(exercise.reference_path, f"fails {label}{where}: {failure.message}")
    expected = outcome.value if case.expect is UNSET else case.expect
    home = file_of(case.check) or exercise.spec_path
    with blamed_on(home, f"the check raised on the reference, in {label}: "):
        try:
            check_outcome(exercise, case, outcome, expected)
        except Wrong as wrong:
            raise CourseError(exercise.reference_path, f"fails {label}: {wrong.message}") from None
    return expected
