"""Rosters, corrections, merging, moving and co-teachers."""

from room import BAD, GOOD, change, file, hours_ago, send, soup


def preview(room, text, teacher=None):
    teacher = teacher or room.teacher
    roster = {"file": file("名单.csv", text.encode("gbk"))}
    return teacher.post(f"/class/{teacher.member.classroom_id}/roster", roster)


def findings(reply):
    return {
        each["data-finding"]: [
            row.text.replace("–", "").split()[0] for row in each.select("tr")[1:]
        ]
        for each in soup(reply).select("[data-finding]")
    }


def students(classroom):
    return {each.user.username: each.user.name for each in classroom.students()}


def test_an_import_is_previewed_and_does_what_the_preview_says(room):
    room.person("00230001", room.classroom, name="王五")
    change(room.person("2024003", room.classroom).member, status="removed")
    before = students(room.classroom)
    shown = preview(
        room,
        "学号,姓名,班级\n00123,张三,一班\n2024001,李四,一班\n230001,王五,二班\n2024003,赵六,二班",
    )
    assert findings(shown) == {
        "duplicate": ["230001"],
        "renamed": ["2024001"],
        "removed": ["2024003"],
        "unlisted": ["2024002"],
        "new": ["00123"],
    }
    assert students(room.classroom) == before
    slips = room.teacher.get(send(room.teacher, shown)["Location"])
    assert len(soup(slips).select(".slip")) == 1
    assert students(room.classroom) == before | {"00123": "张三", "2024001": "李四"}
    assert room.classroom.members.get(user__username="00230001").section == "二班"
    room.classroom.refresh_from_db()
    assert room.classroom.has_roster


def test_what_only_the_teacher_can_tell_must_be_answered(room):
    change(room.student.user, name="张伟")
    shown = preview(room, "id,name\n2024010,张伟\noutsider,Real Owner\n55501,Ann\n055501,Bob")
    assert findings(shown)["duplicate"] == ["2024010", "055501"]
    assert findings(shown)["other name"] == ["outsider"]
    assert "Nothing is imported yet" in send(room.teacher, shown).text
    answers = {"row:2024010": "correct", "row:outsider": "correct", "row:055501": "create"}
    assert (
        "Nothing is imported yet" in send(room.teacher, shown, **answers).text
    )  # not theirs to rename
    answers |= {"row:outsider": "leave", f"account:{room.classmate.user.id}": "remove"}
    send(room.teacher, shown, **answers)
    assert students(room.classroom) == {"2024010": "张伟", "55501": "Ann", "055501": "Bob"}
    assert room.student.get(room.base).status_code == 200


def test_a_canvas_roster_uses_the_schools_ids(room):
    shown = preview(
        room, "Student,ID,SIS User ID\nLi,5512,2024100\nTest,9,\nReal Owner,5513,2024001"
    )
    assert (findings(shown)["new"], findings(shown)["renamed"]) == (["2024100"], ["2024001"])


def test_two_instructors_import_the_same_students_and_only_the_first_has_their_passwords(room):
    text = "学号,姓名\n00123,张三\n00124,李四"
    send(room.teacher, preview(room, text))
    shown = preview(room, text.replace("00124", "124"), room.rival)
    assert (findings(shown)["has account"], findings(shown)["duplicate"]) == (["00123"], ["124"])
    send(room.rival, shown)
    assert {"00123", "00124"} < students(room.other_classroom).keys()

    def resets(teacher):
        member = teacher.member.classroom.members.get(user__username="00123")
        fields = {"member": member.id, "confirmed": "yes"}
        return "passwords" in teacher.post(f"/class/{member.classroom_id}/people/reset", fields).url

    assert (resets(room.rival), resets(room.teacher)) == (False, True)
    room.models.TemporaryPassword.objects.all().delete()  # as when they have chosen their own
    assert (resets(room.rival), resets(room.teacher)) == (False, False)


def test_an_id_and_a_name_are_corrected(room):
    room.submit(room.student, GOOD)
    path = f"{room.base}people/{room.student.member.id}"
    assert "merge them" in send(room.teacher, path, username="2024002").text
    send(room.teacher, path, username="２０２４００９", name="张三")
    assert room.mark("2024009") == ("100", "")


def test_a_co_teacher_runs_the_class_and_one_teacher_always_remains(room):
    own = f"{room.base}people/{room.teacher.member.id}"
    assert "needs a teacher" in send(room.teacher, own, role="assistant").text
    assert "No account has" in send(room.teacher, f"{room.base}people/add", username="rivl").text
    send(room.teacher, f"{room.base}people/add", username="rival", role="teacher")
    send(room.rival, own, role="assistant")
    assert room.teacher.get(f"{room.base}people").status_code == 403


def test_merging_keeps_the_work_of_both(room):
    room.submit(room.student, GOOD, token="same")
    room.submit(room.classmate, BAD, token="same")
    room.submit(room.classmate, GOOD, "demo/c")
    room.assignment.extensions.create(member=room.classmate.member, extra_attempts=2)

    def score(client, value):
        send(
            room.teacher, f"{room.base}student/{client.member.id}/score/demo/b", manual_score=value
        )

    score(room.student, 10), score(room.classmate, 20)
    path = f"/accounts/{room.classmate.user.id}/merge?kept=2024001"
    assert "Clear one first" in room.teacher.get(path).text
    score(room.student, "")
    shown = room.teacher.get(path)
    assert [cell.text for cell in soup(shown).select("tr")[1].select(".n")] == ["0", "100", "100"]
    assert "2024002" in room.sheet()
    send(room.teacher, shown)
    assert room.sheet(room.assignment)["2024001"][:3] == ["100", "20", "120"]
    assert room.student.member.attempts.count() == 3
    assert room.student.member.extensions.get().extra_attempts == 2
    assert not room.models.User.objects.filter(username="2024002").exists()


def test_a_student_moves_with_their_marks_whatever_the_other_sections_dates(room):
    change(room.assignment, attempt_limit=3)
    room.submit(room.student, GOOD)
    exam, alone = room.exam(), room.exam(["demo/b"], title="Only here")
    for each, level in ((exam, "demo/a"), (alone, "demo/b")):
        send(room.student, each.path)
        room.submit(room.student, GOOD, level, at=each.path)
    second = room.second_section()
    path = f"{room.base}people/{room.student.member.id}/move?to={second.id}"
    homework = room.assign(
        ["demo/a"], second, due_at=hours_ago(48), attempt_limit=3, earlier_work_counts=False
    )
    their_exam = room.exam(classroom=second, opens_at=hours_ago(-5), due_at=hours_ago(-6))
    assert "sitting an exam" in room.teacher.get(path).text
    for each in (exam, alone):
        change(each, due_at=hours_ago(0))

    shown = room.teacher.get(path)
    assert [row.select_one("td").text for row in soup(shown).select(".falls")] == [
        "Only here · Total"
    ]
    send(room.teacher, shown)
    assert "2024001" not in room.sheet()
    for unit in (homework, their_exam):
        assert room.mark(unit=unit, classroom=second) == ("100", "")
    assert "attempts left: 2" in room.student.get(f"/class/{second.id}/level/demo/a").text
    change(their_exam, opens_at=hours_ago(1))
    assert room.student.get(f"{their_exam.path}clock").json()["phase"] == "handed in"
    assert alone.exam_attempts.get().member == room.student.member


def test_nobody_gains_an_account_that_waits_elsewhere_or_is_promoted(room):
    waiting = room.person("waiting", room.classroom)
    change(waiting.member, status="waiting")
    theirs = room.other_classroom.members.create(user=waiting.user)
    reset = {"member": theirs.id, "confirmed": "yes"}
    room.rival.post(f"/class/{room.other_classroom.id}/people/reset", reset)
    assert not room.models.TemporaryPassword.objects.exists()

    send(room.teacher, f"{room.base}people/add", username="colleague", name="C", role="teacher")
    colleague = room.teacher.user.passwords_issued.get().user
    root = room.person("root", is_administrator=True)
    send(root, f"/accounts/{colleague.id}", is_administrator="on")
    assert not room.teacher.user.passwords_issued.exists()
