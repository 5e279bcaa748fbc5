import csv
import io
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.batch.intake.claims import Claim
from grader.batch.intake.layouts.division import Part
from grader.batch.intake.naming import Identity
from grader.batch.intake.students import owners_of
from grader.batch.intake.tree import Node
from grader.errors import GraderError
from grader.gradebook.book import Cell, Column, Gradebook, Row
from grader.gradebook.fill import Sheet
from grader.gradebook.roster_files import read_roster
from grader.gradebook.table import as_csv, as_xlsx, read_table
from grader.text import Text

PLAIN = "学号,姓名\n00123,张三\n00456,李四\n"


def workbook(*rows, id_format="General", further=()):
    book = openpyxl.Workbook()
    second = book.create_sheet()
    for row in further:
        second.append(row)
    for row in rows:
        book.active.append(row)
    for (cell,) in book.active["A1:A9"]:
        cell.number_format = id_format
    book.save(out := io.BytesIO())
    return out.getvalue()


def enrolled(data, *ids):
    roster = read_roster(read_table("roster", data if isinstance(data, bytes) else data.encode()))
    return [(x.id, x.name, x.on_roster) for x in enrol(roster, dict.fromkeys(ids, ""))]


def enrol(roster, names_by_id):
    claims = [
        Claim(id, name, [Part(Node(id, id), Identity((id,), name))])
        for id, name in names_by_id.items()
    ]
    return [owner.student for owner in owners_of(claims, roster)]


def book_of(shares):
    """A share of None is waiting."""
    cells = {id: Cell("waiting" if x is None else "marked", x) for id, x in shares.items()}
    rows = [Row(id, cells={"a": cell}) for id, cell in cells.items()]
    return Gradebook([Column("a", Text("A"), 100)], rows)


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.encode("gbk"),
        PLAIN.encode("utf-8-sig"),
        PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        "sep=;\n" + PLAIN.replace(",", ";"),
        "2024 级名单\n\n序号,姓 名,学号 \n1,张三, 00123\n\n2,李四,'00456\n合计,,\n",
        'Student ID,Name\n="00123",张三\n００４５６,李四\n',
        "00123,张三\n00456,李四",
        workbook(["名单"], ["学号", "姓名"], ["00123", "张三"], ["00456", "李四"]),
        workbook(["学号", "姓名"], [123, "张三"], [456.0, "李四"], id_format="00000"),
        workbook(
            ["学号", "姓名"], ["00123", "张三"], further=[["姓名", "学号"], ["李四", "00456"]]
        ),
        workbook(["学号", "姓名"], ["00123", "张三"], ["00456", "李四"], further=[["说明", 1]]),
        "序号,学号,姓名,序号,学号,姓名\n1,00123,张三,2,00456,李四\n,人数：2\n合计,2\n",
        "序号,学号（必填）,姓名\n1,00123*,张三\n2,00456（重修）,李四\n",
        "序号,编码,姓名\n1,00123,张三\n2,00456,李四\n",
    ],
    ids=range(14),
)
def test_rosters_as_people_save_them(data):
    expected = [("00123", "张三", True), ("00456", "李四", True), ("999", "", False)]
    assert enrolled(data, "999", "00123") == expected


def test_zeros_that_excel_dropped_still_match_but_never_two_students():
    assert enrolled("id,name\n123,A", "00123") == [("00123", "A", True)]
    assert enrolled("id,name\n0123,A\n123,B", "123") == [("0123", "A", True), ("123", "B", True)]


def test_a_classmates_id_does_not_give_them_the_grade():
    roster = read_roster(read_table("roster", PLAIN.encode()))
    students = enrol(roster, {"00456": "张三"})
    assert [(x.id, [y.proposed for y in x.doubts]) for x in students] == [
        ("00123", ["00123"]),
        ("00456", []),
    ]


def test_a_name_in_another_order_is_the_same_name():
    roster = read_roster(read_table("roster", b"id,name\n1,Lei Li\n2,Li Lei"))
    assert [x.id for x in enrol(roster, {"1": "lilei"})] == ["1", "2"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("id,name\n2.02401E+11,A", "row 2: Excel has shortened"),
        ("id,name\n1,A\n1,B", "both A's and B's"),
        ("学号,姓名\n1,张三\n,李四", "row 3: 李四 has no id"),
        ("姓名,成绩\n张三,85", "no column holds student ids"),
        ("name\nA\nB", "no column holds student ids"),
        (b"PK\x03\x04junk", "cannot be read"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "Save it as .xlsx"),
    ],
)
def test_an_ambiguous_roster_is_refused(data, cause):
    with pytest.raises(GraderError, match=cause):
        enrolled(data)


@given(st.lists(st.sampled_from(["id", "姓名", "001", "A", *',;\t\n"\r '])).map("".join))
def test_any_text_is_a_roster_or_is_refused(text):
    with suppress(GraderError):
        assert all(id for id, _, _ in enrolled(text, "001"))


def test_no_cell_becomes_a_formula():
    names = ["=1+1", "+1", "-1", "@A", " =1", "\t=1", "a;=1", "张三"]
    rows = [["name", "score"], *([name, 1.5] for name in names)]
    assert as_csv(rows).startswith(b"\xef\xbb\xbf")
    cells = [row[0] for row in csv.reader(io.StringIO(as_csv(rows).decode("utf-8-sig")))]
    assert cells[1:] == ["'=1+1", "'+1", "'-1", "'@A", "' =1", "'\t'=1", "a;'=1", "张三"]
    sheet = openpyxl.load_workbook(io.BytesIO(as_xlsx(rows))).active
    assert [(a.value, a.data_type, b.value) for a, b in list(sheet)[1:]] == [
        (n, "s", 1.5) for n in names
    ]


CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),kNN (8),Current Score\r\n"
    "    Points Possible,,,,,5.00,20.00,(read only)\r\n"
    '"Li, Lei",101,002024,li,A,4.00,{},80\r\n'
    '"Li, Lei",102,002025,lei,A,,3.00,=1\r\n'
)
MOODLE = (
    "\ufeffIdentifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)\n"
    "Participant 101,Li Lei,Submitted,{},20.00,-\nParticipant 102,Wu,No submission,,20.00,-\n"
)


@pytest.mark.parametrize(
    ("text", "column", "id", "score"),
    [
        (CANVAS, "kNN", "101", "15.00"),
        (CANVAS, "kNN (8)", "002024", "15.00"),
        (MOODLE, None, "101", "15.00"),
        ("标识符,全名,成绩,最高成绩\n参与者101,李雷,{},20.00\n", None, "101", "15.00"),
        ("ID;Name;Bewertung;Bestwertung\n101;Li;{};20,00\n", "Bewertung", "101", "15,00"),
    ],
)
def test_filling_a_sheet_changes_one_cell(text, column, id, score):
    sheet = Sheet("sheet.csv", text.format("").encode(), column)
    filled, notices = sheet.filled(book_of({id: 0.75, "999": 1}))
    assert filled.decode() == text.format(score)
    assert list(map(str, notices)) == ["sheet.csv has no row for: 999"]


@pytest.mark.parametrize(
    ("text", "column", "score"),
    [
        ("序号,学号,姓名,实验一,备注\n1,101,李雷,{},好\n", "实验一", "75.00"),
        ("学号,实验（满分20）\n101,{}\n", "实验（满分20）", "15.00"),
        ("学号,实验（30%）\n101,{}\n", "实验（30%）", "75.00"),
        ("id,Lab 1 out of 20,Lab 2 out of 20\n101,{},7\n", "Lab 1 out of 20", "15.00"),
        ("id,Lab 1,Lab 2 (max 20)\n101,{},7\n", "Lab 1", "75.00"),
        ("学号,实验1分数\n101,{}\n", "实验1分数", "75.00"),
        ("id,Lab 3 marks\n101,{}\n", "Lab 3 marks", "75.00"),
        ("id,KNN,Softmax\n101,{},85\n", "KNN", "75.00"),
        ("id,Softmax 2\n101,{}\n", "Softmax 2", "75.00"),
        ("学号,平时成绩\n比例,0.3\n101,{}\n", None, "75.00"),
        ("学号,平时成绩\n满分,20\n101,{}\n", None, "15.00"),
        ("id,Note sur 20\n101,{}\n", "Note sur 20", "15.00"),
        ("id,Lab [Total Pts: 20 Score] |12\n101,{}\n", "Lab [Total Pts: 20 Score] |12", "15.00"),
        ("id;A;B\n101;12,5;{}\n\n\n", "B", "75,00"),
        ("Matrícula,Nombre,Nota\n20240101,Ana,{}\n", "Nota", "75.00"),
    ],
)
def test_any_sheet_with_ids_is_filled_out_of_100_unless_it_says(text, column, score):
    sheet = Sheet("sheet.csv", text.format("").encode("gb18030"), column)
    filled = sheet.filled(book_of({"101": 0.75, "20240101": 0.75}))
    assert filled.data.decode("gb18030") == text.format(score)


def test_a_teams_number_is_no_participants():
    text = b"Identifier,Full name,Group,Grade\nParticipant 1,Al,Team B,\nParticipant 2,Bo,Team A,\n"
    book = book_of({"1": 1})
    book.rows[0].name = "Team A"
    assert Sheet("s.csv", text, None).filled(book).data == text


def test_an_unsettled_total_is_left_empty_and_named():
    filled = Sheet("s.csv", b"id,grade\n1,90\n2,\n3,7\n", None).filled(book_of({"1": None, "2": 1}))
    assert filled.data == b"id,grade\n1,\n2,100.00\n3,7\n"
    assert list(map(str, filled.notices)) == ["Left empty, since the total is not settled: 1"]


def test_a_workbook_keeps_its_formatting_and_formulas():
    book = openpyxl.load_workbook(
        io.BytesIO(workbook(["登记表"], ["学号", "成绩", "折算"], ["00123", None, "=B3*0.3"]))
    )
    book.active.merge_cells("A1:C1")
    book.active["B3"].font = openpyxl.styles.Font(bold=True)
    book.active.column_dimensions["A"].width = 33
    book.save(out := io.BytesIO())
    filled = Sheet("s.xlsx", out.getvalue(), None).filled(book_of({"00123": 0.5}))
    sheet = openpyxl.load_workbook(io.BytesIO(filled.data)).active
    assert [cell.value for cell in sheet[3]] == ["00123", 50, "=B3*0.3"]
    assert sheet["B3"].font.bold
    assert sheet.column_dimensions["A"].width == 33
    assert list(map(str, sheet.merged_cells.ranges)) == ["A1:C1"]


@pytest.mark.parametrize("footer", ["总人数,2", "Total,2", "合计：2人,", "打印日期,2024-09-01"])
def test_a_footer_is_skipped_and_said(footer):
    roster = read_roster(read_table("roster", (PLAIN + footer).encode()))
    assert [entry.name for entry in roster.entries] == ["张三", "李四"]
    (notice,) = roster.skipped
    assert "row 4: it is no student" in str(notice)


def test_the_column_is_never_guessed():
    with pytest.raises(GraderError, match=r"--column\): Quiz \(7\), kNN \(8\)"):
        Sheet("sheet.csv", CANVAS.format("").encode(), None)
