"""A table's encoded form: its labels and each of its columns, with their dtypes."""

from __future__ import annotations

import re
from collections.abc import Sized
from typing import TYPE_CHECKING, Any

import numpy as np

from grader.values.dates import pack_zone, unpack_zone
from grader.values.limits import Malformed

if TYPE_CHECKING:
    from grader.values.codec import Packer, Unpacker

# pandas takes far longer to build a column than Python takes to build an item.
_ITEMS_PER_COLUMN = 100
_NUMPY_DTYPE = re.compile(r"bool|u?int\d\d?|float(16|32|64)|complex(64|128)|\w{8,9}64\[\w?s\]")
_NULLABLE_DTYPE = re.compile(r"boolean|U?Int\d\d?|Float(32|64)")
_TEXT_DTYPES = ("str", "string")


def pack_table(table: Any, packer: Packer) -> object:
    labels = [_pack_index(each, packer) for each in (table.columns, table.index)]
    return ["table", *labels, *(_pack_column(column, packer) for _, column in table.items())]


def unpack_table(node: list[Any], unpacker: Unpacker) -> Any:
    import pandas as pd

    names, index = (_unpack_index(each, unpacker) for each in node[1:3])
    columns = [_unpack_column(each, unpacker) for each in node[3:]]
    if any(len(column) != len(index) for column in columns):
        raise Malformed
    table = pd.DataFrame(dict(enumerate(columns)), index=pd.RangeIndex(len(index)))
    table.columns, table.index = names, index
    return table


def pack_series(series: Any, packer: Packer) -> object:
    index = _pack_index(series.index, packer)
    return ["series", packer.pack(series.name), index, _pack_column(series, packer)]


def unpack_series(node: list[Any], unpacker: Unpacker) -> Any:
    _, name, index, column = node
    series = _unpack_column(column, unpacker)
    series.name, series.index = unpacker.unpack(name), _unpack_index(index, unpacker)
    return series


def _pack_index(index: Any, packer: Packer) -> object:
    import pandas as pd

    names = packer.pack_each(list(index.names))
    if isinstance(index, pd.RangeIndex):
        packer.spend(bytes=len(index))
        return ["range", names, index.start, index.stop, index.step]
    levels = [_pack_column(index.get_level_values(n), packer) for n in range(index.nlevels)]
    if isinstance(index, pd.MultiIndex):
        return ["levels", names, *levels]
    is_regular = isinstance(index, pd.DatetimeIndex) and index.freq is not None
    return ["regular dates" if is_regular else "labels", names, *levels]


def _unpack_index(node: Any, unpacker: Unpacker) -> Any:
    import pandas as pd

    names = unpacker.unpack_each(node[1])
    match node:
        case ["range", [_], int(start), int(stop), int(step)]:
            unpacker.spend(bytes=len(range(start, stop, step)))
            return pd.RangeIndex(start, stop, step, name=names[0])
        case ["levels", _, *levels]:
            columns = [_unpack_column(each, unpacker) for each in levels]
            for column in (each for each in columns if each.dtype == object):
                unpacker.check_keys(column)
            return pd.MultiIndex.from_arrays(columns, names=names)
        case ["regular dates", [_], labels]:
            return pd.DatetimeIndex(_unpack_column(labels, unpacker), freq="infer", name=names[0])
        case ["labels", [_], labels]:
            column = _unpack_column(labels, unpacker)
            return pd.Index(column, dtype=column.dtype, name=names[0], tupleize_cols=False)
    raise Malformed


def _pack_column(column: Any, packer: Packer) -> object:
    """`column` is a Series, or an Index with one level."""
    import pandas as pd

    packer.spend(items=_ITEMS_PER_COLUMN)
    values, dtype = column.array, column.dtype
    if isinstance(dtype, pd.CategoricalDtype) and not _has_containers(dtype.categories):
        categories = _pack_index(values.categories, packer)
        return ["categories", categories, bool(values.ordered), packer.pack(values.codes)]
    if isinstance(dtype, pd.DatetimeTZDtype):
        return ["zoned", pack_zone(dtype.tz), packer.pack(np.asarray(values.tz_convert(None)))]
    if _NUMPY_DTYPE.fullmatch(dtype.name):
        return ["numpy", dtype.name, packer.pack(column.to_numpy())]
    if _NULLABLE_DTYPE.fullmatch(dtype.name):
        known = values.to_numpy(dtype.numpy_dtype, na_value=0)
        return ["nullable", dtype.name, *packer.pack_each([known, values.isna()])]
    if dtype.name in _TEXT_DTYPES:
        texts = values.to_numpy(object, na_value=None)
        return ["items", dtype.name, *packer.pack_each(texts)]
    # Periods and intervals get their dtypes back from their items.
    is_inferred = isinstance(dtype, pd.PeriodDtype | pd.IntervalDtype)
    return ["items", None if is_inferred else "object", *packer.pack_each(column.tolist())]


def _unpack_column(node: Any, unpacker: Unpacker) -> Any:
    """A Series with the default index."""
    import pandas as pd

    unpacker.spend(items=_ITEMS_PER_COLUMN)
    match node:
        case ["categories", categories, bool(ordered), codes]:
            known = _unpack_index(categories, unpacker)
            if _has_containers(known):
                raise Malformed
            unpacker.check_keys(known)
            return pd.Series(pd.Categorical.from_codes(_flat(codes, unpacker), known, ordered))
        case ["zoned", zone, instants]:
            in_utc = pd.Series(_flat(instants, unpacker)).dt.tz_localize("UTC")
            return in_utc.dt.tz_convert(unpack_zone(zone))
        case ["numpy", str(dtype), values] if _NUMPY_DTYPE.fullmatch(dtype):
            return pd.Series(_flat(values, unpacker).astype(dtype, copy=False), copy=False)
        case ["nullable", str(dtype), values, missing] if _NULLABLE_DTYPE.fullmatch(dtype):
            column = pd.Series(_flat(values, unpacker)).astype(pd.api.types.pandas_dtype(dtype))
            return column.mask(_flat(missing, unpacker))
        case ["items", "str" | "string" as dtype, *texts]:
            if not all(text is None or type(text) is str for text in texts):
                raise Malformed
            return pd.Series(unpacker.unpack_each(texts), dtype=dtype)
        case ["items", "object" | None as dtype, *items]:
            cells = np.fromiter(unpacker.unpack_each(items), object, len(items))
            if dtype:
                return pd.Series(cells, dtype=object)
            return pd.Series([None if _is_missing(cell) else cell for cell in cells])
    raise Malformed


def _has_containers(categories: Any) -> bool:
    """Such a column travels as its items, or a few codes could stand for a huge value."""
    return categories.dtype == object and any(
        isinstance(each, Sized) and not isinstance(each, str | bytes) for each in categories
    )


def _flat(node: Any, unpacker: Unpacker) -> np.ndarray:
    array = unpacker.unpack(node)
    if not isinstance(array, np.ndarray) or array.ndim != 1:
        raise Malformed
    return array


def _is_missing(cell: Any) -> bool:
    return isinstance(cell, float | np.datetime64) and bool(cell != cell)
