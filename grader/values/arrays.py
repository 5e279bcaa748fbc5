"""NumPy's arrays, and comparing anything that is a rectangle of numbers."""

from __future__ import annotations

import math
import re
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np

from grader.text import Text, joined, say
from grader.values.base import ValueType, is_library_class
from grader.values.limits import Malformed, NotPlain, TooLarge
from grader.values.wrong import wrong_at, wrong_shape

if TYPE_CHECKING:
    from grader.values.codec import Packer, Unpacker
    from grader.values.compare import Comparison, Tolerance
    from grader.values.show import Writer

_NUMBER = (bool, int, float, complex, np.number, np.bool_)
_DTYPE = re.compile(r"\|[bu]1|<[if][48]|<u8|<c16|<[Mm]8\[([YMWDhms]|[mun]s)\]")
# An array of any other dtype is sent as the widest of its kind.
_WIDEST = {
    "b": "|b1",
    "i": "<i8",
    "u": "<u8",
    "f": "<f8",
    "c": "<c16",
    "M": "<M8[s]",
    "m": "<m8[s]",
}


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

    def sort_key(self, value: Any, key_of: Any) -> Any:
        return tuple(map(key_of, value))


class Array(Ordered):
    tags = ("array", "text")
    yaml_tag = "!array"

    def includes(self, cls: type) -> bool:
        return hasattr(cls, "__array__")

    def pack(self, value: Any, packer: Packer) -> object:
        if is_library_class(type(value), "numpy.ma", "MaskedArray") and np.ma.is_masked(
            value
        ):  # whose masked cells are missing values
            value = np.ma.filled(
                value.astype(float if value.dtype.kind in "biuf" else object), np.nan
            )
        array = _checked_dates(np.asarray(value))
        kind, shape = array.dtype.kind, list(array.shape)
        if kind == "V":
            raise NotPlain(f"array of {array.dtype.name}")
        if not array.ndim:
            return packer.pack(array[()])
        if kind not in "biufcmM":
            if array.size > packer.budget.items:
                raise TooLarge("items", array.size, packer.budget.items)
            if kind != "U":
                return packer.pack(array.tolist())
            texts = array.ravel().tolist()
            _spend_on_cells(packer, shape, max(map(len, texts), default=1))
            return ["text", shape, *packer.pack_each(texts)]
        dtype = array.dtype.str
        if not _DTYPE.fullmatch(dtype):
            dtype = _WIDEST[kind]
        _spend_on_cells(packer, shape, np.dtype(dtype).itemsize)
        return ["array", shape, dtype, array.astype(dtype, copy=False).tobytes()]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        match node:
            case ["array", list(shape), str(dtype), bytes(data)] if _DTYPE.fullmatch(dtype):
                _spend_on_cells(unpacker, shape, np.dtype(dtype).itemsize)
                array = np.frombuffer(data, "u1" if dtype == "|b1" else dtype)
                return _checked_dates(array.astype(dtype).reshape(shape))
            case ["text", list(shape), *texts] if all(type(text) is str for text in texts):
                # NumPy pads every string to the longest.
                _spend_on_cells(unpacker, shape, max(map(len, texts), default=1))
                return np.array(unpacker.unpack_each(texts), dtype=str).reshape(shape)
        raise Malformed

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        # The commonest case has a quick way.
        is_alike = type(got) is type(expected) is np.ndarray and got.shape == expected.shape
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
        if value.dtype.kind in "biufU" and value.size:
            return value.tolist()
        cells = value.astype(str) if value.dtype.kind in "Mc" else value
        cells = cells.astype("i8") if value.dtype.kind == "m" else cells
        return {"shape": list(value.shape), "type": str(value.dtype), "values": cells.tolist()}

    def from_yaml(self, data: Any) -> Any:
        if isinstance(data, dict):
            return np.array(data["values"], data["type"]).reshape(data["shape"])
        return np.array(data)


def _checked_dates(array: np.ndarray) -> np.ndarray:
    if array.dtype.kind == "M":
        years = array[~np.isnat(array)].astype("M8[Y]").astype("i8") + 1970
        if ((years < 2) | (years > 9998)).any():  # which Python could not show in every time zone
            raise NotPlain("date outside the years 2 to 9998")
    return array


def _spend_on_cells(walk: Packer | Unpacker, shape: list[Any], cell_bytes: int) -> None:
    if not 1 <= len(shape) <= 32 or not all(type(n) is int and n >= 0 for n in shape):
        raise Malformed
    if all(shape):
        walk.spend(bytes=math.prod(shape) * cell_bytes)
    else:  # it has no cells, but (10**9, 0) is still a billion rows to whoever loops over it
        walk.spend(items=math.prod(max(n, 1) for n in shape))


def _write_rows(array: np.ndarray, writer: Writer) -> None:
    if array.ndim == 1:
        writer.items(array, "[", "]")
    else:
        writer.items(array, "[", "]", lambda row: _write_rows(row, writer))


def numeric(value: Any) -> np.ndarray | None:
    """The value as an array, if it is a number or a rectangle of numbers."""
    if isinstance(value, list | tuple):
        is_table = all(type(item) is list for item in value) and len(set(map(len, value))) == 1
        cells = chain.from_iterable(value) if is_table else value
        if not all(isinstance(item, _NUMBER) for item in cells):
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
        except (OverflowError, TypeError, ValueError):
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
