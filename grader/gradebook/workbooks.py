"""The visible sheets of an .xlsx or .xls workbook: each one's title, and its rows as text."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from xml.parsers import expat

from grader.gradebook.sheet_limits import MAX_BYTES, MAX_CELLS, too_many_blanks

Sheets = Iterator[tuple[str, Iterator[list[str]]]]

_EXCEL_ROWS, _EXCEL_COLUMNS = 1 << 20, 1 << 14
# Blank cells cost time though we keep none. This is room for one .xls sheet full of them.
_MAX_VISITS = 20_000_000


class _Visits:
    def __init__(self) -> None:
        self._count = 0

    def add_row(self, width: int) -> None:
        self._count += width + 4  # an empty row is not free
        if self._count > _MAX_VISITS:
            raise too_many_blanks()


def xlsx_sheets(data: bytes) -> Sheets:
    from openpyxl import load_workbook

    def rows(sheet: Any) -> Iterator[list[str]]:
        sheet.reset_dimensions()  # some programs record them wrongly
        for row in sheet.iter_rows(max_row=last_row):
            visits.add_row(len(row))
            yield ["" if x.value is None else _text(x.value, x.number_format) for x in row]

    last_row = _survey(zipfile.ZipFile(io.BytesIO(data)))
    visits = _Visits()
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, rows(sheet)


def _survey(book: zipfile.ZipFile) -> int:
    """The number of the last row that has a value in any sheet, found in little memory.

    It also counts the XML elements that openpyxl would hold at once, before it builds them.
    """
    parts = book.infolist()
    if sum(part.file_size for part in parts) > 10 * MAX_BYTES:
        raise ValueError("it unpacks to too much")
    if any(x.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for x in parts):
        raise ValueError("it is not compressed with Deflate")
    rows = others = in_row = depth = 0  # `depth` is counted from the row that is open
    number = last_row = 1

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal rows, others, in_row, depth, number, last_row
        tag = tag.rpartition(":")[2]
        if depth:
            depth, in_row = depth + 1, in_row + 1
            if tag in ("v", "is"):
                last_row = max(last_row, number)
        elif tag == "row":
            number = int(float(attributes.get("r", number + 1)))
            rows, depth, in_row = rows + 1, 1, 0
        elif tag == "mergeCell":  # openpyxl makes an object for each of its cells
            others += 5 * _area(attributes.get("ref", "A1"))
        else:
            others += 1  # mostly shared strings and styles
        if rows > 2 * _EXCEL_ROWS or in_row > 4 * _EXCEL_COLUMNS or others > MAX_CELLS // 2:
            raise too_many_blanks()

    def end(tag: str) -> None:
        nonlocal depth
        depth = max(depth - 1, 0)

    def entity(*declaration: object) -> None:
        raise ValueError("it declares an XML entity")  # which could expand to any size

    for part in parts:
        parser, depth, number = expat.ParserCreate(), 0, 0
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.EntityDeclHandler = entity
        with book.open(part) as file, suppress(expat.ExpatError):  # a picture is no XML
            while chunk := file.read(1 << 20):
                parser.Parse(chunk)
    return last_row


def _area(cells: str) -> int:
    from openpyxl.worksheet.cell_range import CellRange

    size = CellRange(cells).size
    return int(size["rows"] * size["columns"])


def xls_sheets(data: bytes) -> Sheets:
    import xlrd

    def text(sheet: Any, row: int, column: int) -> str:
        cell = sheet.cell(row, column)
        if cell.ctype == xlrd.XL_CELL_DATE:
            with suppress(OverflowError, ValueError):
                return str(xlrd.xldate_as_datetime(cell.value, book.datemode))
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return str(bool(cell.value))
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code.get(cell.value, "#N/A"))
        style = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        return _text(cell.value, (style and style.format_str) or "")

    def rows(sheet: Any) -> Iterator[list[str]]:
        for y in range(sheet.nrows):
            values = sheet.row_values(y)
            visits.add_row(len(values))
            yield ["" if value == "" else text(sheet, y, x) for x, value in enumerate(values)]

    visits = _Visits()
    # A sheet has at most 65,536 rows of 256 cells, and only one sheet is loaded at a time.
    book = xlrd.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )
    for number in range(book.nsheets):
        sheet = book.sheet_by_index(number)
        if sheet.visibility:
            visits.add_row(sheet.nrows * sheet.ncols)
        else:
            yield sheet.name, rows(sheet)
        book.unload_sheet(number)


def _text(value: object, number_format: str) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool) and value % 1 == 0:
        if value >= 1e15:  # Excel keeps 15 digits
            return f"{value:E}"
        # A format such as 0000000 is how Excel shows an id's leading zeros.
        return str(int(value)).zfill(len(number_format[:30]) * (set(number_format) == {"0"}))
    return str(value)
