"""Every route for every role."""

from copy import deepcopy

from room import BAD, file, hours_ago
from support import RIGHT, answer, linux_only

ROLES = [
    *("anonymous", "administrator", "outsider", "rival"),
    *("classmate", "student", "assistant", "teacher"),
]
ANYONE, USERS, MEMBERS = ROLES, ROLES[1:], ROLES[4:]
OWNER_AND_STAFF, STAFF, TEACHER = ROLES[5:], ROLES[6:], ROLES[7:]
INSTRUCTORS, ADMINISTRATOR = ["rival", "teacher"], ["administrator"]
FORM = "GET POST"
LEVEL_ROUTES = dict(
    level="GET", stub="GET", draft=FORM, earlier="GET", upload="POST", hint="POST", submit="POST"
)

# The route's name, its methods and path, and who gets in. `@` is the class, in which demo/b is
# still locked. `$` is an exam that is over, with its results held.
TABLE = [
    ("login", FORM, "/login", ANYONE),
    ("session", "GET", "/session", ANYONE),
    ("logout", "POST", "/logout", ANYONE),
    ("register", FORM, "/register", ANYONE),
    ("join", FORM, "/join", ANYONE),
    ("language", "POST", "/language", ANYONE),
    ("too_large", FORM, "/too-large", []),
    ("invitation", FORM, "/invitation/{invitation}", ANYONE),
    ("invitation", FORM, "/invitation/guess", []),
    ("password", FORM, "/password", USERS),
    ("home", "GET", "/", USERS),
    ("new_class", FORM, "/new-class", INSTRUCTORS),
    ("invite", FORM, "/invite", INSTRUCTORS),
    ("accounts", "GET", "/accounts", ADMINISTRATOR),
    ("account", FORM, "/accounts/{user}", ADMINISTRATOR),
    ("reset_account", "GET", "/accounts/{user}/reset", ADMINISTRATOR),
    ("slips", "GET", "/accounts/passwords/x", ADMINISTRATOR),
    ("merge", FORM, "/accounts/{user}/merge", ADMINISTRATOR + TEACHER),
    ("course_map", "GET", "@", MEMBERS),
    *(
        (name, method, f"{place}{name}/demo/{level}", allowed)
        for name, method in LEVEL_ROUTES.items()
        for place, level, allowed in (
            ("@", "a", MEMBERS),
            ("@", "b", STAFF),
            ("@", "../../x", []),
            ("$", "c", STAFF),
        )
    ),
    ("reference", FORM, "@reference/demo/a", STAFF),
    ("reference", FORM, "$reference/demo/c", STAFF),
    ("submit_files", "POST", "@files/other/report", MEMBERS),
    ("attempt", "GET", "@attempt/{attempt}", OWNER_AND_STAFF),
    ("report", "GET", "@attempt/{attempt}/report", OWNER_AND_STAFF),
    ("attachment", "GET", "@attempt/{attempt}/file/{file}", OWNER_AND_STAFF),
    ("exam", "GET", "$", MEMBERS),
    ("clock", "GET", "$clock", MEMBERS),
    ("start", "POST", "$start", MEMBERS),
    ("hand_in", FORM, "$hand-in", MEMBERS),
    ("reopen", FORM, "$reopen/{member}", TEACHER),
    ("release", FORM, "$release", TEACHER),
    ("hold", FORM, "$hold", TEACHER),
    *((x, "GET", f"@{x}", STAFF) for x in ("gradebook", "charts", "similarity", "assignments")),
    *(
        ("export", "GET", f"@export/{x}", STAFF)
        for x in ("gradebook.csv", "gradebook.xlsx", "submissions.zip")
    ),
    ("fill", FORM, "@fill", STAFF),
    ("regrade", "POST", "@regrade", STAFF),
    ("regrade_report", "GET", "@regrade/{regrade}", STAFF),
    ("student", "GET", "@student/{member}", STAFF),
    ("mark", FORM, "@student/{member}/score/demo/a", STAFF),
    ("mark", FORM, "$student/{member}/score/demo/c", STAFF),
    ("extension", FORM, "@student/{member}/extension/{assignment}", TEACHER),
    ("new_assignment", FORM, "@assignments/new", TEACHER),
    ("assignment", FORM, "@assignments/{assignment}", TEACHER),
    ("copy_assignment", FORM, "@assignments/{assignment}/copy", TEACHER),
    ("delete_assignment", FORM, "@assignments/{assignment}/delete", TEACHER),
    ("people", "GET", "@people", TEACHER),
    ("new_code", FORM, "@people/code", TEACHER),
    ("add_person", FORM, "@people/add", TEACHER),
    ("admit", "POST", "@people/admit", TEACHER),
    ("remove", FORM, "@people/remove", TEACHER),
    ("reset_passwords", FORM, "@people/reset", TEACHER),
    ("person", FORM, "@people/{member}", TEACHER),
    ("move", FORM, "@people/{member}/move", TEACHER),
    ("preview_roster", FORM, "@roster", TEACHER),
    ("import_roster", "POST", "@roster/import", TEACHER),
    ("slips", "GET", "@passwords/x", TEACHER),
    ("class_settings", FORM, "@settings", TEACHER),
    ("copy_class", FORM, "@copy", TEACHER),
    ("archive_class", FORM, "@archive", TEACHER),
    ("unarchive_class", FORM, "@unarchive", TEACHER),
    ("delete_class", FORM, "/class/{other}/delete", ["rival"]),
    ("platforms", "GET", "/platforms", ADMINISTRATOR),
    ("invite_platform", "POST", "/platforms/invite", ADMINISTRATOR),
    ("new_platform", FORM, "/platforms/new", ADMINISTRATOR),
    ("platform", FORM, "/platforms/{platform}", ADMINISTRATOR),
    ("disconnect_platform", FORM, "/platforms/{platform}/disconnect", ADMINISTRATOR),
    ("class_links", "GET", "@platform", STAFF),
    ("sync_roster", "GET", "@platform/roster", TEACHER),
    ("send_again", "POST", "@platform/send", TEACHER),
    ("unlink_course", FORM, "@platform/course/{course}", TEACHER),
    ("unlink_assignment", FORM, "@platform/link/{link}", TEACHER),
    ("lti_jwks", "GET", "/lti/jwks", ANYONE),
    ("lti_login", FORM, "/lti/login?iss=guess&login_hint=a", []),
    ("lti_launch", "POST", "/lti/launch", []),
    ("lti_register", FORM, "/lti/register/guess", []),
    ("lti_sign_in", FORM, "/lti/sign-in/{launch}", TEACHER),
    ("lti_arrive", FORM, "/lti/arrive/{launch}", TEACHER),
    # This class's things, asked for through the other class's address.
    *(
        (name, methods, "/class/{other}/" + path, [])
        for name, methods, path in (
            ("attempt", "GET", "attempt/{attempt}"),
            ("report", "GET", "attempt/{attempt}/report"),
            ("attachment", "GET", "attempt/{attempt}/file/{file}"),
            ("student", "GET", "student/{member}"),
            ("mark", FORM, "student/{member}/score/demo/a"),
            ("extension", FORM, "student/{outsider}/extension/{assignment}"),
            ("person", FORM, "people/{member}"),
            ("move", FORM, "people/{member}/move"),
            ("assignment", FORM, "assignments/{assignment}"),
            ("copy_assignment", FORM, "assignments/{assignment}/copy"),
            ("delete_assignment", FORM, "assignments/{assignment}/delete"),
            ("regrade_report", "GET", "regrade/{regrade}"),
            ("exam", "GET", "exam/{exam}/"),
            ("level", "GET", "exam/{exam}/level/demo/c"),
            ("release", FORM, "exam/{exam}/release"),
            ("unlink_course", FORM, "platform/course/{course}"),
            ("unlink_assignment", FORM, "platform/link/{link}"),
        )
    ),
]


def test_the_table_has_every_route(site):
    from django.urls import get_resolver

    names = {name for name in get_resolver().reverse_dict if isinstance(name, str)}
    assert {row[0] for row in TABLE} == names


def test_who_gets_in(room, linked):
    from django.core import signing
    from django.db import transaction

    room.administrator = room.person("administrator", is_administrator=True)
    attempt = room.models.Attempt.objects.get(pk=room.submit(room.student, BAD).json()["id"])
    exam = room.exam(opens_at=hours_ago(3), due_at=hours_ago(2))
    exam.sittings.create(member=room.student.member, started_at=exam.opens_at)
    room.assign(["other/report"])
    ids = dict(
        attempt=attempt.id,
        file=attempt.attachments.create(name="a.txt", data=b"a").id,
        member=room.student.member.id,
        user=room.student.user.id,
        outsider=room.outsider.member.id,
        assignment=room.assignment.id,
        exam=exam.id,
        regrade=room.classroom.regrades.create().id,
        other=room.other_classroom.id,
        invitation=room.models.Invitation.issue(),
        platform=linked.platform.id,
        course=linked.course.id,
        link=linked.link.id,
        launch=linked.launch("teacher").redirect_chain[1][0].rpartition("/")[2],
    )
    no_rows = signing.dumps([[], False], salt="grader.web.views.roster")

    def gets_in(client, method, path):
        with transaction.atomic():  # whatever it does is undone
            fields = (
                {"files": file("a.txt", "a"), "file": file("a.py", "a"), "rows": no_rows}
                if method == "POST"
                else {}
            )
            reply = getattr(client, method.lower())(path, fields)
            transaction.set_rollback(True)
        client.cookies = deepcopy(saved[client])
        assert reply.status_code in (200, 202, 302, 403, 404, 410, 413), path
        assert "default-src 'none'" in reply["Content-Security-Policy"]
        return reply.status_code < 400 and "/login?next=" not in reply.get("Location", "")

    saved = {getattr(room, role): deepcopy(getattr(room, role).cookies) for role in ROLES}
    found, wanted = {}, {}
    for _, methods, pattern, allowed in TABLE:
        path = pattern.replace("@", room.base).replace("$", exam.path).format(**ids)
        for method in methods.split():
            found[method, pattern] = [x for x in ROLES if gets_in(getattr(room, x), method, path)]
            wanted[method, pattern] = allowed
    assert found == wanted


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
        thief = answer(f"open({str(settings.DATA.path / name)!r}, 'rb')\n{RIGHT}")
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
    member = room.student.member.id
    room.teacher.post(f"{room.base}student/{member}/score/demo/a", {"comment": hostile})
    for path in (
        "gradebook",
        "people",
        f"student/{member}",
        f"attempt/{id}",
        f"student/{member}/score/demo/a",
    ):
        page = room.teacher.get(room.base + path).text
        assert hostile not in page
        assert "&lt;img" in page
    assert hostile not in room.student.get(f"{room.base}level/demo/a").text
    assert f",'={hostile}," in room.teacher.get(f"{room.base}export/gradebook.csv").content.decode()
