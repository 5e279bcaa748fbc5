"""Filling in the instructor's own Canvas gradebook or Moodle worksheet."""

import codecs
import csv
import io
import re
from collections.abc import Mapping

from grader.batch.intake.handin import Student
from grader.batch.sheets.roster import header_of, read_roster
from grader.gradebook.table import heading, read_table
from grader.text import say

_MOODLE_GRADE = ("grade", "成绩", "成績", "评分")
_CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")


class Sheet:
    """Read before grading starts, so that a wrong sheet or column is refused at once."""

    def __init__(self, name: str, data: bytes, column: str | None) -> None:
        self.name, self._data = name, data
        self._table = read_table(name, data)
        if not self._table.text:
            raise self._table.error(None, say("give the CSV file that Canvas or Moodle exported."))
        self.roster = read_roster(self._table)
        self._header = header_of(self._table)
        self._column = self._find_column(column)
        self._maxima = [self._maximum(entry.row) for entry in self.roster.entries]

    def filled(
        self, students: list[Student], shares: Mapping[str, float]
    ) -> tuple[bytes, list[str]]:
        """The sheet with each share scaled to its maximum, and the ids that it has no row for."""
        rows = list(
            csv.reader(io.StringIO(self._table.text, newline=""), delimiter=self._table.delimiter)
        )
        matched = self.roster.match(students)
        for match, maximum in zip(matched, self._maxima, strict=True):
            row, student = match.entry.row, match.student
            is_excused = self._table.rows[row][self._column].strip().upper() == "EX"
            if student and student.id in shares and not is_excused:
                score = f"{shares[student.id] * float(maximum.replace(',', '.')):.2f}"
                rows[row] += [""] * (self._column + 1 - len(rows[row]))
                rows[row][self._column] = score.replace(".", ",") if "," in maximum else score
        out = io.StringIO()
        newline = "\r\n" if "\r\n" in self._table.text else "\n"
        csv.writer(out, delimiter=self._table.delimiter, lineterminator=newline).writerows(rows)
        # Both platforms read UTF-8, whatever Excel has since made of the file.
        encoding = "utf-8-sig" if self._data.startswith(codecs.BOM_UTF8) else "utf-8"
        placed = {match.student.id for match in matched if match.student}
        return out.getvalue().encode(encoding), [id for id in shares if id not in placed]

    def _find_column(self, wanted: str | None) -> int:
        titles = self._table.rows[max(self._header, 0)]
        names = [_CANVAS_ASSIGNMENT.sub(r"\1", title) for title in titles]
        if wanted:
            found = [n for n in range(len(titles)) if wanted in (titles[n], names[n])]
        else:
            found = [n for n, title in enumerate(titles) if title != names[n]]
            found = found or [n for n, x in enumerate(titles) if heading(x) in _MOODLE_GRADE]
        if len(found) != 1:
            choices = ", ".join(titles[n] for n in found or range(len(titles)))
            cause = say(
                "say which column to fill (in a command, with --column): {choices}.",
                choices=choices,
            )
            raise self._table.error(None, cause)
        return found[0]

    def _maximum(self, row: int) -> str:
        """Canvas has a Points Possible row above the students; Moodle has the next column."""
        above = range(self._header + 1, self.roster.entries[0].row)
        cells = [self._table.rows[n][self._column] for n in above]
        for cell in cells or self._table.rows[row][self._column + 1 : self._column + 2]:
            if re.fullmatch(r"\d+([.,]\d+)?", cell.strip()):
                return cell.strip()
        raise self._table.error(row, say("the assignment's maximum is missing (Points Possible)."))
