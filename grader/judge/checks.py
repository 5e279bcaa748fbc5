"""Whether a result is right: by the case's own check, or else by its kind's comparison."""

from copy import deepcopy
from functools import partial
from typing import Any

import numpy as np

from grader.course.author_code import asked_for, call_in_time
from grader.course.cases import Case
from grader.course.checks.base import ReadyCheck, comparing_by
from grader.course.checks.parts import judge_all
from grader.course.exercise import Exercise
from grader.course.time_limit import NeverEnded
from grader.sandbox.request import Outcome
from grader.text import say
from grader.values.compare import Comparison, as_parts
from grader.values.types import as_arrays
from grader.values.wrong import Wrong, nothing_returned


def check_outcome(exercise: Exercise, case: Case, outcome: Outcome, expected: Any) -> None:
    """Raises `Wrong`, or whatever else an author's check raises."""
    if not case.check:
        exercise.kind.compare(case, outcome.value, expected)
        return
    comparison = Comparison(exercise.spec.tolerance, exercise.spec.ignore)
    if isinstance(case.check, ReadyCheck):
        _run_ready_check(case.check, case, outcome.value, expected, comparison)
        return
    # A check that was written for arrays gets arrays, whatever labels the student's have.
    got = outcome.value if as_arrays(expected) is not expected else as_arrays(outcome.value)
    values = (
        {"written": outcome.written, "figures": outcome.figures}
        if case.judges_files_or_figures
        else {}
    )
    values |= {**case.named_inputs, "got": got, "expected": expected}
    with np.errstate(all="ignore"), comparing_by(comparison):
        # Copies, so that a check that changes its arguments cannot touch the next student.
        copies = deepcopy(asked_for(case.check, values))
        verdict = call_in_time(case.check, "the check", exercise.spec.limits, **copies)
    if verdict is not None and not isinstance(verdict, bool | np.bool_):
        raise TypeError("a check must raise Wrong, or return None, True or False")
    if verdict is not None and not verdict:
        raise _not_accepted(case, got)


def _run_ready_check(
    check: ReadyCheck, case: Case, got: Any, expected: Any, comparison: Comparison
) -> None:
    """Of a case that is called many times, each call is judged."""

    def judge(one: Any, right: Any) -> None:
        target = check.target(right, case.secret["truth"]) if "truth" in case.secret else right
        check.run(one, target, comparison)

    if not case.draws:
        judge(got, expected)
        return
    calls = zip(as_parts(got, len(expected)), expected, strict=True)
    judge_all(partial(judge, one, right) for one, right in calls)


def find_fault(exercise: Exercise, case: Case, outcome: Outcome, expected: Any) -> Wrong | None:
    """The check has accepted the reference, so a result that it trips over is wrong."""
    try:
        check_outcome(exercise, case, outcome, expected)
    except Wrong as wrong:
        return wrong
    except Exception as error:
        if not case.check or isinstance(error, MemoryError | NeverEnded):
            raise  # the failure is ours or the author's, and must not become a zero
        fault = _not_accepted(case, outcome.value)
        if case.wants_written and not outcome.written:
            fault = Wrong(say("no file was written"), stage="nothing")
        elif case.wants_figures and not outcome.figures:
            fault = Wrong(say("no figure was drawn"), stage="nothing")
        fault.__cause__ = error
        return fault
    return None


def is_accepted(exercise: Exercise, case: Case, value: Any, expected: Any) -> bool:
    """For a value that no program returned, such as a student's with its slip undone."""
    return not find_fault(exercise, case, Outcome("returned", value), expected)


def _not_accepted(case: Case, got: Any) -> Wrong:
    if got is None and not case.judges_files_or_figures:
        return nothing_returned()
    return Wrong(say("the result is not what the task asks for"))
