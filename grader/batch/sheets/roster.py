"""The class list: a plain table, a Canvas gradebook or a Moodle worksheet."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from grader.batch.intake.handin import Student
from grader.batch.intake.people import is_chinese_name, is_name
from grader.batch.sheets.ids import IdMatcher
from grader.gradebook.table import Table, heading
from grader.text import say

# In order of preference, where several match equally: the school's own ids first.
_IDS = (
    *("学号", "學號", "学生学号", "学号工号", "学生编号", "学籍号"),
    *("studentid", "studentnumber", "studentno"),
    *("sisuserid", "idnumber", "id", "sisloginid", "identifier", "标识符", "识别码", "userid"),
    *("username", "用户名", "账号", "number"),
)
_NAMES = ["姓名", "学生姓名", "name", "fullname", "studentname", "全名", "名字", "student", "学生"]
_SPLIT_NAMES = ["firstname", "名", "lastname", "surname", "姓", "姓氏"]
_PARTICIPANT = ("identifier", "标识符", "识别码")
_TOTALS = ("合计", "总计", "共计", "人数", "总人数", "total")


class Entry(NamedTuple):
    table: Table
    row: int
    ids: dict[str, str]  # by heading, for each column that may hold them
    name: str


class Match(NamedTuple):
    entry: Entry
    id: str
    student: Student | None


@dataclass
class Roster:
    entries: list[Entry]

    def names_by_id(self) -> dict[str, str]:
        return {id: entry.name for entry in self.entries for id in entry.ids.values() if id}

    def match(self, students: list[Student]) -> list[Match]:
        """Each entry's id and student, by the column that fits this class best. Never by name."""
        by_id = {student.id: student for student in students}
        matcher = IdMatcher(by_id)
        names = {_letters(entry.name) for entry in self.entries} - {""}

        def holder(entry: Entry, id: str | None) -> Student | None:
            """Not one who bears another entry's name: they have mistyped their id."""
            name = _letters(by_id[id].name) if id else ""
            is_anothers = entry.name and name in names and name != _letters(entry.name)
            return by_id[id] if id and not is_anothers else None

        def by(title: str) -> list[Match]:
            ids = [entry.ids.get(title, "") for entry in self.entries]
            rows = zip(self.entries, ids, matcher.pair(ids), strict=True)
            return [Match(entry, id, holder(entry, found)) for entry, id, found in rows]

        def fit(rows: list[Match]) -> tuple[int, bool]:
            return sum(bool(each.student) for each in rows), any(each.id for each in rows)

        titles = dict.fromkeys(title for entry in self.entries for title in entry.ids)
        best = max(map(by, titles), key=fit)
        first: dict[str, str] = {}
        for (table, row, _, name), id, _ in best:
            if id and name and first.setdefault(id, name) != name:
                cause = say(
                    "the id {id} is both {one}'s and {other}'s.", id=id, one=first[id], other=name
                )
                raise table.error(row, cause)
        return best


def _letters(name: str) -> str:
    """The same for `Li, Lei`, `Lei Li` and Canvas's `lilei`."""
    return "".join(sorted(heading(name)))


def read_roster(table: Table) -> Roster:
    """From every sheet that has a heading for ids, or else from the first."""
    sheets = [x for x in (table, *table.further) if x.header_row(_IDS) is not None]
    entries = [entry for sheet in sheets or [table] for entry in _entries(sheet)]
    if not entries:
        raise table.error(None, say("it lists no student ids."))
    return Roster(entries)


def header_of(table: Table) -> int:
    """-1 if it has none."""
    header = table.header_row({*_IDS, *_NAMES})
    return -1 if header is None else header


def _entries(table: Table) -> list[Entry]:
    header = header_of(table)
    if header < 0:
        return _read(table, header, *_by_their_looks(table))
    headings = [heading(cell) for cell in table.rows[header]]
    entries = []
    for columns in _side_by_side(headings):
        places = {headings[n]: n for n in reversed(columns)}
        ids = {each: places[each] for each in _IDS if each in places}
        names = [places[each] for each in _NAMES if each in places][:1]
        names = names or [n for n in columns if headings[n] in _SPLIT_NAMES]
        if not ids and re.fullmatch(r"\D+\d+", table.rows[-1][0]):
            ids = {_PARTICIPANT[0]: 0}  # Moodle's, under a heading in some other language
        entries += _read(table, header, ids or _by_their_looks(table, shortest=4)[0], names)
    return entries


def _side_by_side(headings: list[str]) -> list[range]:
    """The columns of each list: a register that is laid out for printing repeats its headings."""
    id = next((each for each in _IDS if each in headings), None)
    lead = headings.index(id) if id else 0
    starts = [n - lead for n, each in enumerate(headings) if each == id] or [0]
    return [range(*span) for span in pairwise([*starts, len(headings)])]


def _read(table: Table, header: int, columns: dict[str, int], names: list[int]) -> list[Entry]:
    entries: list[Entry] = []
    for row in range(header + 1, len(table.rows)):
        ids = {title: _id(table.id_at(row, n), title) for title, n in columns.items()}
        name = " ".join(table.rows[row][n].strip() for n in names).strip()
        is_total = not name and any(heading(cell) in _TOTALS for cell in table.rows[row])
        if any(_is_id(id, header) for id in ids.values()) and not is_total:
            entries.append(Entry(table, row, ids, name))
        elif is_chinese_name(name) or (entries and is_name(name)):
            raise table.error(row, say("{name} has no id. Add it, or delete the row.", name=name))
    return entries


def _id(text: str, title: str) -> str:
    if title in _PARTICIPANT:
        return re.sub(r"^[^\d\s]+\s+(?=\d+$)|^[^\x00-\x7f]+(?=\d+$)", "", text)
    return re.sub(r"(?<=\w)\s*(\*+|\(.*\))$", "", text)  # as marks a student who is retaking


def _is_id(text: str, header: int) -> bool:
    """Not a blank, a repeated heading, or a closing line such as 合计."""
    if header < 0:
        return bool(re.fullmatch(r"[A-Za-z]*\d\w*", text, re.ASCII))
    is_note = heading(text) in (*_IDS, *_TOTALS) or not re.fullmatch(r"[^:]*[A-Za-z\d]", text)
    return not is_note


def _by_their_looks(table: Table, shortest: int = 1) -> tuple[dict[str, int], list[int]]:
    """With no headings: the longest numbers are the ids, and the first words the names."""
    last = next((row for row in reversed(table.rows) if any(row)), [])
    numbers = [n for n, cell in enumerate(last) if _is_id(cell.strip(), -1)]
    if not any(len(last[n].strip()) >= shortest for n in numbers):
        raise table.error(None, say("no column holds student ids. Head one `id` or `学号`."))
    words = [n for n, cell in enumerate(last) if cell.strip() and n not in numbers]
    return {"id": max(numbers, key=lambda n: len(last[n]))}, words[:1]


def enrol(roster: Roster, students: list[Student]) -> list[Student]:
    """The class in the roster's order, with who handed in nothing, then who is not on it."""
    for student in students:
        student.on_roster = False
    listed: dict[str, Student] = {}
    for entry, id, found in roster.match(students):
        if id:
            student = found or Student(id)
            student.name = entry.name or student.name
            student.on_roster = student.has_id = True
            student.id = max(student.id, id, key=len)  # whichever has kept its zeros
            listed[student.id] = student
    unlisted = [student for student in students if not student.on_roster]
    for student in unlisted:
        if student.id in listed:
            student.id, student.shares_id = student.id_and_name, True
    return [*listed.values(), *unlisted]
