"""Comparing values in stages: nothing returned, type, shape, then the values themselves."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct

from grader.text import say
from grader.values.arrays import check_length, numeric
from grader.values.show import show
from grader.values.types import type_of
from grader.values.wrong import Wrong, nothing_returned, wrong_at, wrong_shape


class Tolerance(Struct, forbid_unknown_fields=True):
    relative: Annotated[float, Meta(ge=0)] = 1e-6
    absolute: Annotated[float, Meta(ge=0)] = 1e-8


_DEFAULT = Tolerance()


class Comparison:
    """The terms on which a result is compared, and the walk through its parts."""

    def __init__(self, tolerance: Tolerance = _DEFAULT) -> None:
        self.tolerance = tolerance

    def compare(self, got: Any, expected: Any, path: str = "") -> None:
        """Raise `Wrong` at the first difference."""
        got, expected = _unwrapped(got), _unwrapped(expected)
        _check_family(got, expected, path)
        type_of(expected).compare(got, expected, self, path)

    def is_same(self, got: Any, expected: Any) -> bool:
        try:
            self.compare(got, expected)
        except Wrong:
            return False
        return True

    def shown(self, value: Any) -> str:
        return show(value, 60)

    def wrong_value(self, got: Any, expected: Any, path: str) -> Wrong:
        have, want = show(got, 80), show(expected, 80)
        if have == want:
            have, want = show(got, 80, exact=True), show(expected, 80, exact=True)
        return wrong_at(path, say("expected {wanted}, got {got}", wanted=want, got=have), "values")


def assert_same(
    got: Any,
    expected: Any,
    *,
    relative: float = _DEFAULT.relative,
    absolute: float = _DEFAULT.absolute,
    name: str = "",
) -> None:
    """Raise `Wrong` at the first difference. `name` says which part of a result this is."""
    Comparison(Tolerance(relative, absolute)).compare(got, expected, name)


def is_same(got: Any, expected: Any, tolerance: Tolerance = _DEFAULT) -> bool:
    return Comparison(tolerance).is_same(got, expected)


def as_array(
    got: Any, shape: Sequence[int | None] | None = None, *, name: str = "", finite: bool = True
) -> np.ndarray:
    """A result as real numbers in this shape (None is any length), or else `Wrong`."""
    if shape is not None or got is None:
        _check_family(_unwrapped(got), 0.0 if shape == () else [], name)
    array = numeric(got)
    if array is None:
        message = say("expected numbers in rows of equal length, got {got}", got=show(got, 80))
        raise wrong_at(name, message, "type")
    if shape is not None:
        wanted = [
            array.shape[n] if size is None and n < array.ndim else size
            for n, size in enumerate(shape)
        ]
        if tuple(wanted) != array.shape:
            raise wrong_shape(array.shape, tuple(wanted), name)
    if np.iscomplexobj(array) and not np.all(np.abs(array.imag) <= _DEFAULT.absolute):
        raise wrong_at(name, say("expected real numbers, got complex ones"), "type")
    if finite and not np.isfinite(array).all():
        raise wrong_at(name, say("expected finite numbers, got NaN or infinity"), "values")
    return np.real(array).astype(float)


def as_parts(got: Any, count: int, *, name: str = "") -> list[Any]:
    """The parts of a result such as `return centres, labels`, or else `Wrong`."""
    _check_family(_unwrapped(got), [], name)
    check_length(got, count, name)
    return list(got)


def _unwrapped(value: Any) -> Any:
    """An array with no axes is the one item that it holds."""
    return value[()] if isinstance(value, np.ndarray) and not value.ndim else value


def _check_family(got: Any, expected: Any, path: str) -> None:
    have, want = type_of(got), type_of(expected)
    if have.family == want.family:
        return
    if got is None and not path:
        raise nothing_returned()
    if want.family == "number" and (array := numeric(got)) is not None and array.size == 1:
        message = say(
            "expected a single number, got shape {got}. Take it out with .item()", got=array.shape
        )
        raise wrong_at(path, message, "shape")
    message = say("expected {wanted}, got {got}", wanted=want.name(), got=have.name())
    raise wrong_at(path, message, "type")
