"""Every POST route, sent twice as a double click or a reload sends it."""

from copy import deepcopy

from mock_platform import SPEC
from room import GOOD, PASSWORD, change, file, filled_in, hours_ago, soup

# What may differ after a repeat: counts of tries, sessions, and the times of a login or a save.
IGNORED_TABLES, IGNORED_FIELDS = ("RateCount", "Session"), ("last_login", "draft_saved")
ONLY_READ = {
    *("home", "accounts", "too_large", "course_map", "level", "stub", "attempt", "report"),
    *("attachment", "exam", "clock", "gradebook", "export", "regrade_report", "charts"),
    *("similarity", "student", "assignments", "people", "slips", "session", "earlier"),
    *("platforms", "class_links", "sync_roster", "lti_jwks"),
}
# A platform's own steps. Each login is a new launch, and a repeat of the other two is refused.
ONLY_ONCE = {"lti_login", "lti_launch", "lti_register"}
CHANGE_NO_ROWS = {"login", "logout", "language", "upload", "fill", "preview_roster"}


def everything_stored():
    from django.apps import apps

    return {
        table.__name__: [
            {name: value for name, value in row.items() if name not in IGNORED_FIELDS}
            for row in table.objects.order_by("pk").values()
        ]
        for table in apps.get_models()
        if table.__name__ not in IGNORED_TABLES
    }


def actions(room, linked):
    """For each route: who sends what, and where. Forms get their other fields from their page."""
    base, teacher, student = room.base, room.teacher, room.student
    member, homework = student.member.id, f"{room.base}assignments/{room.assignment.id}"
    root, second = room.person("root", is_administrator=True), room.second_section()
    change(room.classroom, reference_cost=10)
    room.submit(student, GOOD.replace("np.sum", "np.max"))
    room.assign(["other/report"])
    over = room.exam(opens_at=hours_ago(3), due_at=hours_ago(2))
    over.sittings.create(member=student.member, started_at=over.opens_at, handed_in_at=over.due_at)
    released = room.exam(opens_at=hours_ago(3), due_at=hours_ago(2), results_released=True)
    running = room.exam(classroom=room.other_classroom)
    sitting = room.person("sitting", room.other_classroom)
    sitting.post(f"{running.path}start")
    sitting.post(f"{running.path}draft/demo/a", {"code": GOOD})
    removed = room.person("removed", room.classroom).member
    change(removed, status="removed")
    archived = room.second_section()
    change(archived, archived=True)
    with_password = room.person("known", room.classroom)
    with_password.user.set_password(PASSWORD)
    with_password.user.save()
    with_password.force_login(with_password.user)
    account = {"username": "new", "name": "New", "password": PASSWORD}
    roster = b"id,name\n555,Ann\n556,Bob"
    preview = teacher.post(f"{base}roster", {"file": file("a.csv", roster)})
    new_password = dict.fromkeys(("new_password1", "new_password2"), PASSWORD[::-1])
    linked.mock.people["new"] = linked.mock.people["student"]
    newcomer = linked.launch("new")
    unlinked = linked.launch("teacher", claims={f"{SPEC}/lti/claim/context": {"id": "c2"}})
    platform = f"/platforms/{linked.platform.id}"
    return {
        "invite_platform": (root, "/platforms/invite", {}),
        "new_platform": (root, "/platforms/new", linked.mock.details | {"client_id": "second"}),
        "platform": (root, platform, {"name": "New"}),
        "disconnect_platform": (root, f"{platform}/disconnect", {}),
        "send_again": (teacher, f"{base}platform/send", {}),
        "unlink_course": (teacher, f"{base}platform/course/{linked.course.id}", {}),
        "unlink_assignment": (teacher, f"{base}platform/link/{linked.link.id}", {}),
        "lti_sign_in": (newcomer.client, newcomer.redirect_chain[-1][0], {"is_new": "yes"}),
        "lti_arrive": (unlinked.client, unlinked.request["PATH_INFO"], {}),
        "login": (room.anonymous, "/login", {"username": "known", "password": PASSWORD}),
        "logout": (student, "/logout", {}),
        "language": (student, "/language", {"language": "zh-hans"}),
        "register": (room.anonymous, "/register", account | {"code": room.classroom.code}),
        "join": (student, "/join", {"code": second.code}),
        "invite": (teacher, "/invite", {}),
        "invitation": (room.anonymous, f"/invitation/{room.models.Invitation.issue()}", account),
        "password": (with_password, "/password", {"old_password": PASSWORD} | new_password),
        "account": (root, f"/accounts/{student.user.id}", {"username": "other"}),
        "reset_account": (root, f"/accounts/{student.user.id}/reset", {}),
        "merge": (teacher, f"/accounts/{student.user.id}/merge?kept=2024002", {}),
        "new_class": (teacher, "/new-class", {"name": "New"}),
        "class_settings": (teacher, f"{base}settings", {"name": "New"}),
        "copy_class": (teacher, f"{base}copy", {"name": "New"}),
        "archive_class": (teacher, f"{base}archive", {}),
        "unarchive_class": (teacher, f"/class/{archived.id}/unarchive", {}),
        "delete_class": (teacher, f"/class/{second.id}/delete", {}),
        "draft": (student, f"{base}draft/demo/a", {"code": "#", "stamp": "a:1"}),
        "upload": (student, f"{base}upload/demo/a", {"file": b"x = 1"}),
        "hint": (student, f"{base}hint/demo/a", {"number": 1}),
        "reference": (student, f"{base}reference/demo/a", {"cost": 10}),
        "submit": (student, f"{base}submit/demo/a", {"code": GOOD, "token": "t"}),
        "submit_files": (student, f"{base}files/other/report", {"files": b"report"}),
        "mark": (teacher, f"{base}student/{member}/score/demo/a", {"manual_score": 5}),
        "start": (room.outsider, f"{running.path}start", {}),
        "hand_in": (sitting, f"{running.path}hand-in", {}),
        "reopen": (teacher, f"{over.path}reopen/{member}", {}),
        "release": (teacher, f"{over.path}release", {}),
        "hold": (teacher, f"{released.path}hold", {}),
        "fill": (teacher, f"{base}fill", {"file": b"id,grade\n2024001,"}),
        "regrade": (teacher, f"{base}regrade", {"level": "demo/a"}),
        "new_assignment": (
            teacher,
            f"{base}assignments/new",
            {"title": "T", "kind": "exam", "levels": "demo/c"},
        ),
        "assignment": (teacher, homework, {"title": "New"}),
        "copy_assignment": (teacher, f"{base}assignments/{over.id}/copy", {"to": second.id}),
        "delete_assignment": (teacher, f"{homework}/delete", {}),
        "extension": (teacher, f"{base}student/{member}/extension/{over.id}", {"extra_minutes": 5}),
        "new_code": (teacher, f"{base}people/code", {}),
        "add_person": (teacher, f"{base}people/add", {"username": "new", "name": "New"}),
        "admit": (teacher, f"{base}people/admit", {"member": removed.id}),
        "remove": (teacher, f"{base}people/remove?member={member}", {}),
        "reset_passwords": (teacher, f"{base}people/reset?member={with_password.member.id}", {}),
        "person": (teacher, f"{base}people/{member}", {"username": "other"}),
        "move": (teacher, f"{base}people/{member}/move?to={second.id}", {}),
        "preview_roster": (teacher, f"{base}roster", {"file": roster}),
        "import_roster": (teacher, f"{base}roster/import", filled_in(soup(preview).main.form)),
    }


def test_a_repeat_changes_nothing_more_and_leads_to_the_same_page(room, linked):
    from django.db import transaction
    from django.urls import get_resolver

    table = actions(room, linked)
    routes = {name for name in get_resolver().reverse_dict if isinstance(name, str)}
    assert table.keys() == routes - ONLY_READ - ONLY_ONCE
    for name, (client, path, changes) in table.items():
        with transaction.atomic():
            send_twice(name, client, path, changes)
            transaction.set_rollback(True)


def send_twice(name, client, path, changes):
    cookies = deepcopy(client.cookies)
    form = soup(client.get(path)).select_one("main form[method=post]")
    fields = {"csrfmiddlewaretoken": "of this page"} | (filled_in(form) if form else {}) | changes
    states, replies = [everything_stored()], []
    for _ in range(2):
        files = {key: file("a.csv", x) for key, x in fields.items() if isinstance(x, bytes)}
        replies.append(client.post(path, fields | files))
        states.append(everything_stored())
        if name != "password":  # a double click loses the first answer's cookies
            client.cookies = deepcopy(cookies)
    first, second = replies
    assert first.status_code < 400, name
    assert (states[0] == states[1]) == (name in CHANGE_NO_ROWS), name
    assert states[1] == states[2], name
    if name != "password":  # whose repeat is told that the old password is no longer right
        assert (first.status_code, first.get("Location")) == (
            second.status_code,
            second.get("Location"),
        ), name


def test_whatever_removes_something_asks_first(room, linked):
    table, before = actions(room, linked), everything_stored()
    removing = [
        *("merge", "move", "remove", "reset_passwords", "reset_account", "new_code", "hand_in"),
        *("delete_assignment", "delete_class", "archive_class", "hold"),
        *("disconnect_platform", "unlink_course", "unlink_assignment"),
    ]
    for name in removing:
        client, path, _ = table[name]
        assert "Cancel" in soup(client.get(path)).select_one("main form[method=post]").text, name
    ticked = room.classroom.members.get(user__username="known")
    for path in ("remove", "reset"):  # from the ticks on the People page
        reply = room.teacher.post(f"{room.base}people/{path}", {"member": ticked.id})
        assert "Cancel" in reply.text
    assert everything_stored() == before
