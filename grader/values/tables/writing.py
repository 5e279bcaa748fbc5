"""A table as text: a grid to read, Python to paste, and YAML for a spec."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, Any

from grader.text import printable, width_of
from grader.values.tables.comparing import cells_of, columns_of, is_row_numbers

if TYPE_CHECKING:
    from grader.values.show import Writer

MAX_ROWS, MAX_EXACT_ROWS = 12, 60
MAX_COLUMNS = 12
_CELL_CHARS = 30


def write_as_grid(table: Any, writer: Writer) -> None:
    """Much as pandas prints it, but lined up for Chinese text too."""
    frame = table if table.ndim == 2 else table.to_frame("" if table.name is None else table.name)
    head = frame.iloc[: MAX_EXACT_ROWS if writer.exact else MAX_ROWS, :MAX_COLUMNS]
    titles = ["" if name is None else name for name in head.index.names] + list(head.columns)
    levels = [cells_of(head.index.get_level_values(n)) for n in range(head.index.nlevels)]
    columns = [
        [_cell_text(cell, writer) for cell in (title, *cells)]
        for title, cells in zip(titles, [*levels, *columns_of(head)], strict=True)
    ]
    widths = [max(map(width_of, column)) for column in columns]
    lines = [
        "  ".join(" " * (width - width_of(x)) + x for x, width in zip(row, widths, strict=True))
        for row in zip(*columns, strict=True)
    ]
    if head.shape != frame.shape or frame.empty:
        lines.append(f"[{frame.shape[0]} × {frame.shape[1]}]")
    writer.block([line for line in lines if line.strip()])


def _cell_text(cell: Any, writer: Writer) -> str:
    if isinstance(cell, str):
        text = printable(cell[: _CELL_CHARS + 1]).replace("\n", "\\n")
    else:
        text = "NaN" if cell is None else writer.aside(cell, _CELL_CHARS).replace("np.nan", "NaN")
    text = text.removesuffix(" 00:00:00") if isinstance(cell, date) else text
    return text if len(text) <= _CELL_CHARS else f"{text[: _CELL_CHARS - 1]}…"


def write_as_code(table: Any, writer: Writer) -> None:
    if table.ndim == 1:
        _write_column("pd.Series(", table, writer, name=table.name)
    elif table.shape[1]:
        writer.text("pd.concat(")
        writer.items(
            table.items(),
            "[\n    ",
            "], axis=1)",
            lambda pair: _write_column("pd.Series(", pair[1], writer, name=pair[0]),
            separator=",\n    ",
        )
    else:
        writer.text(f"pd.DataFrame(index=range({len(table)}))")
    if not is_row_numbers(table.index):
        levels = [table.index.get_level_values(n) for n in range(table.index.nlevels)]
        brackets = ("pd.MultiIndex.from_arrays([", "])") if levels[1:] else ("", "")
        writer.text(".set_axis(")
        writer.items(levels, *brackets, lambda x: _write_column("pd.Index(", x, writer, x.name))
        writer.text(")")


def _write_column(opening: str, column: Any, writer: Writer, name: Any) -> None:
    writer.items(cells_of(column[: max(writer.room, 0)]), f"{opening}[", "]")
    if column.dtype.name == "category":
        writer.items(column.dtype.categories, ", dtype=pd.CategoricalDtype([", "]")
        writer.text(f", ordered={column.dtype.ordered})")
    elif column.dtype.name not in ("int64", "float64", "bool", "str"):
        writer.text(f", dtype={str(column.dtype)!r}")
    if name is not None:
        writer.text(", name=")
        writer.value(name)
    writer.text(")")


def to_yaml(table: Any) -> dict[str, Any]:
    columns = [column.tolist() for column in columns_of(table)]
    data: dict[str, Any]
    if table.ndim == 1:
        data = {"values": columns[0], "name": table.name, "type": _type_to_yaml(table.dtype)}
    else:
        rows = [[column[n] for column in columns] for n in range(len(table))]
        types = [_type_to_yaml(dtype) for dtype in table.dtypes]
        data = {"columns": table.columns.tolist(), "rows": rows, "types": types}
    if not is_row_numbers(table.index):
        data |= {"index": table.index.tolist(), "index_names": list(table.index.names)}
    return data


def _type_to_yaml(dtype: Any) -> Any:
    if dtype.name == "category":
        return {"categories": dtype.categories.tolist(), "ordered": bool(dtype.ordered)}
    return str(dtype)


def table_from_yaml(data: Any) -> Any:
    """Either `columns` and `rows`, or simply a list of values under each column's name."""
    import pandas as pd

    if not isinstance(data, dict):
        raise ValueError("write {columns: [...], rows: [...]}, or {name: [values], ...}")
    if not {"columns", "rows"} <= data.keys():
        return pd.DataFrame({name: _column(values) for name, values in data.items()})
    _refuse_unknown_keys(data, "columns", "rows", "types")
    names, rows, types = data["columns"], data["rows"], data.get("types", {})
    if any(len(row) != len(names) for row in rows):
        raise ValueError(f"every row needs {len(names)} values, one for each column")
    if isinstance(types, dict):
        if unknown := types.keys() - set(names):
            raise ValueError(f"`types` names {unknown.pop()}, which is no column")
        types = [types.get(name) for name in names]
    columns = {n: _column([row[n] for row in rows], types[n]) for n in range(len(names))}
    table = pd.DataFrame(columns, index=pd.RangeIndex(len(rows)))
    return _with_index(table.set_axis(pd.Index(names), axis=1), data)


def series_from_yaml(data: Any) -> Any:
    """Either `values` with further keys, or a list of values, or values by their labels."""
    if isinstance(data, list):
        data = {"values": data}
    elif not isinstance(data.get("values"), list):
        data = {"values": list(data.values()), "index": list(data)}
    _refuse_unknown_keys(data, "values", "name", "type")
    return _with_index(_column(data["values"], data.get("type")).rename(data.get("name")), data)


def _refuse_unknown_keys(data: dict[str, Any], *known: str) -> None:
    if unknown := data.keys() - {*known, "index", "index_names"}:
        raise ValueError(f"unknown key `{unknown.pop()}`")


def _column(values: list[Any], dtype: Any = None) -> Any:
    """With no dtype, pandas infers one. It would leave YAML's dates as objects."""
    import pandas as pd

    if not isinstance(values, list):
        raise ValueError(f"a column is a list of values, not {values!r}")
    if isinstance(dtype, dict):
        dtype = pd.CategoricalDtype(**dtype)
    elif dtype is None:
        values = [pd.Timestamp(each) if isinstance(each, date) else each for each in values]
    return pd.Series(values, dtype=dtype)


def _with_index(table: Any, data: dict[str, Any]) -> Any:
    import pandas as pd

    if "index" not in data:
        return table
    labels, names = data["index"], data.get("index_names")
    if all(isinstance(label, list | tuple) for label in labels) and (
        labels or (names and names[1:])
    ):
        return table.set_axis(pd.MultiIndex.from_tuples(list(map(tuple, labels)), names=names))
    return table.set_axis(pd.Index(_column(labels), name=names[0] if names else None))
