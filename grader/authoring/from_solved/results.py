"""Telling a real result from a degenerate one."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import numpy as np

from grader.course.declare import Inputs
from grader.values.compare import Comparison, Tolerance

# Right answers add 1e-7 inside a logarithm, or stop a step earlier, so the usual one is too tight.
TOLERANCE = Tolerance(relative=1e-4, absolute=1e-5)
is_same = Comparison(TOLERANCE).is_same
_HUGE = 1e9


def as_numbers(value: Any) -> Any:
    """An array, if the value is a regular one of numbers, and otherwise None."""
    with suppress(ValueError, TypeError):
        if (array := np.asarray(value)).dtype.kind in "biufc":
            return array
    return None


def is_finite(value: Any) -> bool:
    return value is not None and all(np.all(np.abs(each) < _HUGE) for each in _floats(value))


def _floats(value: Any) -> Iterator[Any]:
    """A table may have gaps, so its numbers are not among these."""
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple):
        yield from (found for each in value for found in _floats(each))
    elif isinstance(value, float | complex | np.inexact | np.ndarray):
        yield from [value] * (np.asarray(value).dtype.kind in "fc")


def is_flat(value: Any, inputs: Inputs) -> bool:
    """Whether it is empty, repeats one number, or only echoes an argument."""
    array = as_numbers(value)
    if array is not None and array.size > 1 and np.allclose(array, array.flat[0]):
        return True
    with suppress(TypeError):
        if not len(value.strip() if isinstance(value, str) else value):
            return True
    return np.iterable(value) and any(is_same(value, each) for each in inputs.args.values())


def fit_of(value: Any, truth: Any, are_numbers: bool) -> float | None:
    """The R² or the accuracy of predictions. None if the value holds no predictions."""
    if isinstance(value, str):  # It is the text of a table, whose last column counts.
        cells = [line.split(",")[-1] for line in value.strip().splitlines()]
        with suppress(ValueError):
            value = [float(cell) for cell in cells[-len(truth) :]]
    got, truth = as_numbers(value), np.asarray(truth)
    if got is None or got.size != truth.size or len(got) != len(truth):
        return None
    if are_numbers:
        return float(1 - np.mean(np.abs(got.ravel() - truth) ** 2) / np.var(truth))
    return float(np.mean(got.ravel() == truth)) if np.all(got.real % 1 == 0) else None
