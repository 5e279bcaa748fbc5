import io
import re
import time

import pytest

PASSWORD = "correct horse"


def roster(text):
    file = io.BytesIO(text.encode("gbk"))
    file.name = "名单.csv"
    return {"file": file}


def temporary_passwords(reply):
    return re.findall(r"<code>(\w+)</code>", reply.text)


@pytest.fixture
def one_window(monkeypatch):
    now = time.time()
    monkeypatch.setattr("grader.web.limits.time", type("clock", (), {"time": lambda: now}))


def test_an_invitation_works_once(room):
    path = f"/invitation/{room.models.Invitation.issue()}"
    assert (
        room.anonymous.post(path, {"username": "Wu", "name": "吴", "password": "1"}).status_code
        == 200
    )
    assert (
        room.anonymous.post(
            path, {"username": "Wu", "name": "吴", "password": PASSWORD}
        ).status_code
        == 302
    )
    assert room.models.User.objects.get(username="wu").is_instructor
    assert room.anonymous.get(path).status_code == 404


def test_joining_needs_an_open_code_and_a_removed_student_stays_out(room):
    fields = {"username": "007", "name": "邦", "password": PASSWORD}
    assert "No class is open" in room.anonymous.post("/register", fields | {"code": "X"}).text
    joined = room.anonymous.post("/register", fields | {"code": f" {room.classroom.code.lower()}"})
    assert joined["Location"] == room.base
    room.teacher.post(f"{room.base}people/{room.student.seat.id}", {"action": "remove"})
    room.student.post("/join", {"code": room.classroom.code})
    assert room.student.get(room.base).status_code == 404


def test_a_roster_makes_accounts_whose_passwords_must_be_changed(room):
    reply = room.teacher.post(f"{room.base}people", roster("学号,姓名\n00123,张三\n2024001,旧"))
    (password,) = temporary_passwords(reply)
    client = room.anonymous
    client.post("/login", {"username": "00123", "password": password})
    assert client.get(room.base)["Location"] == "/password"
    client.post(
        "/password",
        {"old_password": password, "new_password1": PASSWORD, "new_password2": PASSWORD},
    )
    assert "张三" in client.get(room.base).text


def test_a_canvas_roster_uses_the_schools_ids_and_doubts_are_told(room):
    text = "Student,ID,SIS User ID\nLi,5512,2024100\nTest,9,\nReal Owner,5513,2024001"
    reply = room.teacher.post(f"{room.base}people", roster(text))
    assert len(temporary_passwords(reply)) == 1
    assert "<td>2024100</td>" in reply.text
    assert "2024001 2024001 (Real Owner)" in reply.text


def test_no_teacher_can_take_over_an_account_that_reaches_another_class(room):
    reply = room.teacher.post(f"{room.base}people", roster("id\noutsider\nrival"))
    assert "were not added" in reply.text
    assert room.classroom.members.count() == 4
    for client in (room.outsider, room.rival):
        client.post("/join", {"code": room.classroom.code})
        seat = room.classroom.members.get(user=client.seat.user)
        assert (
            room.teacher.post(f"{room.base}people/{seat.id}", {"action": "reset"}).status_code
            == 403
        )
    reply = room.teacher.post(f"{room.base}people/{room.student.seat.id}", {"action": "reset"})
    assert len(temporary_passwords(reply)) == 1
    assert room.student.get(room.base).status_code == 302  # their old session is over


def test_guessing_one_password_is_stopped_without_stopping_the_class(room, one_window):
    for name in ("2024001", "2024002"):
        user = room.models.User.objects.get(username=name)
        user.set_password(PASSWORD)
        user.save()

    def status(name, password):
        return room.anonymous.post(
            "/login?next=//elsewhere", {"username": name, "password": password}
        )

    assert [status("2024001", "guess").status_code for _ in range(11)] == [200] * 10 + [429]
    assert status("2024001", PASSWORD).status_code == 429
    assert {status("2024002", PASSWORD)["Location"] for _ in range(15)} == {"/"}


def test_submissions_are_limited_in_rate_number_and_size(room, one_window):
    assert room.submit(room.student, "#" * 200_001).status_code == 413
    assert [room.submit(room.student, "", graded=False).status_code for _ in range(4)] == [
        202
    ] * 3 + [429]
    assert [room.submit(room.classmate, "").status_code for _ in range(31)] == [202] * 30 + [429]
