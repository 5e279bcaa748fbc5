"""CSV, xlsx and xls files as rows of text, as people really save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from grader.errors import GraderError
from grader.gradebook.csv_files import csv_rows, delimiter_of, encoding_of
from grader.gradebook.sheet_limits import MAX_BYTES, Gatherer, TooLarge
from grader.gradebook.workbooks import Sheets, xls_sheets, xlsx_sheets
from grader.text import Text, error_text, printable, say

Value = str | float | None


@dataclass
class Table:
    name: str
    rows: list[list[str]]  # all of one length, and numbered as in the sheet, from 0
    delimiter: str = ","
    text: str = ""  # of a CSV
    further: list["Table"] = field(default_factory=list)  # a workbook's other sheets
    encoding: str = "utf-8"  # of a CSV: `text.encode(encoding)` is the file, with any BOM
    sheet: str = ""  # a worksheet's title
    format: Literal["csv", "xlsx", "xls"] = "csv"

    def error(self, row: int | None, cause: str | Text) -> GraderError:
        place = self.name if row is None else say("{file}, row {row}", file=self.name, row=row + 1)
        return GraderError(say("{file}: {reason}", file=place, reason=cause))

    def header_row(self, headings: Collection[str]) -> int | None:
        """The first row with one of these: a title may stand above it."""
        rows = enumerate(self.rows[:30])
        return next((n for n, row in rows if any(heading(x) in headings for x in row)), None)

    def columns_and_rows(
        self, header: int | None, usual: tuple[str, ...], required: Sequence[str]
    ) -> tuple[tuple[str, ...], range]:
        """The headings in row `header`, or else the usual ones, and the numbers of the rest."""
        headings = usual if header is None else tuple(map(heading, self.rows[header]))
        if missing := [each for each in required if each not in headings]:
            raise self.error(header, f"there is no column `{missing[0]}`.")
        return headings, range(0 if header is None else header + 1, len(self.rows))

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
    try:
        if data.startswith(b"PK\x03\x04"):
            return _workbook(name, "xlsx", xlsx_sheets(data))
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            return _workbook(name, "xls", xls_sheets(data))
        return _csv(name, data)
    except TooLarge as error:
        raise Table(name, []).error(None, error_text(error)) from None


def _csv(name: str, data: bytes) -> Table:
    encoding = encoding_of(data)
    text = data.decode(encoding, "replace")
    # Some registrars' systems export a web page or XML under the name .xls.
    if "\0" in text or re.match(r"(?i)\s*<(!doctype|\?xml|html|head|meta|style|table)", text):
        raise GraderError(
            say("{file} cannot be read. Save it as .xlsx, or as CSV in UTF-8.", file=name)
        )
    delimiter = delimiter_of(text)
    try:
        rows = Gatherer().gather(csv_rows(text, delimiter))
    except csv.Error as error:
        raise GraderError(
            say("{file} is not valid CSV: {cause}.", file=name, cause=error)
        ) from None
    return Table(name, rows, delimiter, text, encoding=encoding)


def _workbook(name: str, format: Literal["xlsx", "xls"], sheets: Sheets) -> Table:
    tables: list[Table] = []
    gatherer = Gatherer()
    try:
        for title, cells in sheets:
            if rows := gatherer.gather(cells):
                label = f"{name}, {title}" if tables else name
                tables.append(Table(label, rows, sheet=title, format=format))
    except TooLarge:
        raise
    except Exception as error:  # the libraries raise all kinds for a damaged workbook
        raise GraderError(
            say(
                "{file} cannot be read as a workbook: {cause}. Save it as .xlsx with no password.",
                file=name,
                cause=error,
            )
        ) from None
    return replace(tables[0], further=tables[1:]) if tables else Table(name, [], format=format)


def as_csv(rows: Iterable[Sequence[Value]]) -> bytes:
    """With a BOM, which Excel needs to read UTF-8, and with no cell that it would run."""

    def safe(cell: Value) -> str:
        if not isinstance(cell, str):
            return "" if cell is None else f"{cell:.10g}"
        text = printable(cell)
        # Where Excel splits at semicolons, what follows one begins a cell too.
        return re.sub(r"(^|[;\t\n])(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", text)

    out = io.StringIO()
    csv.writer(out).writerows([safe(cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def as_xlsx(rows: Iterable[Sequence[Value]]) -> bytes:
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
