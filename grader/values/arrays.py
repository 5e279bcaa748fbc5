"""NumPy's arrays, and comparing anything that is a rectangle of numbers."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import numpy as np

from grader.text import Text, joined, say
from grader.values.base import ValueType
from grader.values.limits import MAX_BYTES, Malformed, NotPlain, TooLarge
from grader.values.wrong import wrong_at, wrong_shape

if TYPE_CHECKING:
    from grader.values.codec import Packer, Unpacker
    from grader.values.compare import Comparison, Tolerance
    from grader.values.show import Writer

_NUMBER = (bool, int, float, complex, np.number, np.bool_)
# An array of any other numeric dtype is sent as the widest of its kind.
_WIDEST = {"b": "|b1", "i": "<i8", "u": "<u8", "f": "<f8", "c": "<c16"}
_DTYPES = {*_WIDEST.values(), "<f4", "<i4", "|u1"}


class Ordered(ValueType):
    """Lists, tuples and arrays, which are equal if their items are."""

    family = "sequence"

    def name(self) -> Text:
        return say("a list or array")

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        if (want := numeric(expected)) is not None and (have := numeric(got)) is not None:
            compare_arrays(have, want, comparison, path)
            return
        check_length(got, len(expected), path)
        for index, (one, other) in enumerate(zip(got, expected, strict=True)):
            comparison.compare(one, other, f"{path}[{index}]")


class Array(Ordered):
    tags = ("array", "text")
    yaml_tag = "!array"

    def includes(self, cls: type) -> bool:
        return hasattr(cls, "__array__")

    def pack(self, value: Any, packer: Packer) -> object:
        array = np.asarray(value)
        kind = array.dtype.kind
        if kind not in "biufcUOT":
            raise NotPlain(f"array of {array.dtype.name}")
        if array.size > packer.items_left:
            raise TooLarge
        if kind == "U" and array.ndim:
            return ["text", list(array.shape), *packer.pack_each(array.ravel().tolist())]
        if kind not in _WIDEST:
            return packer.pack(array.tolist())
        if not array.ndim:
            return packer.pack(array[()])
        if array.dtype.str not in _DTYPES:
            array = array.astype(_WIDEST[kind])
        packer.spend(_extent(list(array.shape)))
        return ["array", list(array.shape), array.dtype.str, array.tobytes()]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        match node:
            case ["array", list(shape), str(dtype), bytes(data)] if dtype in _DTYPES:
                unpacker.spend(_extent(shape))
                array = np.frombuffer(data, "u1" if dtype == "|b1" else dtype)
                return array.astype(dtype).reshape(shape)
            case ["text", list(shape), *items] if all(type(item) is str for item in items):
                unpacker.spend(_extent(shape))
                # NumPy pads every string to the longest.
                if len(items) * max(map(len, items), default=0) > MAX_BYTES:
                    raise TooLarge
                return np.array(items, dtype=str).reshape(shape)
        raise Malformed

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        # The commonest case has a quick way.
        is_alike = type(got) is np.ndarray and got.shape == expected.shape
        if not (is_alike and got.dtype == expected.dtype and got.tobytes() == expected.tobytes()):
            super().compare(got, expected, comparison, path)

    def write(self, value: Any, writer: Writer) -> None:
        if value.ndim:
            writer.text("np.array(")
            _write_rows(value, writer)
            writer.text(")")
        else:
            writer.value(value[()])

    def lengths(self, value: Any) -> tuple[int, ...]:
        return tuple(value.shape)

    def without(self, value: Any, axis: int, start: int, stop: int) -> Any:
        return np.delete(value, slice(start, stop), axis)

    def size(self, value: Any, size_of: Any) -> int:
        return int(value.size)

    def rounded(self, value: Any, decimals: int) -> Any:
        if value.dtype.kind != "f":
            return value
        rounder = value.round(decimals) + 0.0  # adding zero turns -0.0 into 0.0
        return rounder if (rounder != value).any() else value

    def to_yaml(self, value: Any) -> Any:
        return value.tolist()

    def from_yaml(self, data: Any) -> Any:
        return np.array(data)


def _extent(shape: list[Any]) -> int:
    """The items in a shape. An empty axis counts as one: (10**9, 0) is a billion rows."""
    if not 1 <= len(shape) <= 32 or not all(type(n) is int and n >= 0 for n in shape):
        raise Malformed
    return math.prod(max(n, 1) for n in shape)


def _write_rows(array: np.ndarray, writer: Writer) -> None:
    if array.ndim == 1:
        writer.items(array, "[", "]")
    else:
        writer.items(array, "[", "]", lambda row: _write_rows(row, writer))


def numeric(value: Any) -> np.ndarray | None:
    """The value as an array, if it is a number or a rectangle of numbers."""
    if isinstance(value, list | tuple):
        if not all(isinstance(item, _NUMBER) for item in value):
            rows = [numeric(item) for item in value]
            if len({None if row is None else row.shape for row in rows}) > 1 or rows[0] is None:
                return None
            value = rows
    elif not isinstance(value, (*_NUMBER, np.ndarray)):
        return None
    array = np.asarray(value)
    if array.dtype.kind == "O":  # integers beyond 64 bits
        try:
            return array.astype(float)
        except (OverflowError, TypeError):
            return None
    return array if array.dtype.kind in "biufc" else None


def check_length(got: Any, count: int, path: str) -> None:
    if len(got) != count:
        message = say("expected {wanted} items, got {got}", wanted=count, got=len(got))
        raise wrong_at(path, message, "shape")


def compare_arrays(
    got: np.ndarray, expected: np.ndarray, comparison: Comparison, path: str
) -> None:
    tolerance = comparison.tolerance
    if got.shape != expected.shape:
        wrong = wrong_shape(got.shape, expected.shape, path)
        flat = expected.ndim <= 1 and got.squeeze().shape == expected.squeeze().shape
        if flat and are_close(got.reshape(expected.shape), expected, tolerance).all():
            advice = say("The values are right. Return a flat array, for example with .ravel().")
            wrong.message = joined([wrong.message, advice], "\n")
        raise wrong
    close = are_close(got, expected, tolerance)
    if not close.all():
        index = np.unravel_index(close.argmin(), close.shape)
        where = f"[{', '.join(map(str, index))}]" if index else ""
        raise comparison.wrong_value(got[index], expected[index], path + where)


def are_close(got: np.ndarray, expected: np.ndarray, tolerance: Tolerance) -> np.ndarray:
    """Item by item, for numeric arrays of one shape."""
    equal = np.asarray(got == expected)
    if equal.all() or (got.dtype.kind in "biu" and expected.dtype.kind in "biu"):
        return equal
    with np.errstate(all="ignore"):
        want = expected * 1.0
        allowed = tolerance.absolute + tolerance.relative * np.abs(want)
        if expected.dtype.kind in "biu":
            allowed = np.minimum(allowed, 0.25)  # label 1000001 is not close to label 1000000
        near = np.isfinite(want) & (np.abs(got - want) <= allowed)
        return np.asarray(equal | near | (np.isnan(want) & np.isnan(got)))
