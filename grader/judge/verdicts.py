"""One case's outcome -> its verdict, with a message that says what happened and what to try."""

import re
from copy import deepcopy
from functools import lru_cache
from typing import Any

import numpy as np

from grader.course.author_code import call_by_name
from grader.course.cases import Case
from grader.course.exercise import Exercise
from grader.judge.result import CaseResult, CaseVerdict, Detail
from grader.sandbox.session import Outcome
from grader.submission.source import Source
from grader.text import Text, joined, say
from grader.values.limits import MAX_BYTES, MAX_ITEMS
from grader.values.show import clipped
from grader.values.wrong import Wrong, nothing_returned


@lru_cache(maxsize=2048)  # it is the same for a whole class
def _shown_input(exercise: Exercise, case: Case) -> str:
    return exercise.kind.show_input(case)


def check_value(exercise: Exercise, case: Case, got: Any, expected: Any) -> None:
    """Raises `Wrong`, or whatever else an author's check raises."""
    if case.check:
        # Copies, so that a check that changes its arguments cannot touch the next student.
        values = deepcopy({**case.named_inputs, "got": got, "expected": expected})
        with np.errstate(all="ignore"):
            verdict = call_by_name(case.check, values)
        if verdict is not None and not isinstance(verdict, bool | np.bool_):
            raise TypeError("a check must raise Wrong, or return None, True or False")
        if verdict is not None and not verdict:
            raise _not_accepted(got)
    else:
        exercise.kind.compare(case, got, expected)


def find_fault(exercise: Exercise, case: Case, got: Any, expected: Any) -> Wrong | None:
    """The check has accepted the reference, so if it trips over this value, the value is wrong."""
    try:
        check_value(exercise, case, got, expected)
    except Wrong as wrong:
        return wrong
    except Exception as error:
        fault = _not_accepted(got)
        fault.__cause__ = error
        return fault
    return None


def _not_accepted(got: Any) -> Wrong:
    if got is None:
        return nothing_returned()
    return Wrong(say("the result is not what the task asks for"))


def judge_case(
    exercise: Exercise,
    case: Case,
    expected: Any,
    outcome: Outcome | None,
    source: Source,
    hidden_detail: bool = True,
) -> CaseResult:
    if outcome is None:
        message = say("not run: too many cases ran out of time")
        return CaseResult(case.title, case.hidden, "skipped", message=message)
    result = CaseResult(case.title, case.hidden, "passed", seconds=round(outcome.seconds, 4))
    if outcome.status != "returned":
        result.verdict, result.message = _mishap(exercise, outcome, source)
        result.stage = "type" if result.verdict == "wrong" else None
    elif fault := find_fault(exercise, case, outcome.value, expected):
        result.verdict, result.stage, result.message = "wrong", fault.stage, fault.message
        if cause := fault.__cause__:
            result.check_error = f"{type(cause).__name__}: {cause}"[:500]
        if exercise.spec.private_check and fault.stage == "values":
            result.verdict, result.stage = "skipped", None
            result.message = say(
                "several results are right, and only your teacher's grader can tell"
            )
    has_prints = not case.hidden and exercise.kind.show_printed(outcome)
    is_wanted = exercise.kind.shows_detail and (hidden_detail or not case.hidden)
    if is_wanted and (result.verdict != "passed" or has_prints):
        result.detail = detail_of(exercise, case, expected, outcome, source)
    return result


def _mishap(exercise: Exercise, outcome: Outcome, source: Source) -> tuple[CaseVerdict, Text]:
    limits = exercise.spec.limits
    match outcome.status:
        case "raised":
            return "exception", joined(
                [Text(outcome.error), _advice(exercise, outcome, source)], "\n"
            )
        case "timeout":
            return "timeout", say(
                "still running after {seconds:g} s. Look for a loop that never ends.",
                seconds=limits.seconds,
            )
        case "asleep":
            return "timeout", say(
                "still waiting after {seconds:g} s. Remove any sleep() or wait.",
                seconds=limits.seconds,
            )
        case "memory":
            return "memory", say(
                "needed more than {megabytes} MB of memory. Check the sizes of your arrays.",
                megabytes=limits.memory_mb,
            )
        case "forbidden":
            return "forbidden", say("this level forbids {name}", name=outcome.error)
        case "not-plain":
            return "wrong", say(
                "the result holds a {kind}. Return numbers, strings, lists, dicts or arrays.",
                kind=outcome.error,
            )
        case "too-large":
            return "wrong", say(
                "the result is too large (over {items:,} items or {megabytes} MB), "
                "or it contains itself",
                items=MAX_ITEMS,
                megabytes=MAX_BYTES >> 20,
            )
    how = f" ({outcome.error})" if outcome.error else ""
    return "crashed", say("the program ended without giving a result{how}", how=how)


def _advice(exercise: Exercise, outcome: Outcome, source: Source) -> Text:
    last_line = source.line(outcome.frames[-1][0]) if outcome.frames else ""
    exception = outcome.error.partition(":")[0]
    if advice := exercise.kind.advice(exception):
        return advice
    match exception:
        case "NameError" if re.fullmatch(r"return [\w, ]+", last_line):
            return say("Store your result under the name that the return line uses.")
        case "SystemExit":
            return say("The code called exit() before it had finished.")
        case "RecursionError":
            return say("The recursion never reaches a case that stops it.")
        case "PermissionError":
            return say("Graded code cannot use other files, the network or other programs.")
    return Text()


def detail_of(
    exercise: Exercise, case: Case, expected: Any, outcome: Outcome, source: Source
) -> Detail:
    kind = exercise.kind
    return Detail(
        input=_shown_input(exercise, case),
        expected=kind.show_result(case, expected),
        is_example=bool(case.check or exercise.spec.private_check),
        actual=kind.show_result(case, outcome.value) if outcome.status == "returned" else "",
        printed=clipped(kind.show_printed(outcome)),
        traceback=_traceback(outcome, source),
    )


def _traceback(outcome: Outcome, source: Source) -> Text:
    frames = []
    for line, function in outcome.frames:
        place = say("{where}, in {function}", where=source.where(line), function=function)
        code = Text(f"    {source.line(line)[:200]}")
        frames += [source.where(line) if function == "<module>" else place, code]
    return joined(frames, "\n")
