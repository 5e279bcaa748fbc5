"""`owners.csv`, in which the instructor says whose a file is and who worked together.

Each doubt gets a row with an empty `student`. A row whose `student` is filled in is never changed.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from grader.batch.intake.handin import Doubt
from grader.errors import GraderError
from grader.gradebook.table import Table, as_csv, read_table
from grader.text import Language, Text, say

HEADINGS = ("file", "student", "proposed", "reason")
NOBODY = "-"
_AGREED = ("yes", "y", "ok", "是", "对")


class Decision(NamedTuple):
    students: tuple[str, ...]  # none, for a file that is to be left out
    row: int


class Decisions:
    def __init__(self, path: Path | None = None) -> None:
        exists = path is not None and path.exists()
        self._table = read_table(str(path), path.read_bytes()) if path and exists else Table("", [])
        self._rows: list[dict[str, str]] = []
        self._decided: dict[str, Decision] = {}
        self._used: set[str] = set()
        header = self._table.header_row(HEADINGS[:2])
        headings, rows = self._table.columns_and_rows(header, HEADINGS, HEADINGS[:2])
        for row in rows:
            self._read_row(row, headings)
        self._above = {file[:n] for file in self._decided for n, x in enumerate(file) if x == "/"}

    def about(self, path: str) -> Decision | None:
        """A row may give a file's whole path, or any ending of it."""
        for file in _endings(path) if self._decided else ():
            if file in self._decided:
                self._used.add(file)
                return self._decided[file]
        return None

    def reaches_into(self, path: str) -> bool:
        return bool(self._above) and not self._above.isdisjoint(_endings(path))

    def error(self, decision: Decision, cause: Text) -> GraderError:
        return self._table.error(decision.row, cause)

    def unused(self) -> Iterator[Text]:
        for file in sorted(self._decided.keys() - self._used):
            cause = say("no file {path} was handed in, so this row does nothing.", path=file)
            yield self.error(self._decided[file], cause).args[0]

    def with_doubts(self, doubts: Iterable[Doubt], language: Language) -> bytes | None:
        """The file with a row for each doubt, or None if it has just those already."""
        asked = [
            {
                "file": each.file,
                "student": "",
                "proposed": each.proposed,
                "reason": each.reason.to(language),
            }
            for each in doubts
        ]
        before = [(x["file"], x["proposed"]) for x in self._rows if not x["student"]]
        if self._table.rows and before == [(x["file"], x["proposed"]) for x in asked]:
            return None
        rows = [*(row for row in self._rows if row["student"]), *asked]
        headings = list(dict.fromkeys([*HEADINGS, *(key for row in rows for key in row if key)]))
        return as_csv([headings, *([row.get(key, "") for key in headings] for row in rows)])

    def _read_row(self, row: int, headings: tuple[str, ...]) -> None:
        table = self._table
        cells = dict.fromkeys(HEADINGS, "") | dict(zip(headings, table.rows[row], strict=False))
        # Text that Excel would run was written with a leading apostrophe.
        cells = {key: text.strip().removeprefix("'") for key, text in cells.items()}
        for key in ("student", "proposed") if cells["student"] else ():
            cells[key] = cells[key] and table.id_at(row, headings.index(key))
        if not (file := cells["file"].replace("\\", "/").strip("/")):
            return
        self._rows.append(cells)
        student = cells["proposed"] if cells["student"].lower() in _AGREED else cells["student"]
        if cells["student"] and not student:
            raise table.error(row, say("nobody is proposed here. Write the student's id."))
        if student and file in self._decided:
            raise table.error(row, say("{path} has two rows. Keep one.", path=file))
        if student:
            self._decided[file] = Decision(() if student == NOBODY else _students_in(student), row)


def _students_in(text: str) -> tuple[str, ...]:
    """Spaces and commas part ids, but not the words of a name."""
    listed = [each.strip() for each in re.split(r"[;、+&]", text) if each.strip()]
    words = re.findall(r"[^\s,;、+&]+", text)
    return tuple(words if all(re.search(r"\d", word) for word in words) else listed)


def _endings(path: str) -> Iterator[str]:
    parts = path.replace("\\", "/").strip("/").split("/")
    return ("/".join(parts[n:]) for n in range(len(parts)))
