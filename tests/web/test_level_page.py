"""The level page in Chromium."""

import pytest
from browser import expect, visitors
from live_classroom import Site
from support import linux_only

pytestmark = linux_only


@pytest.fixture(scope="module")
def students(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("level") / "data") as site:
        site.serve("--workers", 1)
        _, *accounts = site.new_class(10)
        with visitors(site.url) as visitor:
            yield (visitor().log_in_as(each) for each in accounts)


@pytest.fixture
def student(students):
    return next(students)


def test_by_keyboard_alone(student):
    page = student.page
    page.goto("/class/1/level/knn/topK")
    expect(page.locator("#editor .block").first).to_be_attached()
    expect(page.locator("math").first).to_be_visible()
    student.look("level")
    page.focus("#editor .ace_scroller")
    page.keyboard.press("Enter")
    page.keyboard.type("    topK = y")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#report .failure").first).to_be_visible()
    for key in ("Escape", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("#submit")).to_be_focused()
    student.waits_until_saved()
    page.reload()
    assert "    topK = y\n" in student.code()


def test_hints_feedback_and_history(student):
    page = student.page
    page.goto("/class/1/level/knn/topK")
    page.click("#hint")
    expect(page.locator(".hint")).to_have_count(1)
    student.upload("knn/topK/wrong/manhattan.py")
    student.submits("failed")
    for part in (".diagnosis", ".counterexample", ".picture svg"):
        expect(page.locator(f"#report {part}")).to_be_visible()
    student.look("level-failed")
    student.upload("knn/topK/reference.py")
    student.submits("passed")
    student.look("level-passed")
    page.locator("[data-restore]").last.click()
    expect(page.locator("#editor")).to_contain_text("Manhattan")
    page.once("dialog", lambda question: question.accept())
    page.click("#reset")
    expect(page.locator("#editor")).to_contain_text("exercise: knn/topK")
