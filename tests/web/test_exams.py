"""An exam, before, while and after it runs."""

import pytest
from room import BAD, GOOD, PASSWORD, change, hours_ago, send, soup
from support import answer

RIGHT_ON_THE_SAMPLE = BAD


def start(client, exam):
    return send(client, exam.path)


def end(exam):
    change(exam, opens_at=hours_ago(3), due_at=hours_ago(0.01))


def quiz(first, second):
    return f"answer_1 = {first!r}\nanswer_2 = {second!r}\n"


def test_it_has_its_own_attempts_drafts_and_history(room):
    room.submit(room.student, GOOD)
    room.student.post(f"{room.base}draft/demo/a", {"code": "# from homework"})
    exam = room.exam(attempt_limit=2)
    start(room.student, exam)
    page = room.student.get(f"{exam.path}level/demo/a").text
    assert ("from homework" in page, "data-restore" in page) == (False, False)
    assert "attempts left: 2" in page
    assert room.mark(unit=exam) == ("", "")
    assert [
        room.submit(room.student, BAD + "#" * n, at=exam.path).status_code for n in range(3)
    ] == [
        202,
        202,
        403,
    ]
    assert (room.mark(unit=exam)[0], room.mark()[0]) == ("0", "100")


def test_nothing_of_it_shows_before_it_opens_or_is_started(room):
    def seen():
        page = soup(room.student.get(room.base))
        return [each.text for each in page.select(".tile")], page.select(".unit .total progress")

    before = seen()
    exam = room.exam(["demo/c", "other/quiz"], opens_at=hours_ago(-1), due_at=hours_ago(-2))
    assert seen() == before
    room.student.post(f"{exam.path}start")
    assert not exam.sittings.exists()
    for opens_at in (exam.opens_at, hours_ago(1)):
        change(exam, opens_at=opens_at)
        assert "Quiz" not in room.student.get(exam.path).text
        for route in ("level", "stub", "reference"):
            inside, outside = (room.student.get(f"{exam.path}{route}/demo/{x}") for x in "ca")
            assert (inside.status_code, inside.text) == (403, outside.text)


def test_while_it_runs_everything_else_is_closed_in_every_class(room):
    change(room.classroom, reference_cost=0)
    id = room.submit(room.student, GOOD).json()["id"]
    room.other_classroom.members.create(user=room.student.user, role="assistant")
    other = f"/class/{room.other_classroom.id}/"
    earlier = room.exam(opens_at=hours_ago(9), due_at=hours_ago(8), results_released=True)
    earlier.sittings.create(member=room.student.member, started_at=earlier.opens_at)
    paths = [
        *(f"{at}{x}/demo/a" for at in (room.base, other) for x in ("level", "stub", "reference")),
        *(f"{room.base}attempt/{id}", f"{room.base}attempt/{id}/report"),
        *(f"{other}export/submissions.zip", f"{other}similarity", f"{earlier.path}level/demo/a"),
    ]

    def statuses():
        return {room.student.get(path).status_code for path in paths}

    assert statuses() == {200}
    exam = room.exam()
    assert statuses() == {403}
    assert room.submit(room.student, GOOD, at=other).status_code == 403
    assert not soup(room.student.get(other)).select(".tile")
    start(room.student, exam)
    send(room.student, f"{exam.path}hand-in")
    assert statuses() == {403}  # their classmates are still at it
    assert room.outsider.get(f"{other}level/demo/a").status_code == 200
    end(exam)
    assert statuses() == {200}


def test_nobody_gets_in_without_the_teacher(room):
    exam = room.exam()
    fields = {"username": "again", "name": "2024001", "password": PASSWORD}
    room.anonymous.post("/register", fields | {"code": room.classroom.code})
    assert room.anonymous.post(f"{exam.path}start").status_code == 404
    assert "Waiting to be let in: 1" in room.assistant.get(exam.path).text
    room.teacher.post(f"{room.base}people/admit", {"member": room.classroom.members.last().id})
    start(room.anonymous, exam)
    assert room.anonymous.get(f"{exam.path}level/demo/c").status_code == 200  # and none is locked


@pytest.mark.parametrize(
    ("level", "right", "wrong"),
    [("demo/a", GOOD, RIGHT_ON_THE_SAMPLE), ("other/quiz", quiz("A", "B"), quiz("A", "A"))],
)
def test_right_and_wrong_look_the_same_until_the_results_are_released(room, level, right, wrong):
    exam = room.exam([level])
    room.models.User.objects.update(name="Same")

    def everything_seen(client, id):
        pages = [room.base, exam.path, f"{exam.path}level/{level}", f"{room.base}attempt/{id}"]
        mains = [soup(client.get(path)).select_one("main") for path in pages]
        for each in (x for main in mains for x in main.select("h1, .numbered, .detail, a")):
            each.clear()  # their id, their code, its output and its time
        report = (
            client.get(f"{room.base}attempt/{id}/report").json()
            if exam.due_at > hours_ago(0)
            else {}
        )
        classes = [x.get("class") for main in mains for x in main.select("*")]
        return [main.text for main in mains], classes, report.keys(), len(report.get("status", ""))

    ids = []
    for client, code in ((room.student, right), (room.classmate, wrong)):
        start(client, exam)
        ids.append(room.submit(client, code, level, at=exam.path).json()["id"])
    room.teacher.post(
        f"{exam.path}student/{room.student.member.id}/score/{level}", {"comment": "Good."}
    )
    assert room.student.post(f"{exam.path}hint/{level}").status_code == 403
    assert "score" not in room.student.get(f"{room.base}attempt/{ids[0]}/report").json()
    assert room.teacher.post(f"{exam.path}release").status_code == 409
    assert everything_seen(room.student, ids[0]) == everything_seen(room.classmate, ids[1])
    end(exam)
    assert everything_seen(room.student, ids[0]) == everything_seen(room.classmate, ids[1])
    send(room.teacher, f"{exam.path}release")
    assert "100/100" in room.student.get(exam.path).text
    assert "of the marks" in room.classmate.get(f"{room.base}attempt/{ids[1]}").text
    assert room.submit(room.classmate, right, level, at=exam.path).status_code == 403


def test_running_the_samples_gives_no_diagnosis(room):
    def report(at):
        receipt = room.submit(
            room.student, answer("print(np.sum(x) * scale)"), at=at, mode="samples"
        )
        return room.student.get(receipt.json()["report"]).json()["report"]

    assert 'class="diagnosis"' in report(room.base)
    start(room.student, exam := room.exam())
    assert 'class="diagnosis"' not in report(exam.path)


def test_in_a_quiz_the_last_answers_count(room):
    start(room.student, exam := room.exam(["other/quiz"]))
    for code in (quiz("A", "B"), quiz("A", "A"), "answer_1 = ("):
        room.submit(room.student, code, "other/quiz", at=exam.path)
    assert room.mark(unit=exam)[0] == "50"


def test_each_has_their_own_time_and_what_they_typed_is_collected(room):
    from grader.web import exams

    start(room.student, exam := room.exam(minutes=30, attempt_limit=1))
    assert room.student.get(f"{exam.path}clock").json()["seconds"] == pytest.approx(1800, abs=30)
    room.student.post(f"{exam.path}draft/demo/a", {"code": GOOD})
    exams.collect_where_time_is_up()
    assert not exam.exam_attempts.exists()

    change(exam.sittings.get(), started_at=hours_ago(0.6))
    room.student.post(f"{exam.path}start")  # which does not start the clock again
    for route in ("submit", "draft"):
        assert room.student.post(f"{exam.path}{route}/demo/a", {"code": BAD}).status_code == 403
    for _ in range(2):
        exams.collect_where_time_is_up()
    room.grade_all()
    assert (exam.exam_attempts.count(), room.mark(unit=exam)) == (1, ("100", ""))

    send(
        room.teacher,
        f"{room.base}student/{room.student.member.id}/extension/{exam.id}",
        extra_minutes=10,
    )
    assert room.student.get(f"{exam.path}clock").json()["seconds"] == pytest.approx(240, abs=30)
    assert room.submit(room.student, BAD, at=exam.path).status_code == 202


def test_handing_in_collects_only_what_is_new_and_can_be_undone(room):
    start(room.student, exam := room.exam(["demo/a", "demo/b", "demo/c"]))
    stub = room.student.get(f"{exam.path}stub/demo/c").json()["code"]
    room.submit(room.student, GOOD, at=exam.path)
    for level, code in (("a", GOOD), ("b", BAD), ("c", stub)):
        room.student.post(f"{exam.path}draft/demo/{level}", {"code": code})
    send(room.student, f"{exam.path}hand-in")
    assert [each.level for each in exam.exam_attempts.order_by("pk")] == ["demo/a", "demo/b"]
    assert room.student.get(f"{exam.path}level/demo/a").status_code == 403
    states = [each.text for each in soup(room.teacher.get(exam.path)).select("#rows .badge")]
    assert states == ["handed in", "not started"]
    send(room.teacher, f"{exam.path}reopen/{room.student.member.id}")
    assert room.student.get(f"{exam.path}level/demo/a").status_code == 200


def test_a_make_up_exam_closes_nothing_and_shows_nothing_until_its_day(room):
    exam = room.exam(opens_at=hours_ago(3), due_at=hours_ago(2), results_released=True)
    own = exam.extensions.create(
        member=room.student.member, opens_at=hours_ago(-24), due_at=hours_ago(-26)
    )
    assert room.student.get(f"{room.base}level/demo/a").status_code == 200
    assert room.student.get(f"{exam.path}level/demo/a").status_code == 403
    change(own, opens_at=hours_ago(1))
    start(room.student, exam)
    report = room.submit(room.student, GOOD, at=exam.path).json()["report"]
    assert "score" not in room.student.get(report).json()
    assert room.mark(unit=exam) == ("100", "")


def test_once_sat_it_keeps_its_kind_and_its_marks_through_any_edit(room):
    start(room.student, exam := room.exam(["demo/c"]))
    room.submit(room.student, GOOD, "demo/c", at=exam.path)
    edit = f"{room.base}assignments/{exam.id}"
    send(
        room.teacher,
        edit,
        kind="homework",
        minutes=1,
        opens_at="2020-01-01T09:00",
        due_at="2020-01-01T10:00",
    )
    assert room.teacher.post(f"{edit}/delete").status_code == 409
    exam.refresh_from_db()
    assert (exam.kind, exam.minutes, room.mark(unit=exam)) == ("exam", 1, ("100", ""))


def test_a_make_up_date_does_not_open_an_exam_that_has_been_put_off(room):
    exam = room.exam(opens_at=hours_ago(-70), due_at=hours_ago(-72))
    exam.extensions.create(member=room.student.member, opens_at=hours_ago(1), due_at=hours_ago(-1))
    room.student.post(f"{exam.path}start")
    assert room.student.get(f"{exam.path}level/demo/a").status_code == 403


def test_released_results_go_to_those_who_sat_it_and_end_their_sitting(room):
    start(room.student, exam := room.exam())
    change(exam, opens_at=hours_ago(3), due_at=hours_ago(0), results_released=True)
    assert room.student.get(f"{exam.path}level/demo/a").status_code == 200
    assert room.classmate.get(f"{exam.path}level/demo/a").status_code == 403
    send(room.teacher, f"{room.base}assignments/{exam.id}", due_at="2099-01-01T00:00")
    assert room.submit(room.student, GOOD, at=exam.path).status_code == 403
    exam.refresh_from_db()
    assert not exam.results_released


def test_a_merge_collects_both_accounts_drafts(room):
    exam = room.exam()
    for each in (room.student, room.classmate):
        start(each, exam)
    room.classmate.post(f"{exam.path}draft/demo/a", {"code": GOOD})
    merge = f"/accounts/{room.classmate.user.id}/merge", {"kept": "2024001"}
    assert "sitting an exam" in room.teacher.post(*merge).text
    change(exam, due_at=hours_ago(0))
    room.teacher.post(*merge)
    room.grade_all()
    assert room.mark(unit=exam) == ("100", "")
