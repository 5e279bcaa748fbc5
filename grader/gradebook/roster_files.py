"""Reading a roster from a plain table, a Canvas gradebook or a Moodle worksheet."""

import re
from itertools import pairwise
from typing import NamedTuple

from grader.gradebook.roster import PARTICIPANT, Entry, Roster
from grader.gradebook.table import Table, heading
from grader.text import printable, say

# In order of preference, where several match equally: the school's own ids first.
_IDS = (
    *("学号", "學號", "学生学号", "学号工号", "学生编号", "学籍号"),
    *("studentid", "studentnumber", "studentno"),
    *("sisuserid", "idnumber", "id", "sisloginid", "identifier", "标识符", "识别码", "userid"),
    *("username", "用户名", "账号", "number"),
)
_NAMES = ["姓名", "学生姓名", "name", "fullname", "studentname", "全名", "名字", "student", "学生"]
_SPLIT_NAMES = ["firstname", "名", "lastname", "surname", "姓", "姓氏"]
_SECTIONS = ("班级", "班級", "行政班", "行政班级", "教学班", "班", "section", "class", "sections")
_GROUPS = ("group", "groups", "小组", "小組", "群組", "gruppe", "groupe", "groep", "grupo")
_LONG_ID = re.compile(r"\d{5,}")
_NUMBERED_PARTICIPANT = re.compile(r"(?:\D{8,}|[^\x00-\x7f]{3,} ?)(\d+)")
# What the lines under a list begin with.
_FOOTER = re.compile(
    r"(?i)合计|总计|共计|共\d|.{0,3}人数|.{0,2}日期|.{0,2}时间|.{0,3}(教师|签名|签字)|备注|说明|平均|"
    r"制表|(total|count|average|mean|date|printed|signature|notes?)\b"
)


def read_roster(table: Table) -> Roster:
    """From every sheet that has a heading for ids, or else from the first."""
    if not table.rows:
        raise table.error(None, say("it is empty."))
    sheets = [x for x in (table, *table.further) if x.header_row(_IDS) is not None]
    roster = Roster([])
    for sheet in sheets or [table]:
        _read_sheet(sheet, roster)
    if not roster.entries:
        raise table.error(None, say("it lists no student ids."))
    return roster


class _Columns(NamedTuple):
    span: range
    ids: dict[str, int]
    names: list[int]
    sections: list[int]
    groups: list[int]


def header_of(table: Table) -> int:
    """-1 if it has none."""
    header = table.header_row({*_IDS, *_NAMES})
    return -1 if header is None else header


def _read_sheet(table: Table, roster: Roster) -> None:
    header = header_of(table)
    if _is_a_foreign_worksheet(table):
        groups = [n for n, cell in enumerate(table.rows[0]) if heading(cell) in _GROUPS]
        span = range(len(table.rows[0]))
        _read_list(table, 0, _Columns(span, {PARTICIPANT[0]: 0}, [1], [], groups), roster)
        return
    if header < 0:
        ids, names = _by_their_looks(table)
        _read_list(table, header, _Columns(range(len(table.rows[0])), ids, names, [], []), roster)
        return
    headings = [heading(cell) for cell in table.rows[header]]
    for span in _side_by_side(headings):
        places = {headings[n]: n for n in reversed(span)}
        ids = {each: places[each] for each in _IDS if each in places}
        names, sections, groups = (
            [places[each] for each in titles if each in places][:1]
            for titles in (_NAMES, _SECTIONS, _GROUPS)
        )
        names = names or [n for n in span if headings[n] in _SPLIT_NAMES]
        ids = ids or _by_their_looks(table, shortest=4)[0]
        _read_list(table, header, _Columns(span, ids, names, sections, groups), roster)


def _is_a_foreign_worksheet(table: Table) -> bool:
    """In any language, Moodle's rows begin with a word for "participant", a number and a name."""
    titles, *rows = table.rows
    is_known = heading(titles[0]) in PARTICIPANT or len(titles) < 4 or not rows
    return not is_known and all(_NUMBERED_PARTICIPANT.fullmatch(row[0]) for row in rows)


def _side_by_side(headings: list[str]) -> list[range]:
    """The columns of each list: a register that is laid out for printing repeats its headings."""
    id = next((each for each in _IDS if each in headings), None)
    lead = headings.index(id) if id else 0
    starts = [n - lead for n, each in enumerate(headings) if each == id] or [0]
    return [range(*span) for span in pairwise([*starts, len(headings)])]


def _read_list(table: Table, header: int, columns: _Columns, roster: Roster) -> None:
    """A row that is no student is skipped. Below the first student, that is said."""
    earlier: list[str] = []  # each student's first id
    for row in range(header + 1, len(table.rows)):
        cells = [
            x.strip() for x in table.rows[row][columns.span.start : columns.span.stop] if x.strip()
        ]
        ids = {title: _id(table.id_at(row, n), title) for title, n in columns.ids.items()}
        name, section, group = (
            printable(" ".join(word for n in places for word in table.rows[row][n].split()))
            for places in (columns.names, columns.sections, columns.groups)
        )
        has_id = any(_is_id(id, header) for id in ids.values())
        id = next(filter(None, ids.values()), "")
        # A count beside its label has no name, or has the count where the name should be.
        is_someone = has_id and (_is_a_name(name) or bool(name and _LONG_ID.fullmatch(id)))
        is_footer = any(map(_FOOTER.match, cells[:2])) and not is_someone
        is_footer |= len(ids) == 1 and _is_unlike(id, earlier)
        if has_id and not is_footer:
            roster.entries.append(
                Entry(len(roster.entries), table, row, columns.span, ids, name, section, group)
            )
            earlier.append(id)
        elif _is_a_name(name) and not is_footer and not any(ids.values()):
            raise table.error(row, say("{name} has no id. Add it, or delete the row.", name=name))
        elif cells and earlier:
            words = say(
                "it is no student, and was skipped: {cells}", cells=printable(", ".join(cells)[:80])
            )
            roster.skipped.append(table.error(row, words).args[0])


def _is_unlike(id: str, earlier: list[str]) -> bool:
    """Below long numbers, a count, a date or a word is no id."""
    are_long = len(earlier) > 1 and all(map(_LONG_ID.fullmatch, earlier[-5:]))
    return are_long and bool(id) and not re.fullmatch(r"[A-Za-z]*\d{3,}\w*", id)


def _is_a_name(text: str) -> bool:
    is_label = _FOOTER.match(text) or heading(text) in (*_NAMES, "pointspossible", "studenttest")
    return bool(re.search(r"[^\W\d]", text)) and not is_label and not re.search("[:：]", text)


def _id(text: str, title: str) -> str:
    if title in PARTICIPANT:
        return found[1] if (found := _NUMBERED_PARTICIPANT.fullmatch(text)) else text
    return re.sub(r"(?<=\w)\s*(\*+|\(.*\))$", "", text)  # as marks a student who is retaking


def _is_id(text: str, header: int) -> bool:
    """Not a blank, a repeated heading, or a closing line such as 合计."""
    if header < 0:
        return bool(re.fullmatch(r"[A-Za-z]*\d\w*", text, re.ASCII))
    is_label = heading(text) in _IDS or _FOOTER.match(text)
    return not is_label and bool(re.fullmatch(r"[^:]*[A-Za-z\d]", text))


def _by_their_looks(table: Table, shortest: int = 1) -> tuple[dict[str, int], list[int]]:
    """With no headings: the longest numbers are the ids, and the first words the names."""
    is_listed = (row for row in reversed(table.rows) if not any(map(_FOOTER.match, row)))
    last = next(filter(any, is_listed), [])
    numbers = [n for n, cell in enumerate(last) if _is_id(cell.strip(), -1)]
    if not any(len(last[n].strip()) >= shortest for n in numbers):
        raise table.error(None, say("no column holds student ids. Head one `id` or `学号`."))
    words = [n for n, cell in enumerate(last) if cell.strip() and n not in numbers]
    return {"id": max(numbers, key=lambda n: len(last[n]))}, words[:1]
