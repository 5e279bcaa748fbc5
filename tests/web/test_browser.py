"""A term in Chromium, with 120 students and 8 assignments.

It runs in English on SQLite, and in Chinese on PostgreSQL behind nginx with HTTPS.
"""

import io
import shutil
from contextlib import ExitStack
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import openpyxl
import pytest
from browser import expect, nginx, visitors
from live_classroom import Site, free_port, new_database
from support import MANUAL, ROOT, linux_only, write

pytestmark = linux_only
PASSWORD = "correct horse"
NAMES = [
    family + given for family in "赵钱孙李周吴郑冯陈褚卫蒋" for given in "伟芳娜敏静丽强磊军洋"
]
# Six more weeks of homework, with the scores of a class that has done them.
EARLIER_WEEKS = """
import random
from datetime import timedelta
from django.utils import timezone
from grader.web.courses import current_course
classroom, now, rng = Classroom.objects.get(), timezone.now(), random.Random(0)
levels = [x for x in current_course().exercises.values() if x.chapter not in ("knn", "report")]
for week in range(6):
    due = now - timedelta(weeks=6 - week)
    homework = classroom.assignments.create(
        title=f"Week {week + 1}", opens_at=due - timedelta(weeks=1), due_at=due, late_hours=24
    )
    homework.set_levels([x.id for x in levels[3 * week : 3 * week + 3]])
    Attempt.objects.bulk_create(
        Attempt(
            member=member, level=level.id, homework=homework, token=level.id, state="done",
            arrived=due.timestamp() + rng.gauss(-90000, 70000), digest=level.digest, out_of=100,
            score=(score := rng.choice([100, 100, 100, 72.5, 40, 0])),
            verdict="passed" if score == 100 else "failed",
        )
        for member in classroom.students()[1:]
        for level in levels[3 * week : 3 * week + 3]
        if rng.random() < 0.9
    )
"""


@pytest.fixture(params=["en-US", "zh-CN"])
def term(request, tmp_path):
    course = tmp_path / "course"
    for part in ("exercises", "solutions"):
        shutil.copytree(ROOT / part, course / part, ignore=shutil.ignore_patterns("accepted"))
    chapters = (course / "exercises/course.yaml").read_text()
    write(course / "exercises", {"report/lab/exercise.yaml": MANUAL})
    write(course / "exercises", {"course.yaml": f"{chapters}  - {{id: report, levels: [lab]}}\n"})
    with ExitStack() as stack:
        site = Site(tmp_path / "data")
        if request.param == "zh-CN":
            stack.enter_context(nginx(tmp_path, port := free_port(), site.port))
            site.url = site.env["BLOCKGRADE_URL"] = f"https://127.0.0.1:{port}"
            site.env["BLOCKGRADE_DATABASE"] = stack.enter_context(new_database())
        stack.enter_context(site).serve("--course", course, "--workers", 1)
        yield site, stack.enter_context(visitors(site.url, request.param))


def test_a_term(term):
    site, visitor = term
    teacher, student, stranger = visitor(), visitor(), visitor()
    password = teacher_sets_up_a_class(site, teacher)
    site.run(EARLIER_WEEKS)
    teacher.page.goto("/class/1/gradebook?unit=1")
    student_does_homework(student, password)
    teacher_marks_it(teacher, student)
    they_hold_an_exam(teacher, student)
    a_latecomer_is_let_in_and_merged(teacher, stranger)
    teacher_ends_the_term(teacher)


def teacher_sets_up_a_class(site, teacher):
    page = teacher.page
    teacher.look("invitation", site.invitation)
    teacher.send(username="wang", name="王老师", password=PASSWORD)
    expect(page.locator("[name=time_zone]")).to_have_value("Asia/Shanghai")
    teacher.look("new-class")
    teacher.send(name="Data Mining 101", reference_cost="30")

    rows = [f"{2024001 + n},{name},{n % 3 + 1}班" for n, name in enumerate(NAMES)]
    teacher.choose_file(
        "[name=file]", "名单.csv", "\n".join(["学号,姓名,班级", *rows]).encode("gbk")
    )
    teacher.send("form[enctype] button")
    teacher.look("roster")
    with page.expect_navigation():
        page.dblclick("main button.primary")
    expect(page.locator(".slip")).to_have_count(120)
    expect(page.locator(".slip").first).to_contain_text(site.url)
    teacher.look("slips")
    with page.expect_download() as download:
        page.click("a[href='?xlsx']")
    sheet = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes())).active
    password = page.locator(".slip code").first.inner_text()
    assert {"2024001", password} <= {cell.value for cell in sheet[2]}

    page.goto("/class/1/assignments/new")
    for level in ("knn/topK", "knn/knn_clf", "report/lab"):
        page.check(f"[value='{level}']")
    teacher.look("new-homework")
    teacher.send(title="Week 7", late_hours="48", late_penalty="20", attempt_limit="10")
    return password


def student_does_homework(student, password):
    page = student.page
    student.look("login", "/")
    student.send(username="2024001", password=password)
    student.look("password")
    student.send(old_password=password, new_password1=PASSWORD, new_password2=PASSWORD)
    student.look("home")
    page.click("a.tile")
    expect(page.locator("a[href$='knn/knn_clf']")).to_have_count(0)
    page.click("a[href$='knn/topK']")
    student.upload("knn/topK/wrong/manhattan.py")
    student.submits("failed")
    student.look("reference", "/class/1/reference/knn/topK")
    for level in ("knn/topK", "knn/knn_clf"):
        page.goto(f"/class/1/level/{level}")
        student.upload(f"{level}/reference.py")
        student.submits("passed")
        student.waits_until_saved()

    page.goto("/class/1/level/report/lab")
    student.choose_file("#files", "large.pdf", bytes(7 << 20))
    assert "6 MB" in page.eval_on_selector("#files", "input => input.validationMessage")
    with page.expect_navigation():  # as a browser without scripts would send it
        page.eval_on_selector("#files", "input => input.form.submit()")
    expect(page.locator("main")).to_contain_text("6 MB")
    student.look("too-large")
    page.goto("/class/1/level/report/lab")
    student.choose_file("#files", "报告.txt", "方法：k 近邻。".encode("gbk"))
    student.send()
    student.look("level-manual")
    student.look("map", "/class/1/")


def teacher_marks_it(teacher, student):
    page = teacher.page
    expect(page.locator("#rows td.full")).to_have_count(2)  # with no reload
    teacher.look("gradebook-homework")
    page.click("#rows tr:first-child a[href$='score/report/lab']")
    expect(page.locator(".file")).to_contain_text("方法：k 近邻。")
    page.fill("[name=criterion0]", "12.5")
    page.fill("[name=criterion1]", "5")
    expect(page.locator("[name=manual_score]")).to_have_value("17.5")
    teacher.look("mark-report")
    teacher.send(comment="Say why k is 3.")
    expect(page.locator("h1")).to_contain_text("2024002")
    student.page.goto("/class/1/level/report/lab")
    expect(student.page.locator("main")).to_contain_text("Say why k is 3.")

    teacher.look("gradebook", "/class/1/gradebook")
    page.click("thead th:nth-last-child(2) button")
    totals = [float(each) for each in page.locator("#rows td > b").all_inner_texts()]
    assert len(totals) == 120
    assert totals == sorted(totals)
    page.eval_on_selector(".sheet", "sheet => sheet.scrollTop = 2000")
    expect(page.locator("thead th").first).to_be_in_viewport()
    page.fill("[type=search]", NAMES[0])
    expect(page.locator("#rows tr:visible")).to_have_count(1)
    with page.expect_download() as download:
        page.click("a[href*='gradebook.csv']")
    assert download.value.suggested_filename.startswith("Data Mining 101")
    exported = Path(download.value.path()).read_text(encoding="utf-8")
    assert f"2024001,{NAMES[0]},1班,,,,,,,217.5,217.5" in exported

    page.click("#rows tr:visible th a")
    teacher.look("student")
    page.locator(".line a").first.click()
    teacher.look("mark-code")
    page.goto("/class/1/gradebook?unit=1")
    teacher.send("form[action$='/regrade'] button")
    expect(page.locator(".figures b").first).to_have_text("2/2")
    teacher.look("regrade")
    for path in ("charts", "charts?unit=1", "similarity", "fill", "student/2/extension/1"):
        teacher.look("".join(filter(str.isalpha, path)), f"/class/1/{path}")


def they_hold_an_exam(teacher, student):
    def set_times(opens, closes):
        now = datetime.now(ZoneInfo("Asia/Shanghai"))
        opens_at, due_at = (f"{now + timedelta(hours=x):%Y-%m-%dT%H:%M}" for x in (opens, closes))
        teacher.send(opens_at=opens_at, due_at=due_at)

    page, exam = teacher.page, "/class/1/exam/8/"
    page.goto("/class/1/assignments/new")
    page.check("[value=exam]")
    for name, value in {"title": "Final", "minutes": "30"}.items():
        page.fill(f"[name={name}]", value)
    for level in ("knn/topK", "knn/knn_clf"):
        page.check(f"[value='{level}']")
    teacher.look("new-exam")
    set_times(2, 3)
    student.look("exam-scheduled", exam)
    expect(student.page.locator(".countdown b")).to_contain_text("01:5")
    page.goto("/class/1/assignments/8")
    set_times(-2, 1)

    student.look("map-during-exam", "/class/1/")
    assert student.page.goto("/class/1/level/knn/topK").status == 403
    student.look("closed")
    student.look("exam-open", exam)
    student.send()
    student.page.click("a[href$='knn/knn_clf']")
    assert student.code() != (ROOT / "solutions/knn/knn_clf/reference.py").read_text()
    expect(student.page.locator(".countdown b")).to_contain_text("00:29")
    student.upload("knn/knn_clf/reference.py")
    student.submits("samples")
    student.look("exam-level")
    student.page.goto(f"{exam}level/knn/topK")
    student.upload("knn/topK/reference.py")  # and never submits it
    student.waits_until_saved()
    student.look("exam-working", exam)
    student.page.click("a[href$='hand-in']")
    student.look("hand-in")
    student.send()
    student.look("exam-handed-in")

    expect(page.locator("#rows tr").first).to_contain_text("2/2")  # with no reload
    teacher.look("invigilation")
    page.goto("/class/1/assignments/8")
    set_times(-2, -1)
    page.click("a[href$='/release']")
    teacher.send()
    student.look("exam-released", exam)
    expect(student.page.locator(".total")).to_contain_text("200/200")
    teacher.look("assignments", "/class/1/assignments")


def a_latecomer_is_let_in_and_merged(teacher, stranger):
    page = teacher.page
    page.goto("/class/1/people")
    stranger.look("register", page.inner_text("#class-link"))
    stranger.send(username="02024002", name=NAMES[1], password=PASSWORD)
    expect(stranger.page.locator(".tile.locked")).to_be_visible()
    teacher.look("people", "/class/1/people")
    expect(page.locator("#waiting")).to_contain_text(f"2024002 {NAMES[1]}")
    page.check("#waiting [name=member]")
    teacher.send()
    page.click("text=02024002")
    teacher.look("person")
    page.click("a[href$='/merge']")
    teacher.send(kept="2024002")
    teacher.look("merge")
    teacher.send()
    expect(page.locator("#people tbody tr")).to_have_count(121)
    page.check("#people [data-ticks-all]")
    teacher.send("#members button")
    expect(page.locator(".names li")).to_have_count(120)
    teacher.look("reset")


def teacher_ends_the_term(teacher):
    page = teacher.page
    for path in ("accounts", "accounts/2", "invite", "class/1/people/add", "class/1/settings"):
        teacher.look("".join(filter(str.isalpha, path.replace("2", "one"))), f"/{path}")
    page.click("a[href$='/copy']")
    teacher.look("copy")
    teacher.send(name="Next term", days="182")
    expect(page.locator(".listing tbody tr")).to_have_count(8)
    page.goto("/class/1/people/3/move")
    page.select_option("[name=to]", "2")
    teacher.send()
    teacher.look("move")
    page.goto("/class/1/archive")
    teacher.send()
    teacher.look("archived")
    page.click("[name=language]")
    other = "zh-Hans" if teacher.locale == "en-US" else "en"
    expect(page.locator("html")).to_have_attribute("lang", other)
