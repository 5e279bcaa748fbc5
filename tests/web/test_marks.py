"""The gradebook, marking by hand, and marks that stay true when a level changes."""

import io
import zipfile
from urllib.parse import unquote

import pytest
from room import BAD, GOOD, change, file, hours_ago, send, soup
from support import HIDDEN, MANUAL, SPEC, answer, zipped


def screen(room, query=""):
    table = soup(room.teacher.get(f"{room.base}gradebook{query}")).select_one("#marks")
    return [[cell.text.strip() for cell in row.select("th, td")] for row in table.select("tr")]


def marking(room, client=None, level="other/report"):
    return f"{room.base}student/{(client or room.student).member.id}/score/{level}"


def test_the_export_has_the_screens_columns_in_the_readers_language(room):
    room.assign(["demo/c"], title="Two", due_at=hours_ago(1), late_hours=2, late_penalty=25)
    for level in ("demo/a", "demo/c"):
        room.submit(room.student, GOOD, level)
    assert screen(room) == [
        ["Student id", "Name", "Two/100", "One/200", "Total/300", "%"],
        ["2024001", "2024001", "late 75", "100", "175", "58.3"],
        ["2024002", "2024002", "–", "–", "0", "0.0"],
        ["Average", "", "37.50", "50.00", "87.50", "29.2"],
    ]
    reply = room.teacher.get(
        f"{room.base}export/gradebook.csv", headers={"Accept-Language": "zh-CN"}
    )
    assert reply.content.decode("utf-8-sig").splitlines()[:2] == [
        "学号,姓名,Two（满分 100）,One（满分 200）,总分（满分 300）,%,备注",
        "2024001,2024001,75,100,175,58.33,Two: 迟交",
    ]
    assert "Ours - 成绩册 20" in unquote(reply["Content-Disposition"])


def test_cells_lead_to_the_work_and_too_late_work_is_not_green(room):
    change(room.assignment, due_at=hours_ago(1))
    room.submit(room.student, GOOD)
    for query in ("", f"?unit={room.assignment.id}"):
        cell = soup(room.teacher.get(f"{room.base}gradebook{query}")).select_one("#rows .n")
        assert "zero" in cell["class"]
        page = soup(room.teacher.get(cell.a["href"]))
        assert "too late" in page.text
        assert not page.select(".line .passed")
    assert "np.sum" in page.text
    assert not soup(room.student.get(room.base)).select(".tile.passed")


def test_scores_follow_a_levels_points_and_wait_for_a_regrade(room, edit_course):
    for client in (room.student, room.classmate):
        room.submit(client, GOOD)
    send(room.teacher, marking(room, level="demo/a"), manual_score=72.5)
    opened = room.teacher.get(marking(room, room.classmate, "demo/a"))
    edit_course({"exercises/demo/a/exercise.yaml": f"{SPEC}points: 50"})
    assert "points have changed" in send(room.teacher, opened, manual_score=40).text
    assert room.sheet()["2024001"][:3] == ["36.25", "36.25", "24.17"]
    assert room.sheet()["2024002"] == ["50", "50", "", "One: level changed"]
    room.teacher.post(f"{room.base}regrade", {"level": "demo/a"})
    room.grade_all()
    assert room.sheet()["2024002"] == ["50", "50", "33.33", ""]


def test_changed_and_broken_levels_are_flagged_in_every_class_that_uses_them(room, edit_course):
    def flags(client, path):
        return "".join(each.text for each in soup(client.get(path)).select(".troubles"))

    theirs = f"/class/{room.other_classroom.id}/"
    room.submit(room.student, GOOD)
    edit_course({"exercises/demo/a/hidden.py": "oops"})
    assert flags(room.rival, theirs) == ""
    room.assign(["demo/a"], room.other_classroom)
    room.worker.check_levels()
    for client, path in ((room.rival, theirs), (room.assistant, f"{room.base}gradebook")):
        assert "hidden.py" in flags(client, path)
        assert "need attention" in client.get("/").text
    assert flags(room.student, room.base) == ""
    edit_course({"exercises/demo/a/hidden.py": HIDDEN + "# mended"})
    assert (flags(room.rival, theirs), "It has changed" in flags(room.teacher, room.base)) == (
        "",
        True,
    )
    send(room.teacher, room.base)
    room.grade_all()
    assert flags(room.teacher, room.base) == ""


def test_a_regrade_reports_what_changed_and_what_failed(room, edit_course):
    id = room.submit(room.student, answer("result = x.sum()")).json()["id"]
    room.submit(room.classmate, BAD)

    def regraded(hidden_py):
        edit_course({"exercises/demo/a/hidden.py": hidden_py})
        report = room.teacher.post(f"{room.base}regrade", {"level": "demo/a"})["Location"]
        assert "Still being graded: 2" in room.teacher.get(report).text
        room.grade_all()
        return soup(room.teacher.get(report))

    report = regraded(HIDDEN.replace("scale=2", "scale=1"))
    assert [cell.text for cell in report.select("tr .n")[2:]] == ["0", "100"]
    report = regraded("oops")
    assert [each.text for each in report.select(".figures b")] == ["0/2", "2", "0"]
    assert "hidden.py" in report.select_one(".failure").text
    assert room.mark() == ("100", "level changed")
    assert "hidden.py" in room.teacher.get(f"{room.base}attempt/{id}").text
    assert "hidden.py" not in room.student.get(f"{room.base}attempt/{id}").text


def hand_in(room, *files):
    return room.student.post(f"{room.base}files/other/report", {"files": list(files)})


def test_a_report_is_handed_in_and_marked_by_its_rubric(room):
    room.assignment = room.assign(["other/report"])
    assert "is empty" in hand_in(room, file("a.pdf", "")).text
    hand_in(room, file("实验报告.pdf", b"%PDF-1.4"), file("code.py", "# 代码".encode("gbk")))
    page = room.assistant.get(marking(room))
    assert "# 代码" in page.text
    assert room.assistant.get(soup(page).iframe["src"])["Content-Type"] == "application/pdf"
    assert room.mark() == ("", "no score yet")
    assert "every criterion" in send(room.assistant, page, criterion0=12).text
    assert "less than or equal to 5" in send(room.assistant, page, criterion0=12, criterion1=6).text
    saved = send(room.assistant, page, criterion0=12, criterion1=4.5, comment="Label the axes.")
    assert saved["Location"] == marking(room, room.classmate)
    assert "somebody has marked it" in send(room.teacher, page, manual_score=1).text
    assert room.mark() == ("16.5", "manual")
    assert "4.5/5" in room.student.get(f"{room.base}level/other/report").text

    hand_in(room, file("second.txt", "better"))
    assert room.mark() == ("16.5", "manual, no score yet")
    send(room.assistant, marking(room))
    room.teacher.post(f"{room.base}regrade")
    room.grade_all()
    assert room.mark() == ("16.5", "manual")
    archive = zipfile.ZipFile(
        io.BytesIO(room.teacher.get(f"{room.base}export/submissions.zip").content)
    )
    assert archive.namelist() == ["2024001/other/report/1 second.txt"]


WORD = zipped(
    {
        "word/document.xml": "<w:document "
        'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
        "<w:body><w:p><w:r><w:t>实验 &lt;b&gt;</w:t></w:r></w:p></w:body></w:document>"
    }
)


@pytest.mark.parametrize(
    ("name", "data", "shown"),
    [
        ("a.docx", WORD, "<p>实验 &lt;b&gt;</p>"),
        ("damaged.docx", b"PK", "cannot be shown"),
        ("a.html", b"<script>alert(1)</script>", "cannot be shown"),
        ("a.svg", b"<svg onload='alert(1)'/>", "cannot be shown"),
    ],
)
def test_a_students_file_is_never_a_page_of_ours(room, name, data, shown):
    room.assign(["other/report"])
    hand_in(room, file(name, data))
    link = soup(room.teacher.get(marking(room))).select_one(".file a")["href"]
    saved, framed = room.teacher.get(link), room.teacher.get(f"{link}?show")
    assert (saved.content, saved["Content-Disposition"][:10]) == (data, "attachment")
    assert shown in framed.text
    assert framed["Content-Security-Policy"].startswith("sandbox;")


def test_charts_and_similarity_go_by_assignment(room):
    two = room.assign(["demo/c"], due_at=hours_ago(-48))
    for client in (room.student, room.classmate):
        for level in ("demo/a", "demo/c"):
            room.submit(client, GOOD, level)
    assert not soup(room.teacher.get(f"{room.base}charts")).select(".level")
    assert len(soup(room.teacher.get(f"{room.base}charts?unit={two.id}")).select(".level")) == 1
    page = soup(room.teacher.get(f"{room.base}similarity"))
    assert (page.select_one(".pills [aria-current]").text, len(page.select(".alike"))) == (
        "Work",
        1,
    )


def test_a_broken_spec_settles_nothing_and_rescales_nothing(room, edit_course):
    room.assignment = room.assign(["other/report"])
    send(room.teacher, marking(room), manual_score=15)
    edit_course({"exercises/other/report/exercise.yaml": "title: [oops"})
    assert room.mark() == ("15", "level changed")
    assert room.mark("2024002") == ("", "level changed")


def test_a_mark_does_not_cover_files_that_came_while_it_was_given(room):
    room.assign(["other/report"])
    page = room.teacher.get(marking(room))
    hand_in(room, file("late.txt", "new"))
    assert "handed in again" in send(room.teacher, page, manual_score=3).text


def test_a_mark_by_criteria_follows_each_criterions_points(room, edit_course):
    room.assignment = room.assign(["other/report"])
    send(room.teacher, marking(room), criterion0=15, criterion1=0)
    heavier = MANUAL.replace("points: 20", "points: 30").replace("points: 5", "points: 15")
    edit_course({"exercises/other/report/exercise.yaml": heavier})
    assert room.mark() == ("15", "manual")
