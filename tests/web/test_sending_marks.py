"""Marks going back to a learning platform."""

import pytest
from mock_platform import SPEC
from room import BAD, GOOD, change, hours_ago, send, soup

CELL = ("hw", "student")


@pytest.fixture(autouse=True)
def opened(linked):
    linked.launch("student")


def status(room):
    return soup(room.teacher.get(f"{room.base}platform")).main.text


def retry(linked):
    linked.platform.courses.update(look_at=hours_ago(1))
    linked.link.sent.update(retry_at=hours_ago(1))
    return linked.send()


def test_a_mark_goes_back_whenever_it_changes(linked, room):
    assert linked.send() == {}
    room.submit(room.student, GOOD, graded=False)
    assert linked.send() == {}
    room.grade_all()
    assert linked.send() == {CELL: (100, 200)}
    calls = len(linked.mock.calls)
    assert retry(linked)
    assert len(linked.mock.calls) == calls

    marking = f"{room.base}student/{room.student.member.id}/score/demo/b"
    send(room.teacher, marking, manual_score=30)
    assert linked.send() == {CELL: (130, 200)}
    due = f"{hours_ago(2):%Y-%m-%dT%H:%M}"
    editing = f"{room.base}assignments/{room.assignment.id}"
    send(room.teacher, editing, due_at=due, late_hours=24, late_penalty=25)
    assert linked.send() == {CELL: (105, 200)}
    assert "1 of 1 marks have arrived" in status(room)
    assert linked.mock.calls.count("/token") == 1


def test_a_stale_mark_waits_for_the_regrade(linked, room, edit_course):
    room.submit(room.student, GOOD)
    linked.send()
    edit_course({"solutions/demo/a/reference.py": GOOD.replace("* scale", "* scale**2")})
    assert retry(linked) == {CELL: (100, 200)}
    assert "not settled" in status(room)
    room.teacher.post(f"{room.base}regrade", {"level": "demo/a"})
    room.grade_all()
    assert linked.send() == {CELL: (0, 200)}


def test_an_exams_marks_wait_for_the_release(linked, room):
    exam = room.exam()
    linked.course.links.create(resource="final", assignment=exam)
    assert linked.launch("student", "final").redirect_chain[-1][0] == exam.path
    room.student.post(f"{exam.path}start")
    room.submit(room.student, GOOD, at=exam.path)
    change(exam, due_at=hours_ago(0))
    assert linked.send() == {}
    send(room.teacher, f"{exam.path}release")
    assert linked.send() == {("final", "student"): (100, 200)}


@pytest.mark.parametrize("status_code", [503, 429, 401])
def test_a_platform_that_is_down_gets_the_latest_mark_later(linked, room, status_code):
    linked.mock.fails_with = status_code
    room.submit(room.student, BAD)
    assert linked.send() == {}
    assert f"HTTP {status_code}" in status(room)
    assert "Platform ⚠" in room.teacher.get(room.base).text
    room.submit(room.student, GOOD)
    linked.mock.fails_with = None
    assert retry(linked) == {CELL: (100, 200)}
    assert "⚠" not in room.teacher.get(room.base).text


def test_one_refused_mark_holds_up_no_other(linked, room):
    newcomer = room.person("2024003", room.classroom)
    for each in (room.student, room.classmate, newcomer):
        room.submit(each, GOOD)
    dropped = linked.mock.people.pop("student")
    assert linked.send() == {("hw", "classmate"): (100, 200)}
    for words in ("1 of 3 marks", "HTTP 403", "never come from the platform"):
        assert words in status(room)
    linked.mock.people["student"] = dropped
    assert CELL in retry(linked)


def test_a_worker_that_stalled_cannot_overwrite_a_newer_mark(linked, room, monkeypatch):
    from pylti1p3.assignments_grades import AssignmentsGradesService

    from grader.web.lti import sending

    put_grade, now = AssignmentsGradesService.put_grade, sending.time.time()

    def stall_while_another_sends(*arguments):
        monkeypatch.undo()
        room.submit(room.student, GOOD)
        linked.platform.courses.update(held_until=hours_ago(1))
        sending.send_what_is_due()
        return put_grade(*arguments)

    room.submit(room.student, BAD)
    monkeypatch.setattr(AssignmentsGradesService, "put_grade", stall_while_another_sends)
    monkeypatch.setattr(sending.time, "time", lambda: now - 60)
    linked.platform.courses.update(stamp=0)
    sending.send_what_is_due()
    assert linked.mock.calls.count("/columns/hw/scores") == 2
    assert linked.mock.marks == {CELL: (100, 200)}
    assert "1 of 1 marks have arrived" in status(room)


def test_a_column_is_found_for_a_link_that_nobody_has_clicked(linked, room):
    linked.link.delete()
    link = linked.add_link()
    room.submit(room.student, GOOD)
    assert linked.send() == {(link, "student"): (100, 200)}


def test_a_column_is_made_where_a_launch_names_none(linked, room):
    linked.link.delete()
    linked.course.refresh_from_db()
    offered = {"lineitems": linked.course.columns_url, "scope": linked.course.scopes.split()}
    asked = linked.launch("teacher", "plain", claims={f"{SPEC}/lti-ags/claim/endpoint": offered})
    send(asked.client, asked)
    room.submit(room.student, GOOD)
    assert linked.send() == {("made", "student"): (100, 200)}


def test_a_column_that_cannot_be_found_holds_up_no_other(linked, room):
    linked.course.links.create(assignment=room.assignment)
    linked.platform.courses.update(columns_url=f"{linked.mock.url}/favicon.ico")
    room.submit(room.student, GOOD)
    assert linked.send() == {CELL: (100, 200)}
    assert "HTTP 404" in status(room)


def test_a_new_column_gets_every_mark(linked, room):
    room.submit(room.student, GOOD)
    linked.send()
    offered = {"lineitem": f"{linked.mock.url}/columns/new"}
    linked.launch("student", claims={f"{SPEC}/lti-ags/claim/endpoint": offered})
    assert ("new", "student") in linked.send()


def test_a_mark_is_taken_back_when_it_is_held_again(linked, room):
    exam = room.exam(opens_at=hours_ago(2), due_at=hours_ago(1), results_released=True)
    linked.course.links.create(
        resource="final", assignment=exam, column_url=f"{linked.mock.url}/columns/f"
    )
    send(room.teacher, f"{exam.path}student/{room.student.member.id}/score/demo/a", manual_score=66)
    assert linked.send() == {("f", "student"): (66, 200)}
    send(room.teacher, f"{exam.path}hold")
    assert linked.send() == {}


def test_a_link_that_is_chosen_again_takes_only_the_new_assignments_marks(linked, room):
    linked.link.delete()
    link = linked.add_link()
    linked.launch("student", link)
    room.submit(room.student, GOOD)
    room.submit(room.classmate, GOOD)
    linked.send()
    second = room.assign(["demo/c"])
    room.submit(room.student, GOOD, "demo/c")
    linked.mock.links[link] = linked.mock.links.pop(linked.add_link())
    assert linked.launch("student", link).redirect_chain[-1][0].endswith(f"-{second.id}")
    assert linked.send() == {(link, "student"): (100, 100)}
    assert linked.course.links.count() == 1


def test_two_links_to_one_assignment_both_get_its_marks(linked, room):
    link = linked.add_link()
    room.submit(room.student, GOOD)
    assert linked.send().keys() == {CELL, (link, "student")}
