"""Conditions on the sizes of the data, and on settings such as k.

The sizes and settings that are tried are the numbers in the student's own code.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations

import numpy as np

from grader.feedback.conditions.base import Arrays, Condition, Roles, listed
from grader.text import Text, say

Axis = tuple[str, int]  # an argument, and one of its axes
MAX_COLUMNS, MAX_ROWS, FEWEST_ROWS = 100, 2000, 10


def on_sizes(roles: Roles) -> Iterator[Condition]:
    groups = _axes_of_one_length(roles)
    for group in groups:
        (name, axis), is_table = group[0], group[0][0] in roles.tables
        is_width = axis == 1 or not roles.tables
        # Code that stops at x[3] is written for four columns.
        sizes = {n + more for n in roles.numbers_in_code for more in range(1 + is_width)}
        low, high = (2, MAX_COLUMNS) if is_width else (3, MAX_ROWS)
        for size in [*sorted(n for n in sizes if low <= n <= high), 1]:
            where = {"name": listed([name]), "count": size}
            if not is_table:
                holds = say("the length of {name} is {count}", **where)
            elif axis:
                holds = say("the number of columns in {name} is {count}", **where)
            else:
                holds = say("the number of rows in {name} is {count}", **where)
            impose = _resizing(group, lambda _, size=size: size)  # type: ignore[misc]
            # With one row to learn from, nearly anything is right.
            if size > 1 or is_width or name != roles.tables[0]:
                yield Condition(
                    f"{group[0]}",
                    holds,
                    impose,
                    is_degenerate=size == 1,
                    only_for_exceptions=not is_width and 1 < size < FEWEST_ROWS,
                )
    for one, other in combinations([x for x in groups if x[0][0] in roles.tables], 2):
        if equal := _equal_lengths(one[0], other[0]):
            both = [*one, *other]
            yield Condition(f"{other[0]}", equal, _resizing(both, partial(_longest, both)))


def on_settings(roles: Roles) -> Iterator[Condition]:
    for name in roles.settings:
        used = [case[name] for case in roles.cases if name in case]
        written = [n for n in roles.numbers_in_code if n > 2 and min(used) <= n <= 2 * max(used)]
        for value in (*written, 1):
            yield Condition(
                name,
                say("{name} is {value}", name=listed([name]), value=value),
                lambda args, name=name, value=value: {name: type(args[name])(value)},  # type: ignore[misc]
                say("it has other values"),
                is_degenerate=value == 1,
            )
        if len({type(each) for each in used}) > 1:
            yield Condition(
                name,
                say("{name} is a whole number", name=listed([name])),
                lambda args, name=name: {name: max(round(args[name]), 1)},  # type: ignore[misc]
                say("it is a fraction"),
            )


def _axes_of_one_length(roles: Roles) -> list[list[Axis]]:
    """Axes that are equally long in every case belong together, as rows and their labels do."""
    groups: dict[tuple[int, ...], list[Axis]] = {}
    names = (*roles.data, *roles.labels)
    axes = [(name, axis) for name in names for axis in range(1 + (name in roles.tables))]
    usual = [
        case
        for case in roles.cases
        if all(isinstance(case.get(x), np.ndarray) and case[x].ndim > axis for x, axis in axes)
    ]
    for name, axis in axes:
        groups.setdefault(tuple(case[name].shape[axis] for case in usual), []).append((name, axis))
    return sorted(groups.values(), key=lambda group: -group[0][1])


def _equal_lengths(one: Axis, other: Axis) -> Text | None:
    if one[0] == other[0]:
        return say("{name} has as many rows as columns", name=listed([one[0]]))
    if one[1] == other[1] == 0:
        return say("{names} have the same number of rows", names=listed([one[0], other[0]]))
    return None


def _longest(axes: list[Axis], args: Arrays) -> int:
    """Cutting the longer down instead would leave too little to get wrong."""
    return int(max(args[name].shape[axis] for name, axis in axes))


def _resizing(group: list[Axis], size_for: Callable[[Arrays], int]) -> Callable[[Arrays], Arrays]:
    def impose(args: Arrays) -> Arrays:
        size, changed = size_for(args), dict(args)
        for name, axis in group:
            changed[name] = _resized(changed[name], axis, size)
        return {name: changed[name] for name, _ in group}

    return impose


def _resized(array: np.ndarray, axis: int, size: int) -> np.ndarray:
    """It grows by repeating itself. Repeated measurements are shaken, so that they do not tie."""
    length = array.shape[axis]
    if size <= length or array.dtype.kind != "f":
        return np.asarray(array.take(np.arange(size) % length, axis))
    more = array.take(np.arange(length, size) % length, axis)
    noise = np.random.default_rng(0).normal(0, array.std() / 3, more.shape)
    return np.asarray(np.append(array, more + noise, axis))
