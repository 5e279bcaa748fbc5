"""What the level page asks of the server: drafts, uploads, own files and inputs, and its status."""

import json

import pytest
from room import BAD, GOOD, change, file, hours_ago, soup
from support import BEGIN, RIGHT, answer, notebook

SCRIPT = {"X-CSRFToken": "any"}


def save(room, code, stamp, seen="", **more):
    fields = {"code": code, "stamp": stamp, "seen": seen, **more}
    return room.student.post(f"{room.base}draft/demo/a", fields)


def kept(room):
    """The present draft, and then the earlier ones."""
    listing = room.student.get(f"{room.base}earlier/demo/a").json()["drafts"]
    listing = soup(type("Reply", (), {"text": listing})).select("[data-restore]")
    paths = [f"{room.base}draft/demo/a", *(each["data-restore"] for each in listing)]
    return [room.student.get(path).json()["code"] for path in paths]


def report(room, code, **fields):
    return room.student.get(room.submit(room.student, code, **fields).json()["report"]).json()


def test_a_conflict_keeps_both_and_so_does_the_choice(room):
    save(room, "# one", "a:9")
    save(room, "# two", "a:10")
    assert save(room, "# overtaken", "a:8").status_code == 200
    conflict = save(room, "# other tab", "b:1", "a:9")
    assert (conflict.status_code, conflict.json()["conflict"]["code"]) == (409, "# two")
    assert kept(room)[:2] == ["# two", "# other tab"]
    assert save(room, "# other tab", "b:2", "a:10").status_code == 200
    assert kept(room)[0] == "# other tab"
    assert "# two" in kept(room)
    assert room.classmate.get(f"{room.base}earlier/demo/a?id=1").status_code == 404


def test_recent_drafts_are_few_and_include_whatever_was_deleted(room):
    for number in range(30):
        save(room, "#" * 200 + str(number), f"a:{number}")
    assert len(kept(room)) == 2
    save(room, "", "a:30")
    assert kept(room)[:2] == ["", "#" * 200 + "29"]
    for number in range(31, 60):
        save(room, f"# {number}", f"a:{number}", keep_last="yes")
    assert kept(room) == [f"# {number}" for number in range(59, 38, -1)]


def test_a_script_is_told_to_log_in_and_never_acts_for_another_account(room):
    path, key = f"{room.base}draft/demo/a", room.student.get("/session").json()["account"]
    headers = SCRIPT | {"X-Account": key}
    statuses = [
        who.post(path, {"code": "#"}, headers=headers).status_code
        for who in (room.anonymous, room.classmate, room.student)
    ]
    assert statuses == [401, 401, 200]


def test_unchanged_code_uses_no_attempt(room):
    change(room.assignment, attempt_limit=1)
    first, second = (room.submit(room.student, BAD + end).json() for end in ("", " \n"))
    assert (first["id"], second["unchanged"]) == (second["id"], True)
    assert room.submit(room.student, GOOD).status_code == 403


def test_code_from_practice_can_be_submitted_again_as_homework(room):
    room.submit(room.student, GOOD, "demo/c")
    homework = room.assign(["demo/c"], earlier_work_counts=False)
    room.submit(room.student, GOOD, "demo/c")
    assert room.mark(unit=homework) == ("100", "")


def test_a_double_click_shows_one_hint(room):
    for _ in range(2):
        room.student.post(f"{room.base}hint/demo/a", {"number": 1})
    page = room.student.get(f"{room.base}level/demo/a").text
    assert ("First." in page, "Second." in page) == (True, False)


def test_the_stubs_empty_line_is_indented_and_is_no_attempt(room):
    stub = room.student.get(f"{room.base}stub/demo/a").json()["code"]
    assert f"{BEGIN}\n    \n" in stub
    assert report(room, stub)["verdict"] == "unattempted"


@pytest.mark.parametrize(
    ("name", "data", "verdict"),
    [
        ("a.py", f"# 求和\n{GOOD}".replace("\n", "\r\n").encode("gbk"), "passed"),
        ("a.ipynb", notebook("%matplotlib inline", GOOD, "print 'scratch'\nx = (", "x?"), "passed"),
        ("a.ipynb", notebook("def total(x:\n  pass", GOOD), "passed"),
        ("a.ipynb", notebook("import os", "def total(x, scale=1)\n  return 3"), "invalid"),
    ],
)
def test_an_upload_gets_the_grade_that_the_file_would(room, name, data, verdict):
    reply = room.student.post(f"{room.base}upload/demo/a", {"file": file(name, data)})
    assert report(room, reply.json()["code"])["verdict"] == verdict


@pytest.mark.parametrize(("name", "data"), [("a.py", " \n"), ("a.ipynb", notebook())])
def test_an_empty_upload_is_refused(room, name, data):
    reply = room.student.post(f"{room.base}upload/demo/a", {"file": file(name, data)})
    assert "no code in it" in reply.text


def test_own_files_are_graded_and_shown_to_the_teacher(room):
    files = json.dumps({"tools.py": "def add(x):\n    return sum(x)"})
    result = report(room, answer("import tools\nresult = tools.add(x) * scale"), files=files)
    assert result["score"] == 100
    marking = f"{room.base}student/{room.student.member.id}/score/demo/a"
    assert "def add(x):" in room.teacher.get(marking).text
    for bad in ('{"../a.py": ""}', "[]", '{"a.py": 1}'):
        assert room.submit(room.student, GOOD, files=bad).status_code == 400


@pytest.mark.parametrize(
    ("typed", "shown", "line"),
    [
        ("print('sum', total([4, 5], 2))", "sum 18", None),
        ("  twice(21)", "42", None),
        ("total(None, None)", "TypeError", 7),
        ("print(", "In your input", None),
        ("return", "In your input", None),
    ],
)
def test_running_on_ones_own_input(room, typed, shown, line):
    code = answer(RIGHT) + "def twice(x):\n    return 2 * x"
    result = report(room, code, mode="own", input=typed)
    assert (shown in result["report"], result["line"]) == (True, line)
    assert room.mark() == ("", "")


def test_the_verdict_does_not_wait_for_its_explanation(room):
    receipt = room.submit(room.student, answer("result = x.sum() * 1"), graded=False).json()
    room.worker.handle(receipt["id"])
    first = room.student.get(receipt["report"]).json()
    room.worker.explanations.work_off()
    second = room.student.get(receipt["report"]).json()
    assert (first["score"], first["explaining"], "diagnosis" in first["report"]) == (0, True, False)
    assert (second["score"], second["explaining"], "diagnosis" in second["report"]) == (
        0,
        False,
        True,
    )


def test_the_page_says_why_a_score_is_not_the_result(room):
    change(room.classroom, reference_cost=30)
    change(room.assignment, due_at=hours_ago(1), late_hours=5, late_penalty=50)
    room.student.post(f"{room.base}reference/demo/a", {"cost": 30})
    status = report(room, GOOD)["status"]
    for words in ("35/100", "earned 100", "reference cost 30%", "late, which cost 50%", "1 of 2"):
        assert words in status


def test_passing_a_units_last_level_leads_to_the_next_unit(room):
    assert "Next level" in report(room, GOOD)["passed"]
    assert "level/demo/c" in report(room, GOOD, level="demo/b")["passed"]


def test_wrong_choices_are_never_called_right(room):
    shown = report(room, "answer_1 = 'B'\nanswer_2 = 'A'", level="other/quiz")["report"]
    assert "right answers: 0 of 2" in shown
    assert "samples" not in shown
    assert "passed" not in shown


def test_a_level_made_of_tests(room, edit_course):
    tests = "from a import total\ndef test_it():\n    assert total([1, 2], 2) == 6"
    spec = "title: T\nkind: pytest"
    edit_course({"exercises/demo/a/exercise.yaml": spec, "exercises/demo/a/test_hidden.py": tests})
    assert room.student.get(f"{room.base}level/demo/a").status_code == 200
    assert [report(room, code)["score"] for code in (BAD, GOOD)] == [0, 100]
    assert "14" in report(room, GOOD, mode="own", input="total([7], 2)")["report"]
