"""The teacher's and the student's journeys, in headless Chromium.

Set BLOCKGRADE_SCREENSHOTS to a folder to keep a picture of every page, in both languages.
"""

import os
from pathlib import Path

import pytest
from live_classroom import Site, chromium
from support import ROOT, linux_only

pytestmark = linux_only
playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=30_000)

PASSWORD = "correct horse"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Person:
    def __init__(self, browser, site, locale):
        context = browser.new_context(locale=locale, timezone_id="Asia/Shanghai", base_url=site.url)
        self.page, self.locale, self.faults = context.new_page(), locale, []
        self.page.set_viewport_size({"width": 1366, "height": 860})
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda x: x.type == "error" and self.faults.append(x.text))
        ours = (site.url, "data:")
        self.page.on("request", lambda x: x.url.startswith(ours) or self.faults.append(x.url))

    def send(self, **fields):
        for name, value in fields.items():
            self.page.fill(f"main [name={name}]", value)
        with self.page.expect_navigation():
            self.page.click("main button.primary")

    def look(self, name):
        """The page fits a phone, and a screenshot is kept if that was asked for."""
        folder = os.environ.get("BLOCKGRADE_SCREENSHOTS")
        for width in (390, 1366):
            self.page.set_viewport_size({"width": width, "height": 860})
            assert self.page.evaluate("() => document.documentElement.scrollWidth") <= width, name
            if folder:
                self.page.wait_for_timeout(150)
                path = Path(folder, f"{self.locale}-{width}-{name}.png")
                self.page.screenshot(path=path, full_page=width < 1000, caret="initial")

    def upload(self, path):
        self.page.set_input_files("#file", ROOT / "solutions" / path)
        expect(self.page.locator("#message")).to_contain_text("Ctrl+Z")

    def code(self):
        return self.page.evaluate("() => ace.edit('editor').getValue()")

    def submits(self, badge):
        with self.page.expect_response("**/submit/**"):
            self.page.click("#submit")
        expect(self.page.locator("#submit")).to_have_attribute("aria-disabled", "false")
        expect(self.page.locator(f"#report .badge.{badge}")).to_be_visible()


@pytest.fixture(params=["en-US", "zh-CN"])
def people(request, tmp_path):
    with Site(tmp_path / "data") as site, playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium(), args=QUIET)
        site.serve()
        teacher, student = (Person(browser, site, request.param) for _ in range(2))
        yield site, teacher, student
        assert teacher.faults + student.faults == []


def test_both_journeys(people):
    site, teacher, student = people
    code = teacher_sets_up_a_class(site, teacher)
    teacher.page.goto("/class/1/gradebook?unit=1")
    student_joins_and_works(student, code)
    student_passes_a_program_level(student)
    teacher_follows_the_class(teacher, student)


def teacher_sets_up_a_class(site, teacher):
    page = teacher.page
    page.goto(site.invitation)
    teacher.look("invitation")
    teacher.send(username="wang", name="王老师", password=PASSWORD)
    expect(page.locator("[name=time_zone]")).to_have_value("Asia/Shanghai")
    teacher.look("new-class")
    teacher.send(name="Data Mining 101", reference_cost="30")
    roster = "学号,姓名\n2024002,李四\n2024003,王五".encode("gbk")
    page.set_input_files(
        "[name=file]", {"name": "名单.csv", "mimeType": "text/csv", "buffer": roster}
    )
    page.click("form[enctype] button")
    expect(page.locator("td code")).to_have_count(2)
    teacher.look("passwords")
    page.goto("/class/1/assignments/new")
    for level in ("topK", "knn_clf"):
        page.check(f"[value='knn/{level}']")
    teacher.look("new-assignment")
    teacher.send(title="Week 1", late_hours="48", late_penalty="20", attempt_limit="10")
    teacher.look("assignments")
    page.goto("/class/1/people")
    teacher.look("people")
    return page.inner_text("#class-code")


def student_joins_and_works(student, code):
    page = student.page
    page.goto("/")
    student.look("login")
    page.click("main a[href='/register']")
    student.look("register")
    student.send(code=code, username="2024001", name="张三", password=PASSWORD)
    expect(page.locator("a[href$='knn/knn_clf']")).to_have_count(0)
    page.click("a[href$='knn/topK']")
    expect(page.locator("#editor .block").first).to_be_attached()
    expect(page.locator("math").first).to_be_visible()
    student.look("level")

    # By keyboard alone: into the editor, type, run the samples, and out again.
    page.focus("#editor .ace_scroller")
    page.keyboard.press("Enter")
    page.keyboard.type("    topK = y")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#report .failure").first).to_be_visible()
    for key in ("Escape", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("#submit")).to_be_focused()
    expect(page.locator("#saving")).to_have_text(page.get_attribute("#bench", "data-saved"))
    page.reload()
    assert "    topK = y\n" in student.code()

    page.click("#hint")
    expect(page.locator(".hint")).to_have_count(1)
    student.upload("knn/topK/wrong/manhattan.py")
    student.submits("failed")
    for part in (".diagnosis", ".counterexample", ".picture svg"):
        expect(page.locator(f"#report {part}")).to_be_visible()
    student.look("level-failed")
    page.goto("/class/1/reference/knn/topK")
    student.look("reference")
    page.click("main a.primary")
    student.upload("knn/topK/reference.py")
    student.submits("passed")
    student.look("level-passed")
    page.locator("[data-restore]").last.click()
    expect(page.locator("#editor")).to_contain_text("Manhattan")
    page.click("#reset")
    expect(page.locator("#editor")).to_contain_text("exercise: knn/topK")
    expect(page.locator("#saving")).to_have_text(page.get_attribute("#bench", "data-saved"))
    page.click("#status a[href$='level/knn/knn_clf']")
    passes(student, "knn/knn_clf")


def passes(student, level):
    student.page.goto(f"/class/1/level/{level}")
    student.upload(f"{level}/reference.py")
    student.submits("passed")
    expect(student.page.locator("#saving")).to_have_text(
        student.page.get_attribute("#bench", "data-saved")
    )


def student_passes_a_program_level(student):
    passes(student, "bayes/posterior")
    student.page.goto("/class/1/")
    student.look("map")
    student.page.goto("/")
    student.look("home")


def teacher_follows_the_class(teacher, student):
    page = teacher.page
    expect(page.locator("#live td.full")).to_have_count(2)  # with no reload
    teacher.look("gradebook")
    with page.expect_download() as download:
        page.click("a[href*='gradebook.csv']")
    assert "2024001,张三,100,100,200" in Path(download.value.path()).read_text(encoding="utf-8")
    page.click("text=2024001")
    page.click("a[href$='score/knn/topK']")
    teacher.look("score")
    teacher.send(manual_score="95", comment="Name your variables.")
    teacher.look("student")
    page.locator(".line a").first.click()
    teacher.look("attempt")
    for path in ("charts", "similarity", "fill", "student/4/extension/1", "settings"):
        assert page.goto(f"/class/1/{path}").ok
        teacher.look(path.partition("/")[0].replace("student", "extension"))
    page.check("[name=allow_skipping]")
    teacher.send()
    passes(student, "knn/concepts")
    student.look("level-choice")
    student.page.goto("/class/1/level/knn/topK")
    expect(student.page.locator("#status")).to_contain_text("Name your variables.")
    student.page.click("[name=language]")
    other = "zh-Hans" if student.locale == "en-US" else "en"
    expect(student.page.locator("html")).to_have_attribute("lang", other)
