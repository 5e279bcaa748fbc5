"""Smaller versions of a case's inputs: fewer rows and columns, smaller and rounder numbers."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

Values = Mapping[str, Any]


def rows(values: Values) -> int:
    return max((lengths[0] for value in values.values() if (lengths := _lengths(value))), default=1)


def size(values: Values) -> int:
    return sum(map(_items, values.values()))


def smaller(values: Values) -> Iterator[dict[str, Any]]:
    """The boldest cuts first. Many are invalid, which is the level's to say."""
    counts = {name: value for name, value in values.items() if type(value) is int and value > 0}
    axes: dict[int, list[tuple[str, int]]] = {}
    for name, value in values.items():
        for axis, length in enumerate(_lengths(value)):
            axes.setdefault(length, []).append((name, axis))
    for divisor in (2, 4, 8, 16, 10**9):
        for length in sorted(axes.keys() - {0, 1}, reverse=True):
            if divisor == 2 or length > min(divisor // 2, 16):
                yield from _cuts(values, axes[length], length, max(length // divisor, 1), counts)
        if divisor == 2:
            for name, count in counts.items():
                for less in sorted(
                    {1, 2, 3, count // 2, count - 2, count - 1} & {*range(min(count, 10**5))}
                ):
                    yield {**values, name: less}


def rounder(values: Values) -> Iterator[dict[str, Any]]:
    arrays = {n: v for n, v in values.items() if isinstance(v, np.ndarray) and v.dtype.kind == "f"}
    for decimals in (0, 1):
        rounded = {name: array.round(decimals) + 0.0 for name, array in arrays.items()}
        if any((rounded[name] != arrays[name]).any() for name in arrays):
            yield {**values, **rounded}


def _cuts(
    values: Values, axes: list[tuple[str, int]], length: int, chunk: int, counts: Mapping[str, int]
) -> Iterator[dict[str, Any]]:
    # Axes of one length usually belong together, as samples and labels do; but not always.
    leading = [axis for axis in axes if not axis[1]]
    groups = [axes, leading, [axis for axis in axes if axis[1]], *([axis] for axis in axes)]
    for group in dict.fromkeys(tuple(group) for group in groups if group):
        for start in reversed(range(0, length, chunk)):
            cut = dict(values)
            for name, axis in group:
                cut[name] = _without(cut[name], axis, start, start + chunk)
            yield cut
            # A row number, or a count such as k, may have to go down with the rows.
            for name, count in counts.items():
                if start < count <= length and count >= chunk:
                    yield {**cut, name: count - chunk}


def _lengths(value: Any) -> tuple[int, ...]:
    if isinstance(value, np.ndarray):
        return tuple(value.shape)
    if not isinstance(value, list):
        return ()
    widths = {len(row) if isinstance(row, list) else None for row in value}
    width = widths.pop() if len(widths) == 1 else None
    return (len(value),) if width is None else (len(value), width)


def _items(value: Any) -> int:
    if isinstance(value, dict):
        return size(value)
    if isinstance(value, list | tuple):
        return sum(map(_items, value))
    return len(value) if isinstance(value, str | bytes) else int(np.size(value))


def _without(value: Any, axis: int, start: int, stop: int) -> Any:
    if isinstance(value, np.ndarray):
        return np.delete(value, slice(start, stop), axis)
    if axis:
        return [row[:start] + row[stop:] for row in value]
    return value[:start] + value[stop:]
