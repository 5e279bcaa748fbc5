"""CSV and xlsx files as rows of text, as people really save them."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from grader.errors import GraderError
from grader.submission.reading import decode
from grader.text import Text, printable, say

MAX_BYTES = 20 << 20
MAX_ROWS = 100_000

Cell = str | float | None


@dataclass
class Table:
    name: str
    rows: list[list[str]]  # all of one length
    delimiter: str = ","
    text: str = ""  # of a CSV
    further: list["Table"] = field(default_factory=list)  # a workbook's other sheets

    def error(self, row: int | None, cause: str | Text) -> GraderError:
        place = self.name if row is None else say("{file}, row {row}", file=self.name, row=row + 1)
        return GraderError(say("{file}: {reason}", file=place, reason=cause))

    def header_row(self, headings: Collection[str]) -> int | None:
        """The first row with one of these: a title may stand above it."""
        rows = enumerate(self.rows[:30])
        return next((n for n, row in rows if any(heading(x) in headings for x in row)), None)

    def id_at(self, row: int, column: int) -> str:
        text = unicodedata.normalize("NFKC", self.rows[row][column]).replace("\u200b", "")
        text = re.sub(r"""^=?"(.*)"$|^'(.*)""", r"\1\2", text.strip())  # ways to keep zeros
        if re.fullmatch(r"\d([.,]\d+)?E\+\d+", text, re.IGNORECASE):
            cause = say("Excel has shortened the id to {id}. Format ids as text.", id=text)
            raise self.error(row, cause)
        return re.sub(r"^(\d+)[.,]0+$", r"\1", text)


def heading(text: str) -> str:
    """Without case, punctuation, or a remark in brackets."""
    return re.sub(r"\([^()]*\)|[\W_]", "", unicodedata.normalize("NFKC", text)).casefold()


def read_table(name: str, data: bytes) -> Table:
    if len(data) > MAX_BYTES:
        raise GraderError(say("{file} is over {limit} MB.", file=name, limit=MAX_BYTES >> 20))
    table = _workbook(name, data) if data.startswith(b"PK\x03\x04") else _csv(name, data)
    if sum(len(sheet.rows) for sheet in (table, *table.further)) > MAX_ROWS:
        raise table.error(None, say("it has over {limit:,} rows.", limit=MAX_ROWS))
    for sheet in (table, *table.further):
        width = min(max(map(len, sheet.rows), default=0), 2000)
        sheet.rows = [row + [""] * (width - len(row)) for row in sheet.rows]
    return table


def _csv(name: str, data: bytes) -> Table:
    text = decode(data)
    if "\0" in text:
        raise GraderError(
            say("{file} cannot be read. Save it as .xlsx, or as CSV in UTF-8.", file=name)
        )
    lines = text.splitlines()[:50]
    delimiter = max(",;\t", key=lambda mark: sum(mark in re.sub('"[^"]*"', "", x) for x in lines))
    if all(line.count(";") >= line.count(",") for line in lines) and ";" in text[:5000]:
        delimiter = ";"  # beside decimal commas
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True))
    except csv.Error as error:
        raise GraderError(
            say("{file} is not valid CSV: {cause}.", file=name, cause=error)
        ) from None
    return Table(name, rows, delimiter, text)


def _workbook(name: str, data: bytes) -> Table:
    from openpyxl import load_workbook

    tables: list[Table] = []
    try:
        if sum(x.file_size for x in zipfile.ZipFile(io.BytesIO(data)).infolist()) > 10 * MAX_BYTES:
            raise ValueError("it unpacks to too much")
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs record them wrongly
            room = MAX_ROWS - sum(len(table.rows) for table in tables)
            cells = islice(sheet.iter_rows(max_col=100), room + 1)
            rows = [[_cell_text(cell) for cell in row] for row in cells]
            while rows and not any(rows[-1]):
                rows.pop()
            if rows and sheet.sheet_state == "visible":
                tables.append(Table(f"{name}, {sheet.title}" if tables else name, rows))
    except Exception as error:  # openpyxl has no error type of its own
        raise GraderError(
            say("{file} cannot be read as a workbook: {cause}.", file=name, cause=error)
        ) from None
    return replace(tables[0], further=tables[1:]) if tables else Table(name, [])


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, int | float) and value == int(value):
        if value >= 1e15:  # Excel keeps 15 digits
            return f"{value:E}"
        # A format such as 0000000 is how Excel shows an id's leading zeros.
        return str(int(value)).zfill(len(cell.number_format) * (set(cell.number_format) == {"0"}))
    return "" if value is None else str(value)


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With a BOM, which Excel needs to read UTF-8, and with no cell that it would run."""

    def safe(cell: Cell) -> str:
        if not isinstance(cell, str):
            return "" if cell is None else f"{cell:.10g}"
        text = printable(cell)
        # Where Excel splits at semicolons, what follows one begins a cell too.
        return re.sub(r"(^|[;\t\n])(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", text)

    out = io.StringIO()
    csv.writer(out).writerows([safe(cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def as_xlsx(rows: Iterable[Sequence[Cell]]) -> bytes:
    from xlsxwriter import Workbook

    out = io.BytesIO()
    with Workbook(out, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        sheet.freeze_panes(1, 2)
        for y, row in enumerate(rows):
            if not y:
                sheet.set_column(0, len(row) - 1, 16)
            for x, cell in enumerate(row):
                if isinstance(cell, str) and cell:
                    sheet.write_string(y, x, printable(cell), None if y else bold)
                elif isinstance(cell, int | float):
                    sheet.write_number(y, x, cell)
    return out.getvalue()
