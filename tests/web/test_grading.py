"""Scores, deadlines, locks, and the life of an attempt."""

import io

import pytest
from room import BAD, GOOD, change, hours_ago
from support import RIGHT


def test_the_best_attempt_counts_and_unlocks_the_next_level(room):
    room.submit(room.student, GOOD, mode="samples")
    assert room.mark() == ("", "")
    assert room.student.get(f"{room.base}level/demo/b").status_code == 403
    for code in (BAD, GOOD, BAD):
        room.submit(room.student, code)
    assert room.mark() == ("100", "")
    assert room.student.get(f"{room.base}level/demo/b").status_code == 200


def test_skipping_opening_times_and_practice(room):
    def opens(level):
        return room.student.get(f"{room.base}level/demo/{level}").status_code == 200

    change(room.classroom, allow_skipping=True)
    assert list(map(opens, "abc")) == [True, True, True]
    change(room.assignment, opens_at=hours_ago(-1))
    assert list(map(opens, "abc")) == [False, False, True]
    change(room.classroom, practice=False)
    assert not opens("c")


def test_lateness_is_derived_from_the_arrival(room):
    id = room.submit(room.student, GOOD, graded=False).json()["id"]
    change(room.assignment, due_at=hours_ago(0))
    room.worker.handle(id)  # after the deadline, but it came before
    assert room.mark() == ("100", "")
    change(room.assignment, due_at=hours_ago(2), late_hours=3, late_penalty=25)
    assert room.mark() == ("75", "late")
    change(room.assignment, late_hours=1)
    assert room.mark() == ("0", "too late")
    path = f"{room.base}student/{room.student.member.id}/extension/{room.assignment.id}"
    room.teacher.post(path, {"due_at": "2100-01-01T00:00", "extra_attempts": 0})
    assert room.mark() == ("100", "")


def test_times_are_entered_and_shown_in_the_classs_zone(room):
    change(room.classroom, time_zone="Asia/Shanghai")
    fields = dict(
        title="T", levels="demo/a", late_hours=0, late_penalty=0, opens_at="2020-01-01T00:00"
    )
    room.teacher.post(
        f"{room.base}assignments/{room.assignment.id}", fields | {"due_at": "2100-01-01T08:00"}
    )
    room.assignment.refresh_from_db()
    assert room.assignment.due_at.isoformat() == "2100-01-01T00:00:59.999999+00:00"
    far = room.teacher.post(f"{room.base}assignments/new", fields | {"due_at": "9999-12-31T23:59"})
    assert "Enter a valid date" in far.text
    assert "2100-01-01 08:00 UTC+8" in room.student.get(room.base).text


def test_attempt_limits(room):
    change(room.assignment, attempt_limit=2)
    codes = ["def (", BAD, BAD + "#", GOOD]  # a file that cannot be read costs no attempt
    assert [room.submit(room.student, code).status_code for code in codes] == [202, 202, 202, 403]
    assert room.submit(room.student, GOOD, mode="samples").status_code == 202
    assert room.student.get(f"{room.base}level/demo/b").status_code == 200
    room.assignment.extensions.create(member=room.student.member, extra_attempts=1)
    assert room.student.get(f"{room.base}level/demo/b").status_code == 200
    assert [room.submit(room.student, x, graded=False).status_code for x in (GOOD, GOOD + "#")] == [
        202,
        403,
    ]


def test_a_free_attempt_unlocks_nothing(room):
    change(room.assignment, attempt_limit=1)
    id = room.submit(room.student, "", graded=False).json()["id"]
    assert room.submit(room.student, "", "demo/b").status_code == 403
    room.worker.handle(id)
    assert room.submit(room.student, "", "demo/b").status_code == 403


def test_the_reference_costs_its_stated_share_and_is_free_after_passing(room):
    path = f"{room.base}reference/demo/a"
    change(room.classroom, reference_cost=30)
    assert RIGHT not in room.student.get(path).text
    assert RIGHT not in room.student.post(path, {"cost": 10}, follow=True).text
    assert RIGHT in room.student.post(path, {"cost": 30}, follow=True).text
    change(room.classroom, reference_cost=90)
    room.submit(room.student, GOOD)
    assert room.mark() == ("70", "")
    room.submit(room.classmate, GOOD)
    assert RIGHT in room.classmate.get(path).text
    assert room.mark("2024002") == ("100", "")
    assert room.classmate.member.works.get().reference_seen


def test_a_manual_score_stands_beside_the_automatic_one(room):
    room.submit(room.student, GOOD)
    path = f"{room.base}student/{room.student.member.id}/score/demo/a"
    assert room.assistant.post(path, {"manual_score": 101}).status_code == 200
    room.assistant.post(path, {"manual_score": 0, "comment": "See me."})
    assert room.mark() == ("0", "manual")
    assert "See me." in room.student.get(f"{room.base}level/demo/a").text
    room.assistant.post(path, {"manual_score": "", "comment": ""})
    assert room.mark() == ("100", "")


def test_sending_or_grading_twice_counts_once(room):
    first, second = (room.submit(room.student, GOOD, token="t").json()["id"] for _ in range(2))
    assert first == second
    assert [attempt.tries for attempt in room.student.member.attempts.all()] == [1]


def test_a_silent_workers_attempt_is_queued_again_and_its_late_word_ignored(room):
    id = room.submit(room.student, GOOD, graded=False).json()["id"]
    stalled = room.jobs.claim(id)
    room.jobs.queue.flush()
    change(stalled, touched_at=hours_ago(1))
    room.jobs.sweep()
    assert [task.args for task in room.jobs.queue.pending()] == [(id,)]
    room.worker.handle(id)
    stale = room.models.Attempt.objects.get(pk=id).decoded()
    stale.score = 1.0
    room.jobs.finish(stalled, stale)
    assert room.mark() == ("100", "")


def test_a_student_has_one_attempt_running_at_a_time(room):
    ids = [
        room.submit(who, code, graded=False).json()["id"]
        for who, code in ((room.student, GOOD), (room.student, BAD), (room.classmate, GOOD))
    ]
    assert [bool(room.jobs.claim(id)) for id in ids] == [True, False, True]


@pytest.mark.parametrize("slip", ["x: [", "chapters: [{id: demo, levels: [gone]}]"])
def test_a_slip_in_the_course_turns_no_submission_away(room, edit_course, slip):
    edit_course({"exercises/course.yaml": slip})
    room.submit(room.student, GOOD)
    assert room.mark() == ("100", "")
    assert "course.yaml" in room.teacher.get(f"{room.base}gradebook").text
    edit_course({"exercises/course.yaml": None})
    assert "course.yaml" not in room.teacher.get(f"{room.base}gradebook").text


def test_a_chapter_can_be_kept_from_practice(room, edit_course):
    edit_course({"exercises/course.yaml": "chapters: [{id: other, practice: false}]"})
    assert "Quiz" not in room.student.get(room.base).text
    assert room.student.get(f"{room.base}level/other/quiz").status_code == 403
    room.assign(["other/quiz"])
    assert room.student.get(f"{room.base}level/other/quiz").status_code == 200


def test_an_extension_cannot_shorten_and_a_huge_id_is_not_found(room):
    path = f"{room.base}student/{room.student.member.id}/extension/{room.assignment.id}"
    reply = room.teacher.post(path, {"due_at": "2001-01-01T00:00", "extra_attempts": 0})
    assert "cannot be before" in reply.text
    assert room.teacher.get(f"/class/{10**30}/").status_code == 404


def test_filling_in_a_canvas_sheet(room):
    room.submit(room.student, GOOD)
    file = io.BytesIO(b"Student,ID,SIS User ID,One (1)\nPoints Possible,,,10\nA,7,2024001,\n")
    file.name = "canvas.csv"
    assert room.teacher.post(f"{room.base}fill", {"file": file}).content.endswith(b"2024001,5.00\n")


def filled(room):
    file = io.BytesIO(b"Student,ID,SIS User ID,One (1)\nPoints Possible,,,10\nA,7,2024001,\n")
    file.name = "canvas.csv"
    return room.teacher.post(f"{room.base}fill", {"file": file}).text.rpartition(",")[2].strip()


def test_the_graders_failure_leaves_the_sheet_empty_and_is_named(room):
    from grader.web.models import Attempt

    room.submit(room.student, GOOD)
    id = room.submit(room.student, GOOD, "demo/b").json()["id"]
    assert filled(room) == "10.00"
    change(Attempt.objects.get(pk=id), verdict="grader-error", score=None)
    assert filled(room) == ""
    assert "not settled: 2024001" in room.teacher.get(f"{room.base}gradebook").text


def test_charts_use_the_marks_that_count_and_who_handed_in_nothing(room):
    room.submit(room.student, GOOD)
    change(room.assignment, due_at=hours_ago(2), late_hours=3, late_penalty=20)
    assert "The mean is 20" in room.teacher.get(f"{room.base}charts").text  # 80 and 0, of 200
    assert room.teacher.get(f"{room.base}similarity").status_code == 200
