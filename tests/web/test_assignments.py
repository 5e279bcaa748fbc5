"""Setting, editing and copying homework, and a class's end."""

from datetime import datetime
from zoneinfo import ZoneInfo

from room import BAD, GOOD, change, hours_ago, send, soup


def edit(room, **changes):
    return send(room.teacher, f"{room.base}assignments/{room.assignment.id}", **changes)


def attempts_left(room):
    text = room.student.get(f"{room.base}level/demo/a").text
    return int(text.partition("attempts left: ")[2][0])


def test_the_form_says_whether_earlier_passes_count_and_staff_see_which_did(room):
    room.submit(room.student, GOOD, "demo/c")
    room.student.member.attempts.update(arrived=hours_ago(1).timestamp())
    send(room.teacher, f"{room.base}assignments/new", title="Two", levels="demo/c")
    room.assignment = room.classroom.assignments.get(title="Two")
    assert room.mark() == ("100", "from practice")
    edit(room, earlier_work_counts="False")
    assert room.mark() == ("", "")
    assert "does not count" in room.student.get(f"{room.base}level/demo/c").text
    room.submit(room.student, GOOD, "demo/c")
    for counts in ("False", "True"):
        edit(room, earlier_work_counts=counts)
        assert room.mark() == ("100", "")


def test_moving_the_opening_later_gives_no_attempt_back_and_takes_no_score_away(room):
    change(room.assignment, attempt_limit=3, earlier_work_counts=False)
    room.submit(room.student, GOOD)
    change(room.assignment, opens_at=hours_ago(0))
    assert (attempts_left(room), room.mark()) == (2, ("100", ""))


def test_attempts_after_the_close_use_up_no_extension(room):
    change(room.assignment, attempt_limit=3)
    room.submit(room.student, BAD)
    change(room.assignment, due_at=hours_ago(0))
    assert [room.submit(room.student, f"{BAD}#{n}").status_code for n in range(3)] == [
        202,
        202,
        403,
    ]
    room.assignment.extensions.create(member=room.student.member, due_at=hours_ago(-24))
    assert attempts_left(room) == 2


def test_a_level_that_the_course_lacks_survives_a_save_with_its_scores(room, site, edit_course):
    spec = (site / (path := "exercises/demo/a/exercise.yaml")).read_text()
    room.submit(room.student, GOOD)
    edit_course({path: None})
    assert edit(room, title="Renamed").status_code == 302
    other, lost, *_, remarks = room.sheet(room.assignment)["2024001"]
    assert (other, lost, remarks) == ("", "100", "demo/a: level changed")
    assert "the course being served lacks it" in room.teacher.get(f"{room.base}gradebook").text
    assert room.classmate.get(f"{room.base}level/demo/b").status_code == 200
    edit_course({path: spec})
    assert room.mark() == ("100", "")


def test_taking_out_a_level_with_scores_asks_first(room):
    room.submit(room.student, GOOD)
    asking = edit(room, levels="demo/b")
    assert room.assignment.level_ids == {"demo/a", "demo/b"}
    send(room.teacher, asking, drops_work="on")
    assert room.assignment.level_ids == {"demo/b"}


def test_a_level_is_in_one_homework_but_in_any_exam(room):
    new = f"{room.base}assignments/new"
    assert "in other homework: demo/a" in send(room.teacher, new, title="T", levels="demo/a").text
    assert send(room.teacher, new, title="T", levels="demo/a", kind="exam").status_code == 302


def test_the_list_has_each_state_and_who_has_handed_in(room):
    for level in ("demo/a", "demo/b"):
        room.submit(room.student, GOOD, level)
    room.submit(room.classmate, BAD)
    room.assign(["demo/c"], due_at=hours_ago(1), late_hours=2)
    room.exam(opens_at=hours_ago(9), due_at=hours_ago(8))
    rows = soup(room.assistant.get(f"{room.base}assignments")).select("tr")[1:]
    assert [[cell.text for cell in row.select("td")[1:4]] for row in rows] == [
        ["results held", "0/2", "0/2"],
        ["taking late work", "0/2", "0/2"],
        ["open", "2/2", "1/2"],
    ]


def test_a_copy_keeps_the_time_of_day_and_none_of_the_people(room):
    zone = ZoneInfo("Europe/Berlin")
    change(room.classroom, time_zone=zone.key, reference_cost=20, has_roster=True)
    room.exam(
        opens_at=datetime(2026, 1, 12, 9, tzinfo=zone),
        due_at=datetime(2026, 1, 12, 11, tzinfo=zone),
        minutes=90,
        results_released=True,
    )
    send(room.teacher, f"{room.base}copy", name="Summer", days=182)
    copy = room.models.Classroom.objects.get(name="Summer")
    exam = copy.assignments.get(kind="exam")
    assert (copy.reference_cost, copy.has_roster, copy.members.get().user) == (
        20,
        False,
        room.teacher.user,
    )
    assert exam.opens_at == datetime(2026, 7, 13, 9, tzinfo=zone)
    assert (exam.minutes, exam.results_released, exam.level_ids) == (
        90,
        False,
        {"demo/a", "demo/c"},
    )


def test_an_assignment_is_copied_only_to_ones_own_class_and_once(room):
    path, second = f"{room.base}assignments/{room.assignment.id}/copy", room.second_section()
    assert send(room.teacher, path, to=room.other_classroom.id).status_code == 200
    send(room.teacher, path, to=second.id, days=2)
    assert (second.assignments.get().due_at - room.assignment.due_at).days == 2
    assert "as homework already" in send(room.teacher, path, to=second.id).text


def test_an_archived_class_can_be_read_but_not_changed(room):
    room.submit(room.student, GOOD)
    assert room.teacher.post(f"{room.base}delete").status_code == 409
    send(room.teacher, f"{room.base}archive")
    assert room.student.get(f"{room.base}level/demo/a").status_code == 200
    assert room.submit(room.student, GOOD).status_code == 403
    assert edit(room, title="Changed").status_code == 403
    assert "No class is open" in room.outsider.post("/join", {"code": room.classroom.code}).text
    assert room.mark() == ("100", "")
    send(room.teacher, f"{room.base}settings")
    assert room.submit(room.student, GOOD).status_code == 202


def test_an_empty_class_is_deleted_with_the_accounts_that_only_it_had(room):
    room.other_classroom.members.create(user=room.student.user)
    room.submit(room.teacher, GOOD)
    send(room.teacher, f"{room.base}delete")
    names = room.models.User.objects.order_by("username").values_list("username", flat=True)
    assert list(names) == ["2024001", "outsider", "rival", "teacher"]


def test_practice_is_earlier_work_for_a_level_added_to_open_homework(room):
    change(room.classroom, allow_skipping=True)
    room.submit(room.student, GOOD, "demo/c")
    edit(room, levels=["demo/c"], earlier_work_counts="False")
    assert room.mark() == ("", "")


def test_two_sent_together_cannot_both_take_the_last_attempt(room, monkeypatch):
    from grader.web.views import attempts

    change(room.assignment, attempt_limit=1)
    store = attempts._store_if_still_next

    def after_a_rival(*arguments):
        monkeypatch.undo()
        assert room.submit(room.student, BAD, graded=False).status_code == 202
        return store(*arguments)

    monkeypatch.setattr(attempts, "_store_if_still_next", after_a_rival)
    assert room.submit(room.student, GOOD).status_code == 403
    assert room.student.member.attempts.count() == 1
