"""Slips that any level can have. One is named only if undoing it makes every case right."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from grader.course.exercise import Exercise
from grader.course.kinds.program import numbers_in
from grader.feedback.known_mistakes import Behaviour
from grader.judge.checks import is_accepted
from grader.judge.key import AnswerKey
from grader.text import Text, say
from grader.values.arrays import numeric
from grader.values.compare import Tolerance, is_same
from grader.values.types import as_arrays

Repair = Callable[[np.ndarray, np.ndarray], np.ndarray]  # of a result, given the expected one


def name_slip(exercise: Exercise, key: AnswerKey, theirs: Sequence[Behaviour]) -> Text | None:
    if not exercise.kind.has_slips:
        return None
    if _printed_instead(key, theirs):
        return say("Your code prints the right result, but does not return it. Use return.")
    if not all(each.returned for each in theirs):
        return None
    pairs = [
        (numeric(as_arrays(x.value)), numeric(want))
        for x, want in zip(theirs, key.expected, strict=True)
    ]
    arrays = [(got, want) for got, want in pairs if got is not None and want is not None]
    if len(arrays) < len(pairs):
        return None

    def mends(repair: Repair) -> bool:
        return all(
            is_accepted(exercise, case, repair(got, want), expected)
            for case, expected, (got, want) in zip(key.cases, key.expected, arrays, strict=True)
        )

    # Two numbers swap places by chance, so there must be more to go on.
    if sum(got.size for (got, _), x in zip(arrays, theirs, strict=True) if not x.passed) < 3:
        return None
    if mends(_without_extra_axes):
        return say("Your values are right, but the result has an extra axis of length 1.")
    if mends(lambda got, _: got.T):
        return say("Your result is transposed: its rows should be the columns.")
    if mends(lambda got, _: got[::-1] if got.ndim else got):
        return say("Your result is right, but in reverse order.")
    if mends(lambda got, _: got[..., ::-1] if got.ndim else got):
        return say("Your result has the right columns, but in reverse order.")
    if sum(np.unique(want).size for _, want in arrays) < 3:
        return None
    with np.errstate(all="ignore"):
        if mends(lambda got, _: np.sqrt(got)):
            return say("Your results are the squares of the right ones. Is a square root missing?")
        if mends(lambda got, _: got**2):
            return say("Your results are the square roots of the right ones.")
    for step in (1, -1):
        if mends(partial(_shifted, -step)):
            return say("Your results are all off by one: {step:+d} from the right ones.", step=step)
    is_varied = len({value for got, _ in arrays for value in got.ravel()[:100].tolist()}) > 2
    if is_varied and all(x.shape == y.shape and np.array_equal(x, np.trunc(y)) for x, y in arrays):
        return say(
            "Your results are right but for their fractions, which are cut off. Look for `//`, "
            "`int(…)` or an array of integers."
        )
    return _constant_factor(key, arrays, mends)


def _shifted(step: int, got: np.ndarray, _: np.ndarray) -> np.ndarray:
    return np.asarray(got + step)


def _without_extra_axes(got: np.ndarray, expected: np.ndarray) -> np.ndarray:
    is_padded = got.ndim > expected.ndim and got.squeeze().shape == expected.squeeze().shape
    return got.reshape(expected.shape) if is_padded else got


def _constant_factor(
    key: AnswerKey, arrays: list[tuple[np.ndarray, np.ndarray]], mends: Callable[[Repair], bool]
) -> Text | None:
    usable = [
        (case, got, want)
        for case, (got, want) in zip(key.cases, arrays, strict=True)
        if got.shape == want.shape and want.any()
    ]
    if not usable or sum(np.unique(want).size for _, _, want in usable) < 3:
        return None
    case, got, want = usable[0]
    largest = np.abs(want * 1.0).argmax()
    factor = float(np.real(got.flat[largest] / want.flat[largest]))
    if not np.isfinite(factor) or not factor or abs(factor - 1) < 0.01:
        return None
    if not mends(lambda got, _: got / factor):
        return None
    for words, value in (
        (say("Your results are right but for their sign."), -1),
        (say("Your results match the natural logarithm; the task asks for base 2."), np.log(2)),
        (
            say("Your results match the logarithm to base 10; the task asks for base 2."),
            np.log10(2),
        ),
    ):
        if np.isclose(factor, value):
            return words
    if case.hidden:  # the number would be the student's code speaking from a hidden case
        return say("Your results are the right ones times a constant factor.")
    return say(
        "Your results are the right ones times a constant factor, {factor:.4g}.", factor=factor
    )


def _printed_instead(key: AnswerKey, theirs: Sequence[Behaviour]) -> bool:
    samples = [
        (each.outcome, numeric(expected))
        for case, expected, each in zip(key.cases, key.expected, theirs, strict=True)
        if not case.hidden
    ]
    for outcome, expected in samples:
        if outcome is None or expected is None or not expected.size:
            return False
        # After a print, the stub's own `return result` may find no `result`.
        unbound = outcome.error.startswith(("NameError", "UnboundLocalError"))
        gave_nothing = unbound or (outcome.status == "returned" and outcome.value is None)
        printed = numbers_in(outcome.printed)[-expected.size :]
        if not gave_nothing or not is_same(printed, expected.ravel(), Tolerance(1e-3, 1e-4)):
            return False
    return bool(samples)
