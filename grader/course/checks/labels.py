"""Reading a result as one label for each sample."""

from typing import Any

import numpy as np

from grader.text import joined, say
from grader.values.arrays import numeric
from grader.values.compare import as_array
from grader.values.show import show
from grader.values.types import as_arrays
from grader.values.wrong import Wrong, nothing_returned, wrong_at, wrong_shape


def expected_labels(expected: Any) -> np.ndarray:
    """Raises ValueError, since whatever is wrong with these is the author's to mend."""
    try:
        labels = _labels(expected, "")
    except Wrong as wrong:
        raise ValueError(f"the right result is not a list of labels: {wrong.message}") from None
    if not labels.ndim:
        raise ValueError(f"the right result is not a list of labels, but {show(expected, 80)}")
    return labels


def labels_like(got: Any, expected: np.ndarray, path: str) -> np.ndarray:
    """An array of numbers or of text in the expected shape, or else `Wrong`."""
    labels = _labels(got, path)
    if labels.shape != expected.shape:
        wrong = wrong_shape(labels.shape, expected.shape, path)
        if labels.shape == (*expected.shape, 1):
            advice = say("Return a flat array, for example with .ravel().")
            wrong.message = joined([wrong.message, advice], "\n")
        raise wrong
    return labels


def is_text(labels: np.ndarray) -> bool:
    return labels.dtype.kind not in "biuf"


def has_fractions(labels: np.ndarray) -> bool:
    return labels.dtype.kind == "f" and bool((labels % 1).any())


def _labels(value: Any, path: str) -> np.ndarray:
    value = as_arrays(value)
    if value is None and not path:
        raise nothing_returned()
    if (numbers := numeric(value)) is not None:
        # Integers stay as they are, so that no tolerance can blur two of them.
        return numbers if numbers.dtype.kind in "biu" else as_array(numbers, name=path)
    if isinstance(value, list | tuple | np.ndarray):
        cells = _flat_or_rows(value)
        if all(isinstance(cell, str) for cell in cells.flat):
            return cells
    message = say("expected a list of numbers, or one of strings, got {got}", got=show(value, 80))
    raise wrong_at(path, message, "type")


def _flat_or_rows(value: Any) -> np.ndarray:
    """As objects, since NumPy would pad every string to the length of the longest."""
    try:
        return np.array(value, dtype=object)
    except ValueError:  # its rows are arrays of different shapes
        return np.array([None])
