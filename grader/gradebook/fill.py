"""Filling in one column of the instructor's own sheet. Every other cell stays as it is."""

import csv
import io
import re
import unicodedata
from itertools import islice
from typing import NamedTuple

from grader.gradebook.book import Gradebook
from grader.gradebook.names import is_same_name
from grader.gradebook.roster import Entry
from grader.gradebook.roster_files import header_of, read_roster
from grader.gradebook.table import Table, heading, read_table
from grader.text import Text, joined, say

DEFAULT_MAXIMUM = "100"
_GRADE = (
    "grade",
    "score",
    "mark",
    "成绩",
    "成績",
    "评分",
    "分数",
    "平时成绩",
    "实验成绩",
    "作业成绩",
)
_CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")
_NUMBER = r"\d+(?:[.,]\d+)?"
# As in "out of 30", "（满分30）", "/30" and "(30 points)", but not "30%" or "实验3分数".
_MAXIMUM_IN_TITLE = re.compile(
    rf"(?i)(?:满分|滿分|\b(?:out of|sur|sobre|max|maximum|maxpoints|total pts)|(?<!\d)/)"
    rf"[\s:.]*({_NUMBER})(?![\d%/])"
    rf"|(?:^|[(\[:,-])\s*({_NUMBER})\s*(?:分|点|점|points?|pts|marks|punkte|puntos|pontos)(?!\w)"
)
_MAXIMUM_HEADING = re.compile(
    r"(?i)\b(m[aá]x(im\w+)?|out of|possible|bestwertung)\b|最高|满分|滿分"
)


class Filled(NamedTuple):
    data: bytes
    notices: list[Text]  # who was left out, and why


class Sheet:
    """It is read before grading starts, so that a wrong sheet or column is refused at once."""

    def __init__(self, name: str, data: bytes, column: str | None) -> None:
        self.name, self._data = name, data
        self._table = read_table(name, data)
        if self._table.format == "xls":
            raise self._table.error(None, say("an .xls file cannot be written. Save it as .xlsx."))
        self.roster = read_roster(self._table)
        self._places: dict[tuple[str, int, int], tuple[int, str]] = {}
        first_rows: dict[str, int] = {}
        columns: dict[tuple[str, range], int | None] = {}
        for entry in self.roster.entries:
            table, span = entry.table, entry.columns
            if (table.sheet, span) not in columns:
                columns[table.sheet, span] = _find_column(table, span, column, not columns)
            if (found := columns[table.sheet, span]) is not None:
                maximum = _maximum(entry, found, first_rows.setdefault(table.sheet, entry.row))
                self._places[_key(entry)] = found, maximum

    def filled(self, book: Gradebook) -> Filled:
        """Each settled total, scaled to the sheet's maximum. Who has no work keeps their cell."""
        rows = {row.id: row for row in book.rows if book.has_work(row) or row.is_in_doubt}
        marks: list[tuple[Entry, int, str]] = []
        unplaced, unsettled = dict.fromkeys(rows), []
        for entry, _, id in self.roster.match({row.id: row.name for row in book.rows}):
            if id not in rows or _key(entry) not in self._places:
                continue
            row, (column, maximum) = rows[id], self._places[_key(entry)]
            if self._is_anothers(entry, row.name):
                continue
            unplaced.pop(id, None)
            if entry.table.rows[entry.row][column].strip().upper() == "EX":  # Canvas's "excused"
                continue
            if (share := book.share(row)) is None:
                unsettled.append(id)
                marks.append((entry, column, ""))  # or an earlier mark would pass for this one
            else:
                mark = f"{share * float(maximum.replace(',', '.')):.2f}"
                marks.append((entry, column, mark.replace(".", ",") if "," in maximum else mark))
        notices = []
        if unsettled:
            words = say(
                "Left empty, since the total is not settled: {ids}", ids=", ".join(unsettled)
            )
            notices.append(words)
        if unplaced:
            words = say("{sheet} has no row for: {ids}", sheet=self.name, ids=", ".join(unplaced))
            notices.append(words)
        write = self._as_csv if self._table.format == "csv" else self._as_xlsx
        return Filled(write(marks), notices)

    @property
    def scale(self) -> Text:
        maxima = ", ".join(dict.fromkeys(maximum for _, maximum in self._places.values()))
        return say("{sheet} is filled in out of {maximum}.", sheet=self.name, maximum=maxima)

    def _is_anothers(self, entry: Entry, name: str) -> bool:
        """The id matches, but was mistyped, or is a team's number and no participant's."""
        if not name or not entry.name or is_same_name(entry.name, name):
            return False
        if named := self.roster.named(name):
            return entry not in named
        return entry.is_moodles and bool(self.roster.team(name))

    def _as_csv(self, marks: list[tuple[Entry, int, str]]) -> bytes:
        table = self._table
        source, out = io.StringIO(table.text, newline=""), io.StringIO()
        # Only as far as the last mark, since millions of blank rows may follow.
        reader = csv.reader(source, delimiter=table.delimiter)
        rows = list(islice(reader, max((entry.row + 1 for entry, _, _ in marks), default=0)))
        has_commas = table.delimiter == ";" and bool(re.search(r";\d+,\d+\b", table.text))
        for entry, column, mark in marks:
            rows[entry.row] += [""] * (column + 1 - len(rows[entry.row]))
            rows[entry.row][column] = mark.replace(".", ",") if has_commas else mark
        newline = "\r\n" if "\r\n" in table.text else "\n"
        csv.writer(out, delimiter=table.delimiter, lineterminator=newline).writerows(rows)
        out.write(source.read())
        # Canvas and Moodle read UTF-8, whatever Excel has since made of their files.
        needs_utf8 = self.roster.is_from_a_platform and "utf-8" not in table.encoding.replace(
            "_", "-"
        )
        return out.getvalue().encode("utf-8" if needs_utf8 else table.encoding)

    def _as_xlsx(self, marks: list[tuple[Entry, int, str]]) -> bytes:
        from openpyxl import load_workbook
        from openpyxl.cell import MergedCell

        workbook = load_workbook(io.BytesIO(self._data), rich_text=True)
        for entry, column, mark in marks:
            cell = workbook[entry.table.sheet].cell(entry.row + 1, column + 1)
            if isinstance(cell, MergedCell):
                raise entry.table.error(entry.row, say("the cell to fill is merged with another."))
            cell.value = float(mark.replace(",", ".")) if mark else None
        workbook.save(out := io.BytesIO())
        return out.getvalue()


def _key(entry: Entry) -> tuple[str, int, int]:
    return entry.table.sheet, entry.row, entry.columns.start


def _find_column(table: Table, span: range, wanted: str | None, is_first: bool) -> int | None:
    """A workbook's further lists are filled too, if they have that column."""
    header = max(header_of(table), 0)
    titles = {n: table.rows[header][n].strip() for n in span}
    assignments = [n for n in span if _CANVAS_ASSIGNMENT.fullmatch(titles[n])]
    if wanted:
        # Under a merged heading such as 成绩, the columns have their own titles one row down.
        below = (
            {n: table.rows[header + 1][n].strip() for n in span} if table.rows[header + 1 :] else {}
        )
        found = [n for n in span if titles[n] == wanted.strip()]
        for each in (titles, below):
            found = found or [n for n, title in each.items() if heading(title) == heading(wanted)]
    else:
        found = assignments or [n for n in span if heading(titles[n]) in _GRADE]
    if len(found) != 1 and (found or is_first):
        choices = ", ".join(filter(None, (titles[n] for n in found or span)))
        cause = say(
            "say which column to fill (in a command, with --column): {choices}.", choices=choices
        )
        if table.format == "csv" and "utf" not in table.encoding and not choices.isascii():
            advice = say("If these are garbled, save the sheet as .xlsx or as CSV in UTF-8.")
            cause = joined([cause, advice])
        raise table.error(None, cause)
    return found[0] if found else None


def _maximum(entry: Entry, column: int, first_row: int) -> str:
    """From the column's titles, or from a row above or the next column that is headed as such."""
    rows, header = entry.table.rows, max(header_of(entry.table), 0)
    above = rows[header:first_row]
    cells = [row[column] for row in above[1:] if any(map(_is_a_maximums_heading, row[:column]))]
    for row in above:
        if stated := _MAXIMUM_IN_TITLE.search(unicodedata.normalize("NFKC", row[column])):
            cells.append(stated[1] or stated[2])
    if entry.is_moodles or any(map(_is_a_maximums_heading, rows[header][column + 1 : column + 2])):
        cells += rows[entry.row][column + 1 : column + 2]
    return next((x for x in map(str.strip, cells) if re.fullmatch(_NUMBER, x)), DEFAULT_MAXIMUM)


def _is_a_maximums_heading(text: str) -> bool:
    """With a number in it, as in "Lab 2 (max 20)", it heads other marks."""
    return bool(_MAXIMUM_HEADING.search(text)) and not re.search(r"\d", text)
