"""Every route for every role."""

import pytest
from support import RIGHT, answer, linux_only

ROLES = ["anonymous", "outsider", "rival", "classmate", "student", "assistant", "teacher"]
ANYONE, USERS, MEMBERS = ROLES, ROLES[1:], ROLES[3:]
OWNER_AND_STAFF, STAFF, TEACHER = ROLES[4:], ROLES[5:], ROLES[6:]

# The route's name, a method and path, and who gets in. `@` is the class; demo/b is still locked.
TABLE = [
    ("login", "GET POST", "/login", ANYONE),
    ("logout", "POST", "/logout", ANYONE),
    ("register", "GET POST", "/register", ANYONE),
    ("language", "POST", "/language", ANYONE),
    ("invitation", "GET POST", "/invitation/{invitation}", ANYONE),
    ("invitation", "GET POST", "/invitation/guess", []),
    ("password", "GET POST", "/password", USERS),
    ("home", "GET", "/", USERS),
    ("join", "POST", "/join", USERS),
    ("new_class", "GET POST", "/new-class", ["rival", "teacher"]),
    ("invite", "POST", "/invite", ["rival", "teacher"]),
    ("course_map", "GET", "@", MEMBERS),
    *(
        (name, method, f"@{name}/demo/{level}", allowed)
        for name, method in {
            "level": "GET",
            "stub": "GET",
            "draft": "POST",
            "upload": "POST",
            "hint": "POST",
            "submit": "POST",
        }.items()
        for level, allowed in (("a", MEMBERS), ("b", STAFF), ("../../x", []))
    ),
    ("reference", "GET POST", "@reference/demo/a", STAFF),
    ("attempt", "GET", "@attempt/{attempt}", OWNER_AND_STAFF),
    ("report", "GET", "@attempt/{attempt}/report", OWNER_AND_STAFF),
    *((name, "GET", f"@{name}", STAFF) for name in ("gradebook", "charts", "similarity")),
    *(
        ("export", "GET", f"@export/{x}", STAFF)
        for x in ("gradebook.csv", "gradebook.xlsx", "submissions.zip")
    ),
    ("fill", "GET POST", "@fill", STAFF),
    ("regrade", "POST", "@regrade", STAFF),
    ("student", "GET", "@student/{member}", STAFF),
    ("score", "GET POST", "@student/{member}/score/demo/a", STAFF),
    ("extension", "GET POST", "@student/{member}/extension/{assignment}", TEACHER),
    ("people", "GET POST", "@people", TEACHER),
    ("change_member", "POST", "@people/{member}", TEACHER),
    ("assignments", "GET", "@assignments", TEACHER),
    ("new_assignment", "GET POST", "@assignments/new", TEACHER),
    ("assignment", "GET POST", "@assignments/{assignment}", TEACHER),
    ("class_settings", "GET POST", "@settings", TEACHER),
    # This class's things, asked for through the other class's address.
    ("attempt", "GET", "/class/{other}/attempt/{attempt}", []),
    ("report", "GET", "/class/{other}/attempt/{attempt}/report", []),
    ("student", "GET", "/class/{other}/student/{member}", []),
    ("score", "GET POST", "/class/{other}/student/{member}/score/demo/a", []),
    ("extension", "GET POST", "/class/{other}/student/{outsider}/extension/{assignment}", []),
    ("change_member", "POST", "/class/{other}/people/{member}", []),
    ("assignment", "GET POST", "/class/{other}/assignments/{assignment}", []),
]


def test_the_table_has_every_route(site):
    from grader.web.urls import urlpatterns

    assert {row[0] for row in TABLE} == {route.name for route in urlpatterns}


@pytest.mark.parametrize(("name", "methods", "path", "allowed"), TABLE)
def test_who_gets_in(room, name, methods, path, allowed):
    path = path.replace("@", room.base).format(
        attempt=room.submit(room.student, answer("result = 3")).json()["id"],
        member=room.student.seat.id,
        outsider=room.outsider.seat.id,
        assignment=room.assignment.id,
        other=room.other_classroom.id,
        invitation=room.models.Invitation.issue(),
    )
    for method in methods.split():
        admitted = []
        for role in ROLES:
            reply = getattr(getattr(room, role), method.lower())(path)
            assert reply.status_code in (200, 202, 302, 403, 404)
            assert "default-src 'none'" in reply["Content-Security-Policy"]
            if reply.status_code < 400 and "/login?next=" not in reply.get("Location", ""):
                admitted.append(role)
        assert admitted == allowed, method


def test_hidden_details_are_for_staff(room):
    leaky = answer("print('SEEN', *x)\nresult = 3")
    id = room.submit(room.student, leaky).json()["id"]
    hidden = room.models.Attempt.objects.get(pk=id).decoded().cases[1].detail.printed.strip()
    for path in (f"attempt/{id}", f"attempt/{id}/report", "level/demo/a", ""):
        assert hidden not in room.student.get(room.base + path).text
    assert hidden in room.assistant.get(f"{room.base}attempt/{id}").text


@linux_only
def test_student_code_cannot_read_the_data_folder(room):
    from django.conf import settings

    for name in ("secret-key", "classroom.sqlite"):
        thief = answer(f"open({str(settings.DATA / name)!r}, 'rb')\n{RIGHT}")
        report = room.student.get(room.submit(room.student, thief).json()["report"]).json()
        assert report["score"] == 0
        assert "PermissionError" in report["report"]


def test_a_post_needs_its_csrf_token(room):
    room.student.handler.enforce_csrf_checks = True
    assert room.submit(room.student, answer(RIGHT)).status_code == 403


def test_users_text_stays_text(room):
    hostile = "<img src=x>"
    room.models.User.objects.filter(username="2024001").update(name=f"={hostile}")
    id = room.submit(room.student, answer(f"raise ValueError({hostile!r})")).json()["id"]
    member = room.student.seat.id
    room.teacher.post(f"{room.base}student/{member}/score/demo/a", {"comment": hostile})
    for path in ("gradebook", "people", f"student/{member}", f"attempt/{id}"):
        page = room.teacher.get(room.base + path).text
        assert hostile not in page
        assert "&lt;img" in page
    assert hostile not in room.student.get(f"{room.base}level/demo/a").text
    assert f",'={hostile}," in room.teacher.get(f"{room.base}export/gradebook.csv").content.decode()
