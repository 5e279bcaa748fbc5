"""Comparing tables: first their columns, then their index, then their values.

Dtypes do not count, and nor do the names of a Series or an index, which differ between equally
right ways to compute one. All missing values (None, NaN, NaT, NA) are equal.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from grader.text import Text, joined, say
from grader.values.arrays import are_close
from grader.values.wrong import wrong_at

if TYPE_CHECKING:
    from grader.values.compare import Comparison

# A column of the student's table, and the same column of the expected one.
Pair = tuple[np.ndarray, np.ndarray]


def compare_tables(got: Any, expected: Any, comparison: Comparison, path: str) -> None:
    """Both are DataFrames, or both are Series."""
    if expected.ndim == 2:
        got = got.iloc[:, _column_places(got, expected, comparison, path)]
    if len(got) != len(expected):
        message = say("expected {wanted} rows, got {got}", wanted=len(expected), got=len(got))
        raise wrong_at(path, message, "shape")
    labels = _label_pairs(got.index, expected.index, comparison, path)
    values = list(zip(columns_of(got), columns_of(expected), strict=True))
    rows = np.arange(len(got))
    if "row_order" in comparison.ignore:
        rows, wanted = _sorted_rows([*labels, *values], len(got), comparison)
        labels, values = ([(a[rows], b[wanted]) for a, b in each] for each in (labels, values))

    for have, want in labels:
        if (row := _first_difference(have, want, comparison)) is not None:
            message = say(
                "the index should have {wanted} where it has {got}",
                wanted=comparison.shown(want[row]),
                got=comparison.shown(have[row]),
            )
            advice = _index_advice(labels, expected.index, comparison)
            raise wrong_at(path, joined([message, advice], "\n"), "shape")
    for number, (have, want) in enumerate(values):
        if (row := _first_difference(have, want, comparison)) is not None:
            place = [got.index[rows[row]], *([got.columns[number]] if got.ndim == 2 else [])]
            where = f"{path}.loc[{', '.join(map(comparison.shown, place))}]"
            raise comparison.wrong_value(_cell(have[row]), _cell(want[row]), where)


def columns_of(table: Any) -> list[np.ndarray]:
    columns = [table] if table.ndim == 1 else [column for _, column in table.items()]
    return [cells_of(column) for column in columns]


def cells_of(column: Any) -> np.ndarray:
    """Numbers as an array of numbers, with NaN if missing; else objects, with None if missing."""
    if isinstance(column.dtype, np.dtype) and column.dtype.kind in "biufc":
        return np.asarray(column)
    missing = np.asarray(column.isna())
    if column.dtype.kind == "f":
        return np.asarray(column.to_numpy(float, na_value=np.nan))
    # Integers with gaps stay objects, since as floats they would be compared within the tolerance.
    if column.dtype.kind in "biu" and not missing.any():
        return np.asarray(column.to_numpy(getattr(column.dtype, "numpy_dtype", None)))
    cells = np.array(column.astype(object), dtype=object)
    cells[missing] = None
    return cells


def without_labels(table: Any) -> Any:
    """Its values alone: an array if they are all numbers, else lists."""
    columns = columns_of(table)
    if all(column.dtype != object for column in columns):
        return np.array(columns).T.reshape(table.shape)
    lists = [list(map(_cell, column.tolist())) for column in columns]
    return lists[0] if table.ndim == 1 else [list(row) for row in zip(*lists, strict=True)]


def is_row_numbers(index: Any) -> bool:
    """Whether an index is the default one, which labels nothing: 0, 1, 2, … with no name."""
    is_plain = index.dtype.kind in "iu" and index.name is None
    return bool(is_plain and np.array_equal(cells_of(index), np.arange(len(index))))


def _cell(cell: Any) -> Any:
    return np.nan if cell is None else cell


def _column_places(got: Any, expected: Any, comparison: Comparison, path: str) -> list[int]:
    """Where each expected column is in the student's table."""
    places: dict[Any, list[int]] = {}
    for place, name in enumerate(got.columns):
        places.setdefault(comparison.sort_key(name), []).append(place)
    found = []
    for name in expected.columns:
        if not (candidates := places.get(comparison.sort_key(name))):
            message = say(
                "the column {name} is missing. The columns are {columns}",
                name=comparison.shown(name),
                columns=comparison.shown(list(got.columns[:30]), 200),
            )
            raise wrong_at(path, message, "shape")
        found.append(candidates.pop(0))
    if extra := [place for left in places.values() for place in left]:
        name = comparison.shown(got.columns[min(extra)])
        raise wrong_at(path, say("the column {name} should not be there", name=name), "shape")
    if found != sorted(found) and "column_order" not in comparison.ignore:
        columns = comparison.shown(list(expected.columns[:30]), 200)
        message = say("the columns should be in the order {columns}", columns=columns)
        raise wrong_at(path, message, "shape")
    return found


def _label_pairs(got: Any, expected: Any, comparison: Comparison, path: str) -> list[Pair]:
    """One for each level of the index. Row numbers say nothing where the order is free."""
    ignore = comparison.ignore
    if "index" in ignore or ("row_order" in ignore and is_row_numbers(expected)):
        return []
    if got.nlevels != expected.nlevels:
        message = say(
            "expected an index with {wanted} levels, got {got}",
            wanted=expected.nlevels,
            got=got.nlevels,
        )
        raise wrong_at(path, message, "shape")
    return [
        (cells_of(got.get_level_values(n)), cells_of(expected.get_level_values(n)))
        for n in range(got.nlevels)
    ]


def _index_advice(labels: list[Pair], expected: Any, comparison: Comparison) -> Text:
    if is_row_numbers(expected):
        return say("The rows should be numbered from 0, as .reset_index(drop=True) does.")
    rows, wanted = _sorted_rows(labels, len(expected), comparison)
    if all(_first_difference(a[rows], b[wanted], comparison) is None for a, b in labels):
        return say("The labels are right, but the rows are in another order.")
    return Text()


def _first_difference(got: np.ndarray, expected: np.ndarray, comparison: Comparison) -> int | None:
    if got.dtype != object and expected.dtype != object:
        close = are_close(got, expected, comparison.tolerance)
        return None if close.all() else int(close.argmin())
    for row, (one, other) in enumerate(zip(got.tolist(), expected.tolist(), strict=True)):
        is_same_text = type(one) is str and type(other) is str and one == other
        if not is_same_text and not comparison.is_same(_cell(one), _cell(other)):
            return row
    return None


def _sorted_rows(pairs: list[Pair], count: int, comparison: Comparison) -> Pair:
    """An order for the rows of each table, in which equal rows face each other."""
    pooled = [np.concatenate(pair) for pair in pairs]
    # The exact numbers come last, and only order rows that are otherwise alike.
    keys = [_ranks(each, comparison) for each in pooled] + [x for x in pooled if x.dtype != object]
    keys.append(np.arange(2 * count))
    return (
        np.lexsort([key[:count] for key in reversed(keys)]),
        np.lexsort([key[count:] for key in reversed(keys)]),
    )


def _ranks(cells: np.ndarray, comparison: Comparison) -> np.ndarray:
    """Each cell's place in sorted order. Cells that are equal within the tolerance share one."""
    if cells.dtype == object:
        keys = [comparison.sort_key(_cell(cell)) for cell in cells]
        order = np.array(sorted(range(len(keys)), key=keys.__getitem__), int)
        neighbours = zip(order[1:], order[:-1], strict=True)
        tied = [keys[a] == keys[b] or comparison.is_same(cells[a], cells[b]) for a, b in neighbours]
    else:
        order = np.argsort(cells)
        tied = are_close(cells[order[1:]], cells[order[:-1]], comparison.tolerance).tolist()
    ranks = np.zeros(len(cells), int)
    ranks[order[1:]] = np.cumsum(np.logical_not(tied))
    return ranks
