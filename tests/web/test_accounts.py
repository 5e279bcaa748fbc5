"""Invitations, joining, passwords and limits."""

import io
import time

import openpyxl
import pytest
from room import PASSWORD, change, send, soup


def temporary_passwords(client, reply):
    return [each.text for each in soup(client.get(reply["Location"])).select(".slip code")]


def reset(room, *clients, by=None):
    """Gives their new passwords."""
    teacher = by or room.teacher
    members = teacher.member.classroom.members.filter(user__in=[each.user for each in clients])
    fields = {"member": [each.id for each in members], "confirmed": "yes"}
    reply = teacher.post(f"/class/{teacher.member.classroom_id}/people/reset", fields)
    return temporary_passwords(teacher, reply)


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
    used = room.anonymous.get(path)
    assert used.status_code == 410
    assert "ask for a new link" in used.text


def test_the_first_instructor_is_the_administrator(room):
    for name in ("one", "two"):
        path = f"/invitation/{room.models.Invitation.issue()}"
        room.anonymous.post(path, {"username": name, "name": name, "password": PASSWORD})
    assert [x.username for x in room.models.User.objects.filter(is_administrator=True)] == ["one"]


def register(room, username="007", code=None):
    fields = {"username": username, "name": "邦", "password": PASSWORD}
    return room.anonymous.post("/register", fields | {"code": code or room.classroom.code})


def test_joining_needs_an_open_code_and_a_removed_student_stays_out(room):
    assert "No class is open" in register(room, code="X").text
    assert "exists already" in register(room, "2024001").text
    assert register(room, code=f" {room.classroom.code.lower()}")["Location"] == room.base
    send(room.teacher, f"{room.base}people/remove?member={room.student.member.id}")
    room.student.post("/join", {"code": room.classroom.code})
    assert room.student.get(room.base).status_code == 404


def test_the_code_has_a_link_and_can_be_changed(room):
    link = soup(room.teacher.get(f"{room.base}people")).select_one("#class-link").text
    assert room.classroom.code in room.anonymous.get(link, follow=True).text
    assert send(room.outsider, link)["Location"] == room.base
    send(room.teacher, f"{room.base}people/code")
    assert "No class is open" in register(room).text


def test_with_a_roster_joining_waits_for_the_teacher(room):
    change(room.classroom, has_roster=True)
    for username in ("007", "02024001"):
        assert register(room, username)["Location"] == "/"
        assert room.anonymous.get(room.base).status_code == 404
        assert "Waiting for the teacher" in room.anonymous.get("/").text
    assert len(room.sheet()) == 3
    assert "The class has 2024001" in room.teacher.get(f"{room.base}people").text
    honest, double = room.classroom.members.filter(status="waiting").order_by("pk")
    room.teacher.post(f"{room.base}people/admit", {"member": honest.id})
    send(room.teacher, f"{room.base}people/remove?member={double.id}")
    assert "007" in room.sheet()
    assert not room.models.User.objects.filter(username="02024001").exists()  # the id is free


def test_a_temporary_password_must_be_changed_for_another(room):
    (password,) = reset(room, room.student)
    assert room.student.get(room.base).status_code == 302  # their old session is over
    room.student.post("/login", {"username": "2024001", "password": password})
    for path in (room.base, "/", f"/join?code={room.classroom.code}"):
        assert room.student.get(path)["Location"] == "/password"

    def choose(new):
        return send(
            room.student, "/password", old_password=password, new_password1=new, new_password2=new
        )

    assert "not the old one" in choose(password).text
    assert password not in str(list(room.models.TemporaryPassword.objects.values()))
    choose(PASSWORD)
    assert room.student.get(room.base).status_code == 200
    assert "Temporary passwords that" not in room.teacher.get(f"{room.base}people").text


def test_passwords_are_issued_in_bulk_and_can_be_seen_again(room):
    passwords = reset(room, room.student, room.classmate)
    link = soup(room.teacher.get(f"{room.base}people")).select_one(".notice a")["href"]
    assert temporary_passwords(room.teacher, {"Location": link}) == passwords
    rows = openpyxl.load_workbook(io.BytesIO(room.teacher.get(f"{link}?xlsx").content)).active
    assert [(row[0], *row[3:]) for row in rows.values][1:] == [
        ("2024001", passwords[0], "http://testserver"),
        ("2024002", passwords[1], "http://testserver"),
    ]
    co_teacher = room.person("co", room.classroom, "teacher")
    assert temporary_passwords(co_teacher, {"Location": link}) == []


def test_no_teacher_can_take_over_an_account_that_reaches_another_class(room):
    for client in (room.outsider, room.rival):
        send(room.teacher, f"{room.base}people/add", username=client.user.username)
        member = room.classroom.members.get(user=client.user)
        assert reset(room, client) == []
        send(room.teacher, f"{room.base}people/{member.id}", username="mine", name="Mine")
        room.teacher.post(f"/accounts/{client.user.id}/merge", {"kept": "2024001"})
        assert client.get(f"/class/{room.other_classroom.id}/").status_code == 200
    assert not room.models.User.objects.filter(username="mine").exists()
    assert not room.other_classroom.members.filter(user=room.student.user).exists()


def test_an_administrator_resets_and_corrects_anyone(room):
    administrator = room.person("root", is_administrator=True)
    assert "rival" in administrator.get("/accounts?q=RIV").text
    send(administrator, f"/accounts/{room.rival.user.id}", username="Li")
    reply = send(administrator, f"/accounts/{room.rival.user.id}/reset")
    (password,) = temporary_passwords(administrator, reply)
    assert (
        room.anonymous.post("/login", {"username": "li", "password": password}).status_code == 302
    )
    send(administrator, f"/accounts/{administrator.user.id}", is_administrator=None)
    assert administrator.get("/accounts").status_code == 200  # one always remains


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
    assert status("2024001", *reset(room, room.student)).status_code == 302  # a reset lifts it


def test_submissions_are_limited_in_rate_number_and_size(room, one_window):
    assert room.submit(room.student, "#" * 200_001).status_code == 413
    assert [room.submit(room.student, "#" * n, graded=False).status_code for n in range(4)] == [
        202
    ] * 3 + [429]
    assert [room.submit(room.classmate, "#" * n).status_code for n in range(31)] == [202] * 30 + [
        429
    ]
