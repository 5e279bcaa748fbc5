"""What a report shows of one case: its input, and the expected and actual results side by side."""

from functools import lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple

from msgspec import UNSET

from grader.course.cases import Case
from grader.course.exercise import Exercise
from grader.course.kinds.base import is_blank
from grader.judge.checks import find_fault
from grader.judge.result import Detail
from grader.sandbox.request import Outcome
from grader.submission.program import Program
from grader.text import Text, joined, say
from grader.values.show import clipped
from grader.values.wrong import Wrong

_LONGEST = 200_000  # characters, in which to look for a difference
_AROUND = 200


class Failure(NamedTuple):
    """The one result that is wrong, beside a right one."""

    got: Any
    right: Any
    is_example: bool  # other results are right too
    call: int | None = None  # which it was, of a case's draws


def failure_in(
    exercise: Exercise, case: Case, expected: Any, outcome: Outcome, fault: Wrong | None
) -> Failure:
    is_example = bool(case.check or exercise.spec.private_check)
    found = Failure(outcome.value, expected, is_example)
    if fault and case.draws and isinstance(outcome.value, list) and isinstance(expected, list):
        # The draw to blame is the first that the check refuses alone, in the same words.
        for number, (one, other) in enumerate(zip(outcome.value[:100], expected, strict=False), 1):
            alone = find_fault(exercise, case, Outcome("returned", [one]), [other])
            needs_many = find_fault(exercise, case, Outcome("returned", [other]), [other])
            if needs_many:
                break
            if alone and alone.message == fault.message:
                found = Failure(one, other, is_example, number)
                break
    if fault and fault.expected is not UNSET:
        found = found._replace(right=fault.expected, is_example=False)
    return found


def detail_of(
    exercise: Exercise,
    case: Case,
    expected: Any,
    outcome: Outcome,
    program: Program,
    fault: Wrong | None = None,
) -> Detail:
    kind, failure = exercise.kind, failure_in(exercise, case, expected, outcome, fault)
    is_one_call = failure.call is not None
    right, actual = (kind.show_result(case, x, is_one_call) for x in (failure.right, failure.got))
    if fault and right == actual:
        right, actual = _around_the_difference(exercise, failure)
    if case.judges_files_or_figures and is_blank(expected):
        sizes = (f"{name} ({len(data):,} B)" for name, data in outcome.written.items())
        actual, right = clipped(", ".join(sizes)), ""
    return Detail(
        input=_shown_input(exercise, case),
        expected=right,
        is_example=failure.is_example,
        actual=actual if outcome.status == "returned" else "",
        call=failure.call,
        printed=clipped(kind.show_printed(outcome)),
        traceback=traceback_of(outcome, program),
    )


def _around_the_difference(exercise: Exercise, failure: Failure) -> tuple[str, str]:
    """For results that read the same when they are rounded or cut short."""
    texts = [exercise.kind.show_whole(x, _LONGEST) for x in (failure.right, failure.got)]
    pairs = enumerate(zip_longest(*texts))
    start = max(next((n for n, (one, other) in pairs if one != other), 0) - _AROUND, 0)
    right, got = ("… " * bool(start) + clipped(x[start:], 3 * _AROUND) for x in texts)
    return right, got


@lru_cache(maxsize=2048)  # it is the same for a whole class
def _shown_input(exercise: Exercise, case: Case) -> str:
    return exercise.kind.show_input(case)


def traceback_of(outcome: Outcome, program: Program) -> Text:
    frames = []
    for frame in outcome.frames:
        source, line, function = program.source_of(frame.path), frame.line, frame.function
        place = say("{where}, in {function}", where=source.where(line), function=function)
        code = Text(f"    {source.line(line)[:200]}")
        frames += [source.where(line) if function == "<module>" else place, code]
    return joined(frames, "\n")


def line_of(outcome: Outcome, program: Program) -> int | None:
    """The last line of the student's main file that an error passed through."""
    own = (x for x in reversed(outcome.frames) if program.source_of(x.path) is program.source)
    return next((place.line for x in own if (place := program.source.place(x.line))), None)
