"""One case's outcome -> its verdict, with a message that says what happened and what to try."""

import errno
import re
from typing import Any

from grader.course.cases import Case
from grader.course.checks.base import share_of
from grader.course.exercise import Exercise
from grader.course.kinds.base import is_blank
from grader.judge.checks import find_fault
from grader.judge.details import detail_of, line_of
from grader.judge.result import CaseResult, CaseVerdict
from grader.sandbox.request import Outcome
from grader.submission.program import Program
from grader.text import Text, joined, say


def judge_case(
    exercise: Exercise,
    case: Case,
    expected: Any,
    outcome: Outcome | None,
    program: Program,
    hidden_detail: bool = True,
) -> CaseResult:
    if outcome is None:
        message = say("not run: too many cases ran out of time")
        return CaseResult(case.title, case.hidden, "skipped", message=message)
    result = CaseResult(case.title, case.hidden, "passed", seconds=round(outcome.seconds, 4))
    fault = None
    if outcome.status != "returned":
        result.verdict, result.message = mishap(exercise, outcome, program)
        result.stage = "type" if result.verdict == "wrong" else None
    elif fault := find_fault(exercise, case, outcome, expected):
        result.verdict, result.stage, result.message = "wrong", fault.stage, fault.message
        result.share = share_of(fault) if exercise.spec.scoring == "weighted" else 0.0
        if cause := fault.__cause__:
            result.check_error = f"{type(cause).__name__}: {cause}"[:500]
    needs_the_check = result.stage == "values" or (
        outcome.status == "returned" and is_blank(expected)
    )
    if exercise.spec.private_check and needs_the_check:
        result.verdict, result.stage = "skipped", None
        result.message = say("several results are right, and only your teacher's grader can tell")
    result.figures = outcome.pictures
    has_prints = not case.hidden and exercise.kind.show_printed(outcome)
    is_wanted = exercise.kind.shows_detail and (hidden_detail or not case.hidden)
    if is_wanted and (result.verdict != "passed" or has_prints):
        result.detail = detail_of(
            exercise, case, expected, outcome, program, fault if result.verdict == "wrong" else None
        )
    if outcome.frames:
        result.line = line_of(outcome, program)
    return result


def mishap(exercise: Exercise, outcome: Outcome, program: Program) -> tuple[CaseVerdict, Text]:
    limits = exercise.spec.limits
    match outcome.status:
        case "raised":
            return "exception", joined(
                [Text(outcome.error), _advice(exercise, outcome, program)], "\n"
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
                "the result holds an object of type {kind}. Return numbers, strings, lists, "
                "dicts, sets, arrays or tables.",
                kind=outcome.error,
            )
        case "too-large" if outcome.excess:
            return "wrong", say(
                "the result is too large: {excess}", excess=outcome.excess.describe()
            )
        case "disk":
            return "exception", _written_too_much(exercise)
    how = f" ({outcome.error})" if outcome.error else ""
    return "crashed", say("the program ended without giving a result{how}", how=how)


def _written_too_much(exercise: Exercise) -> Text:
    return say(
        "the code wrote too much: the limits are {megabytes} MB and {files:,} files",
        megabytes=exercise.spec.limits.disk_mb,
        files=exercise.spec.limits.files,
    )


def _advice(exercise: Exercise, outcome: Outcome, program: Program) -> Text:
    last_line = "".join(program.source_of(x.path).line(x.line) for x in outcome.frames[-1:])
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
            return say(
                "Graded code can use only the files in its own folder, by relative paths. "
                "It cannot use the network or other processes."
            )
        case "OSError" if f"[Errno {errno.EFBIG}]" in outcome.error:
            return _written_too_much(exercise)
    return Text()
