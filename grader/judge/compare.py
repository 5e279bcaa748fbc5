"""Comparing values in stages: nothing returned, type, shape, then the values themselves."""

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np

from grader.course.spec import Tolerance
from grader.judge.show import show
from grader.text import Text, joined, say

Stage = Literal["nothing", "type", "shape", "values"]
STAGES: tuple[Stage, ...] = ("nothing", "type", "shape", "values")

_NUMBER = (bool, int, float, complex, np.number, np.bool_)
_SEQUENCE = (list, tuple, np.ndarray)
_DEFAULT = Tolerance()


class Wrong(Exception):
    """Raised by a check. Students read the message for visible inputs only."""

    def __init__(self, message: str | Text, zh: str = "", *, stage: Stage = "values") -> None:
        if stage not in STAGES:
            raise ValueError(f"stage must be one of {STAGES}")
        super().__init__(message)
        self.message = message if isinstance(message, Text) else Text(message, zh)
        self.stage = stage


def assert_same(
    got: Any,
    expected: Any,
    *,
    relative: float = _DEFAULT.relative,
    absolute: float = _DEFAULT.absolute,
    name: str = "",
) -> None:
    """Raise `Wrong` at the first difference. `name` says which part of a result this is."""
    _compare(got, expected, Tolerance(relative, absolute), name)


def is_same(got: Any, expected: Any, tolerance: Tolerance = _DEFAULT) -> bool:
    try:
        _compare(got, expected, tolerance, "")
    except Wrong:
        return False
    return True


def as_array(
    got: Any, shape: Sequence[int | None] | None = None, *, name: str = "", finite: bool = True
) -> np.ndarray:
    """A result as real numbers in this shape (None is any length), or else `Wrong`."""
    example: Any = 0.0 if shape == () else []
    _check_kind(got, example if shape is not None or got is None else got, name)
    array = numeric(got)
    if array is None:
        raise _at(
            name,
            say("expected numbers in rows of equal length, got {got}", got=show(got, 80)),
            "type",
        )
    if shape is not None:
        wanted = [
            array.shape[n] if size is None and n < array.ndim else size
            for n, size in enumerate(shape)
        ]
        if tuple(wanted) != array.shape:
            raise _wrong_shape(array.shape, tuple(wanted), name)
    if np.iscomplexobj(array) and not np.all(np.abs(array.imag) <= _DEFAULT.absolute):
        raise _at(name, say("expected real numbers, got complex ones"), "type")
    if finite and not np.isfinite(array).all():
        raise _at(name, say("expected finite numbers, got NaN or infinity"), "values")
    return np.real(array).astype(float)


def as_parts(got: Any, count: int, *, name: str = "") -> list[Any]:
    """The parts of a result such as `return centres, labels`, or else `Wrong`."""
    _check_kind(got, [], name)
    if len(got) != count:
        message = say("expected {wanted} items, got {got}", wanted=count, got=len(got))
        raise _at(name, message, "shape")
    return list(got)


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


def _compare(got: Any, expected: Any, tolerance: Tolerance, path: str) -> None:
    if type(got) is type(expected) is np.ndarray and _identical(got, expected):
        return
    _check_kind(got, expected, path)
    if isinstance(expected, dict):
        _compare_dicts(got, expected, tolerance, path)
    elif isinstance(got, int) and isinstance(expected, int):
        if got != expected:
            raise _wrong_value(got, expected, path)
    elif (want := numeric(expected)) is not None and (have := numeric(got)) is not None:
        _compare_arrays(have, want, tolerance, path)
    elif isinstance(expected, _SEQUENCE):
        pairs = zip(as_parts(got, len(expected), name=path), expected, strict=True)
        for index, (one, other) in enumerate(pairs):
            _compare(one, other, tolerance, f"{path}[{index}]")
    elif got != expected:
        raise _wrong_value(got, expected, path)


def _identical(got: np.ndarray, expected: np.ndarray) -> bool:
    """The quick way, for the commonest case."""
    alike = got.shape == expected.shape and got.dtype == expected.dtype
    return alike and got.tobytes() == expected.tobytes()


def _compare_dicts(
    got: dict[Any, Any], expected: dict[Any, Any], tolerance: Tolerance, path: str
) -> None:
    if missing := [key for key in expected if key not in got]:
        raise _at(path, say("the key {key} is missing", key=show(missing[0], 60)), "shape")
    if extra := [key for key in got if key not in expected]:
        raise _at(path, say("the key {key} should not be there", key=show(extra[0], 60)), "shape")
    for key, value in expected.items():
        _compare(got[key], value, tolerance, f"{path}[{show(key, 60)}]")


def _compare_arrays(got: np.ndarray, expected: np.ndarray, tolerance: Tolerance, path: str) -> None:
    if got.shape != expected.shape:
        wrong = _wrong_shape(got.shape, expected.shape, path)
        flat = expected.ndim <= 1 and got.squeeze().shape == expected.squeeze().shape
        if flat and _close(got.reshape(expected.shape), expected, tolerance).all():
            advice = say("The values are right. Return a flat array, for example with .ravel().")
            wrong.message = joined([wrong.message, advice], "\n")
        raise wrong
    close = _close(got, expected, tolerance)
    if not close.all():
        index = np.unravel_index(close.argmin(), close.shape)
        where = f"[{', '.join(map(str, index))}]" if index else ""
        raise _wrong_value(got[index], expected[index], path + where)


def _close(got: np.ndarray, expected: np.ndarray, tolerance: Tolerance) -> np.ndarray:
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


def _check_kind(got: Any, expected: Any, path: str) -> None:
    have, want = _kind(got), _kind(expected)
    if have == want:
        return
    if got is None and not path:
        raise Wrong(say("nothing was returned. Is a return statement missing?"), stage="nothing")
    if want == "number" and (array := numeric(got)) is not None and array.size == 1:
        message = say(
            "expected a single number, got shape {got}. Take it out with .item()", got=array.shape
        )
        raise _at(path, message, "shape")
    names = {
        "number": say("a number"),
        "sequence": say("a list or array"),
        "text": say("a string"),
        "dict": say("a dict"),
        "None": Text("None"),
    }
    raise _at(
        path, say("expected {wanted}, got {got}", wanted=names[want], got=names[have]), "type"
    )


def _kind(value: Any) -> str:
    if isinstance(value, _NUMBER) or (isinstance(value, np.ndarray) and not value.ndim):
        return "number"
    if isinstance(value, _SEQUENCE):
        return "sequence"
    if value is None:
        return "None"
    return "dict" if isinstance(value, dict) else "text"


def _wrong_shape(got: tuple[int, ...], wanted: tuple[int | None, ...], path: str) -> Wrong:
    shown = str(wanted).replace("None", "n")
    return _at(path, say("expected shape {wanted}, got {got}", wanted=shown, got=got), "shape")


def _wrong_value(got: Any, expected: Any, path: str) -> Wrong:
    have, want = show(got, 80), show(expected, 80)
    if have == want:
        have, want = show(got, 80, exact=True), show(expected, 80, exact=True)
    return _at(path, say("expected {wanted}, got {got}", wanted=want, got=have), "values")


def _at(path: str, message: Text, stage: Stage) -> Wrong:
    located = say("at {path}: {message}", path=path, message=message) if path else message
    return Wrong(located, stage=stage)
