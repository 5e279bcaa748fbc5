"""The class list: a plain table, a Canvas gradebook or a Moodle worksheet."""

import re
from dataclasses import dataclass

from grader.batch.intake.handin import Student
from grader.batch.sheets.ids import IdMatcher
from grader.batch.sheets.table import Table, heading

# In order of preference, where several match equally: the school's own ids first.
_IDS = (
    *("学号", "學號", "学生学号", "学号工号", "studentid", "studentnumber", "studentno"),
    *("sisuserid", "idnumber", "id", "sisloginid", "identifier", "标识符", "识别码", "userid"),
    *("username", "用户名", "账号", "number"),
)
_NAMES = ["姓名", "学生姓名", "name", "fullname", "studentname", "全名", "名字", "student", "学生"]
_SPLIT_NAMES = ["firstname", "名", "lastname", "surname", "姓", "姓氏"]
_PARTICIPANT = ("identifier", "标识符", "识别码")


@dataclass
class Roster:
    table: Table
    header: int  # -1 if it has none
    rows: list[int]
    ids: list[list[str]]  # for each column that may hold them, one for each row
    names: list[str]

    def names_by_id(self) -> dict[str, str]:
        return {
            id: name for ids in self.ids for id, name in zip(ids, self.names, strict=True) if id
        }

    def match(self, students: list[Student]) -> tuple[list[str], list[Student | None]]:
        """Each row's id and student, by the column that fits this class best. Never by name."""
        by_id = {student.id: student for student in students}
        matcher = IdMatcher(by_id)
        pairings = [(column, matcher.pair(column)) for column in self.ids]
        ids, found = max(pairings, key=lambda pair: sum(map(bool, pair[1])))
        first: dict[str, str] = {}
        for row, id, name in zip(self.rows, ids, self.names, strict=True):
            if id and first.setdefault(id, name) != name:
                raise self.table.error(row, f"the id {id} is both {first[id]}'s and {name}'s.")
        return ids, [by_id[id] if id else None for id in found]


def read_roster(table: Table) -> Roster:
    header = table.header_row({*_IDS, *_NAMES})
    if header is None:
        id_columns, name_columns, header = *_by_their_looks(table), -1
        headings = []
    else:
        headings = [heading(cell) for cell in table.rows[header]]
        id_columns = [headings.index(each) for each in _IDS if each in headings]
        name_columns = [headings.index(each) for each in _NAMES if each in headings][:1]
        name_columns = name_columns or [n for n, x in enumerate(headings) if x in _SPLIT_NAMES]
        if not id_columns and re.fullmatch(r"\D+\d+|\d+", "".join(table.rows[-1][:1])):
            id_columns = [0]  # under a heading in some other language
        if not id_columns:
            raise table.error(header, "no column holds student ids. Head one `id` or `学号`.")

    def id_at(row: int, column: int) -> str:
        id = table.id_at(row, column)
        is_participant = headings and (
            headings[column] in _PARTICIPANT or headings[column] not in _IDS
        )
        return (
            re.sub(r"^[^\d\s]+\s+(?=\d+$)|^[^\x00-\x7f]+(?=\d+$)", "", id) if is_participant else id
        )

    rows = [
        row
        for row in range(header + 1, len(table.rows))
        if any(_is_id(table.id_at(row, column), header) for column in id_columns)
    ]
    if not rows:
        raise table.error(None, "it lists no student ids.")
    ids = [[id_at(row, column) for row in rows] for column in id_columns]
    names = [" ".join(table.rows[row][n].strip() for n in name_columns).strip() for row in rows]
    return Roster(table, header, rows, [column for column in ids if any(column)], names)


def _is_id(text: str, header: int) -> bool:
    """Not a blank, a repeated heading, or a closing line such as 合计."""
    if header < 0:
        return bool(re.fullmatch(r"[A-Za-z]*\d\w*", text, re.ASCII))
    is_note = heading(text) in (*_IDS, "total") or not re.search(r"[A-Za-z\d]$", text)
    return not is_note


def _by_their_looks(table: Table) -> tuple[list[int], list[int]]:
    """With no headings: the longest numbers are the ids, and the first words the names."""
    last = next((row for row in reversed(table.rows) if any(row)), [])
    numbers = [n for n, cell in enumerate(last) if _is_id(cell.strip(), -1)]
    if not numbers:
        raise table.error(None, "no column holds student ids. Head one `id` or `学号`.")
    words = [n for n, cell in enumerate(last) if cell.strip() and n not in numbers]
    return [max(numbers, key=lambda n: len(last[n]))], words[:1]


def enrol(roster: Roster, students: list[Student]) -> list[Student]:
    """The class in the roster's order, with who handed in nothing, then who is not on it."""
    for student in students:
        student.on_roster = False
    listed: dict[str, Student] = {}
    for id, found, name in zip(*roster.match(students), roster.names, strict=True):
        if id:
            student = found or Student(id)
            student.name, student.on_roster, student.has_id = name or student.name, True, True
            student.id = max(student.id, id, key=len)  # whichever has kept its zeros
            listed[student.id] = student
    return [*listed.values(), *(student for student in students if not student.on_roster)]
