"""Smaller versions of a case's inputs: fewer rows and columns, smaller and rounder numbers."""

from collections.abc import Iterator, Mapping
from typing import Any

from grader.values.types import type_of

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
    for decimals in (0, 1):
        rounded = {name: type_of(x).rounded(x, decimals) for name, x in values.items()}
        if any(rounded[name] is not values[name] for name in values):
            yield rounded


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
                cut[name] = type_of(cut[name]).without(cut[name], axis, start, start + chunk)
            yield cut
            # A row number, or a count such as k, may have to go down with the rows.
            for name, count in counts.items():
                if start < count <= length and count >= chunk:
                    yield {**cut, name: count - chunk}


def _lengths(value: Any) -> tuple[int, ...]:
    return type_of(value).lengths(value)


def _items(value: Any) -> int:
    return type_of(value).size(value, _items)
