"""Comparing values in stages: nothing returned, type, shape, then the values themselves."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any, Literal, get_args

import numpy as np
from msgspec import Meta, Struct

from grader.text import say
from grader.values.arrays import check_length, numeric
from grader.values.show import show
from grader.values.types import as_arrays, sort_key, type_of
from grader.values.wrong import Wrong, nothing_returned, wrong_at, wrong_shape


class Tolerance(Struct, forbid_unknown_fields=True):
    relative: Annotated[float, Meta(ge=0)] = 1e-6
    absolute: Annotated[float, Meta(ge=0)] = 1e-8


_DEFAULT = Tolerance()
# What a level may leave free in a table.
Ignorable = Literal["row_order", "column_order", "index"]


class Comparison:
    """The terms on which a result is compared, and the walk through its parts."""

    def __init__(self, tolerance: Tolerance = _DEFAULT, ignore: Collection[Ignorable] = ()) -> None:
        self.tolerance, self.ignore = tolerance, ignore

    def compare(self, got: Any, expected: Any, path: str = "") -> None:
        """Raise `Wrong` at the first difference."""
        got, expected = _unwrapped(got), _unwrapped(expected)
        type_of(expected).compare(_in_family(got, expected, path), expected, self, path)

    def is_same(self, got: Any, expected: Any) -> bool:
        try:
            self.compare(got, expected)
        except Wrong:
            return False
        return True

    def pair_keys(
        self, got: Collection[Any], expected: Collection[Any]
    ) -> tuple[dict[Any, Any], list[Any], list[Any]]:
        """Match the keys of two dicts or sets, since 0.1 + 0.2 is not a key that 0.3 finds.

        Gives the student's key for each expected key that only nearly equals it, the expected
        keys that are missing, and the keys that should not be there.
        """
        missing = sorted((key for key in expected if key not in got), key=sort_key)
        extra = sorted((key for key in got if key not in expected), key=sort_key)
        pairs = {}
        for key in missing:
            inexact = ((n, x) for n, x in enumerate(extra) if not isinstance(x, str))
            near = next((n for n, other in inexact if self.is_same(other, key)), None)
            if near is None:
                break
            pairs[key] = extra.pop(near)
        return pairs, missing[len(pairs) :], extra

    def sort_key(self, value: Any) -> Any:
        return sort_key(value)

    def shown(self, value: Any, limit: int = 60) -> str:
        return show(value, limit)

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
    ignore: Collection[Ignorable] = (),
) -> None:
    """Raise `Wrong` at the first difference. `name` says which part of a result this is."""
    if isinstance(ignore, str) or not set(ignore) <= set(get_args(Ignorable)):
        raise ValueError(f"ignore must be a list of any of {get_args(Ignorable)}")
    Comparison(Tolerance(relative, absolute), ignore).compare(got, expected, name)


def is_same(got: Any, expected: Any, tolerance: Tolerance = _DEFAULT) -> bool:
    return Comparison(tolerance).is_same(got, expected)


def as_array(
    got: Any, shape: Sequence[int | None] | None = None, *, name: str = "", finite: bool = True
) -> np.ndarray:
    """A result as real numbers in this shape (None is any length), or else `Wrong`."""
    got = as_arrays(got)
    if shape is not None or got is None:
        _in_family(_unwrapped(got), 0.0 if shape == () else [], name)
    array = numeric(got)
    if array is None:
        message = say("expected numbers in rows of equal length, got {got}", got=show(got, 80))
        raise wrong_at(name, message, "type")
    if shape is not None:
        wanted = [
            array.shape[n] if size is None and len(shape) == array.ndim else size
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
    got = _in_family(_unwrapped(got), [], name)
    check_length(got, count, name)
    return list(got)


def _unwrapped(value: Any) -> Any:
    """An array with no axes is the one item that it holds."""
    return value[()] if isinstance(value, np.ndarray) and not value.ndim else value


def _in_family(got: Any, expected: Any, path: str) -> Any:
    """`got` as a value of the expected one's family, or else `Wrong`."""
    have, want = type_of(got), type_of(expected)
    if have.family == want.family or have.family in want.also_takes:
        return got
    if got is None and not path:
        raise nothing_returned()
    bare = as_arrays(got) if have.library else got
    if want.family == "sequence" and type_of(bare).family == "sequence":
        return bare
    if want.family == "number" and (array := numeric(bare)) is not None and array.size == 1:
        message = say(
            "expected a single number, got shape {got}. Take it out with .item()", got=array.shape
        )
        raise wrong_at(path, message, "shape")
    message = say("expected {wanted}, got {got}", wanted=want.name(), got=have.name())
    raise wrong_at(path, message, "type")
