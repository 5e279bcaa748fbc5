"""The level page in Chromium."""

import pytest
from browser import PHONE, expect, visitors
from live_classroom import Site
from support import ROOT, linux_only

pytestmark = linux_only
LEVEL = "/class/1/level/knn/topK"
PASSWORD = "correct horse"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("level") / "data") as site:
        site.serve("--workers", 1)
        _, *site.accounts = site.new_class(20)
        with visitors(site.url) as site.visitor:
            yield site


@pytest.fixture
def student(site):
    student = site.visitor().log_in_as(account := site.accounts.pop())
    student.account = account
    student.page.goto(LEVEL)
    yield student
    student.context.close()


def on_the_server(student):
    return student.account.ask(LEVEL.replace("level", "draft"))[1]


def stored(student):
    return student.page.evaluate("() => JSON.stringify(localStorage)")


def test_by_keyboard_alone(student):
    page = student.page
    expect(page.locator(".math svg").first).to_be_visible()
    student.look("level")
    page.focus("#editor .ace_scroller")
    page.keyboard.press("Enter")
    page.keyboard.type("topK = z")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#report .diagnosis")).to_contain_text("z is not defined")
    expect(page.locator("#editor .faulty")).to_be_in_viewport()
    for key in ("Escape", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("#submit")).to_be_focused()
    student.look("level-error")
    student.waits_until_saved()
    page.reload()
    assert "\n    topK = z\n" in student.code()


def test_feedback_own_input_passing_and_history(student):
    page = student.page
    page.dblclick("#hint", delay=80)
    expect(page.locator(".hint")).to_have_count(1)
    student.upload("knn/topK/wrong/manhattan.py")
    height = page.locator("#editor").bounding_box()["height"]
    page.dblclick("#submit")
    for part in (".diagnosis", ".counterexample", ".picture svg"):
        expect(page.locator(f"#report {part}").first).to_be_visible()
    assert page.locator("#editor").bounding_box()["height"] >= height
    student.look("level-failed")
    page.click("[data-own-input]")
    expect(page.locator("#own-output pre")).to_be_visible()
    student.look("level-own-input")
    student.submits("failed")
    expect(page.locator("#message")).to_contain_text("no attempt was used")
    student.upload("knn/topK/reference.py")
    student.submits("passed")
    expect(page.locator(".passing a")).to_be_in_viewport()
    student.look("level-passed")
    page.click("[aria-controls=history-panel]")
    expect(page.locator("#history tr")).to_have_count(2)
    page.locator("#history [data-restore]").last.click()
    expect(page.locator("#editor")).to_contain_text("Manhattan")


def test_the_stub_and_an_empty_file_replace_nothing_unasked(student):
    page = student.page
    student.types("mine = 1")
    student.choose_file("#file", "empty.py", b"")
    expect(page.locator("#message")).to_contain_text("no code in it")
    page.once("dialog", lambda question: question.dismiss())
    page.click("#reset")
    assert "mine = 1" in student.code()
    page.once("dialog", lambda question: question.accept())
    page.click("#reset")
    expect(page.locator("#editor")).not_to_contain_text("mine")
    page.click("[aria-controls=history-panel]")
    page.locator("#drafts [data-restore]").first.click()
    expect(page.locator("#editor")).to_contain_text("mine = 1")


def test_steady_typing_is_saved(student):
    student.types("steady = 12345678901234567890", delay=180)
    assert "steady" in on_the_server(student)


def test_code_typed_offline_outlasts_the_tab_and_is_that_students_alone(site, student):
    expect(student.page.locator("#editor .block")).not_to_have_count(0)
    student.context.set_offline(True)
    student.types("offline = 1")
    expect(student.page.locator("#saving")).to_contain_text("kept in this browser")
    student.page.close()
    student.context.set_offline(False)

    other = student.another_tab().log_in_as(site.accounts.pop())
    other.page.goto(LEVEL)
    assert "offline" not in other.code()
    other.log_in_as(student.account).page.reload()
    assert "offline = 1" in other.code()
    other.waits_until_saved()
    assert "offline = 1" in on_the_server(student)
    assert "offline" not in stored(other)


def test_logging_out_asks_and_leaves_no_code_behind(student):
    student.page.route("**/draft/**", lambda route: route.abort())
    student.types("secret = 1")
    assert "secret" in stored(student)
    student.page.on("dialog", lambda question: question.accept())
    student.send("[data-logs-out] button")
    assert "secret" not in stored(student)


def test_logging_in_again_without_leaving_the_page(site, student):
    username = student.page.get_attribute("#login-name", "value")
    site.run(f"u = User.objects.get(username='{username}'); u.set_password('{PASSWORD}'); u.save()")
    student.types("topK = y[:k]")
    for password in ("wrong", PASSWORD):
        student.page.fill("#login-password", password)
        student.page.keyboard.press("Enter")
        expect(student.page.locator("#login .error")).to_contain_text("do not match")
    student.waits_until_saved()
    student.submits("failed")
    student.page.reload()
    assert "topK = y[:k]" in student.code()


@pytest.mark.parametrize("choice", ["mine", "theirs"])
def test_two_tabs(student, choice):
    second = student.another_tab()
    second.page.goto(LEVEL)
    student.types("first = 1")
    student.waits_until_saved()
    second.page.keyboard.press("Control+s")
    second.page.route(
        "**/draft/**", lambda x: x.abort() if x.request.method == "GET" else x.fallback()
    )
    second.page.evaluate("() => ace.edit('editor').setValue('second = 2')")
    expect(second.page.locator("#conflict-theirs")).to_contain_text("first = 1")
    assert "first = 1" in on_the_server(student)
    second.look("level-conflict")
    second.page.click(f"[value={choice}]")
    second.waits_until_saved()
    chosen, other = ["second = 2", "first = 1"][:: 1 if choice == "mine" else -1]
    assert chosen in second.code()
    assert chosen in on_the_server(student)
    second.page.click("[aria-controls=history-panel]")
    found = second.page.locator("#drafts [data-restore]")
    expect(found).not_to_have_count(0)
    paths = [each.get_attribute("data-restore") for each in found.all()]
    assert any(other in student.account.ask(path)[1] for path in paths)


def test_a_file_of_ones_own(student):
    page = student.page
    student.types("from tools import topK as mine; topK = mine(i, k, x, y)")
    page.once("dialog", lambda question: question.accept("tools"))
    page.click("#add-file")
    student.choose_file("#file", "a.py", (ROOT / "solutions/knn/topK/reference.py").read_bytes())
    expect(page.locator("#message")).to_contain_text("Replaced")
    student.waits_until_saved()
    page.reload()
    expect(page.locator("#files [role=tab]")).to_have_text(["topK.py", "tools.py"])
    student.submits("passed")


def test_panes_are_dragged_and_on_a_phone_are_tabs(student):
    page = student.page
    page.locator(".splitter").first.hover()
    page.mouse.down()
    page.mouse.move(300, 400)
    page.mouse.up()
    page.reload()
    expect(page.locator("#editor .ace_line").first).to_be_visible()
    assert page.locator(".reading").bounding_box()["width"] == pytest.approx(300, abs=5)
    page.set_viewport_size(PHONE)
    expect(page.locator("#editor")).to_be_hidden()
    page.click("button[data-view=code]")
    student.types("topK = y")
    student.look("level-typing")
    page.set_viewport_size(PHONE)
    page.click("#samples")
    expect(page.locator("#report .failure").first).to_be_in_viewport()
    expect(page.locator("#editor")).to_be_hidden()


def test_a_quiz(student):
    page = student.page
    page.goto("/class/1/level/knn/concepts")
    for number, letter in enumerate("CBDA", 1):
        page.check(f"[type=radio][name=answer_{number}][value={letter}]")
    page.click("#submit")
    expect(page.locator("#message")).to_contain_text("every question")
    page.check("[type=checkbox][value=B]")
    student.submits("failed")
    expect(page.locator("#report")).to_contain_text("right answers: 4 of 5")
    student.look("level-quiz")
    student.waits_until_saved()
    page.reload()
    for letter in "CE":
        page.check(f"[type=checkbox][value={letter}]")
    student.submits("passed")


def test_any_page_sends_on_what_a_closed_tab_left(student):
    student.page.route("**/draft/**", lambda route: route.abort())
    student.types("left_behind = 1")
    home = student.another_tab()
    with home.page.expect_response("**/draft/**"):
        home.page.goto("/")
    assert "left_behind = 1" in on_the_server(student)
