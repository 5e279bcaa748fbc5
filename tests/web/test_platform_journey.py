"""From connecting a platform to a mark in its gradebook, in Chromium.

The platform is `localhost` and the classroom `127.0.0.1`, which a browser takes for two sites.
"""

import time
from urllib.parse import urlencode

import pytest
from browser import QUIET, expect, playwright
from live_classroom import Site, chromium, new_database
from mock_platform import INSTRUCTOR, LEARNER, MockPlatform
from support import RIGHT, answer, linux_only, make_course

pytestmark = linux_only
ADMINISTRATOR = "log_in(User.objects.create(username='root', is_administrator=True))"


@pytest.fixture
def browser():
    """It blocks other sites' ordinary cookies in frames."""
    with playwright.sync_playwright() as driver:
        options = [*QUIET, "--test-third-party-cookie-phaseout"]
        yield driver.chromium.launch(executable_path=chromium(), args=options)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_the_whole_journey(tmp_path, browser):
    course = make_course(tmp_path / "course")
    with (
        new_database() as database,
        Site(tmp_path / "data", {"BLOCKGRADE_DATABASE": database}) as site,
        MockPlatform("localhost") as mock,
    ):
        site.serve("--course", course, "--workers", 1)
        mock.people = {"t": ([INSTRUCTOR], "王老师", ""), "s": ([LEARNER], "李雷", "2024001")}

        def click(page, subject, link):
            page.goto(f"{mock.url}/course?subject={subject}&link={link}")
            return page.frame_locator("iframe")

        root = browser.new_page()
        cookie = {"name": "sessionid", "value": site.run(ADMINISTRATOR)[0].session}
        root.context.add_cookies([cookie | {"url": site.url}])
        root.goto(f"{site.url}/platforms")
        root.get_by_text("Make a link").click()
        root.goto(f"{mock.url}/admin?{urlencode({'tool': root.inner_text('#registration-link')})}")
        for button in ("Connect", "Finish"):
            root.frame_locator("iframe").get_by_role("button", name=button).click()
        expect(root).to_have_title("org.imsglobal.lti.close")

        frame = click(teacher := browser.new_page(), "t", "new")
        frame.get_by_text("No, I am new here").click()
        frame.get_by_role("button", name="Create").click()
        frame.get_by_text("New assignment").click()
        frame.locator("[name=title]").fill("Week 1")
        frame.locator("[value='demo/total']").check()
        frame.get_by_role("button", name="Save").click()
        frame.get_by_role("button", name="Use this").click()
        expect(frame.locator("#added")).to_have_text("link1")

        mock.fails_with = 503
        frame = click(student := browser.new_page(), "s", "link1")
        frame.get_by_text("Total", exact=True).first.click()
        expect(frame.locator("#files [role=tab]").first).to_be_attached()
        student.frames[1].evaluate("(code) => ace.edit('editor').setValue(code)", answer(RIGHT))
        frame.locator("#submit").click()
        expect(frame.locator("#report .badge.passed")).to_be_visible()
        assert all(each["name"].startswith("framed") for each in student.context.cookies())

        wait_for(lambda: "/columns/link1/scores" in mock.calls)
        frame = click(teacher, "t", "link1")
        frame.get_by_role("link", name="Platform").click()
        expect(frame.get_by_text("Marks cannot be sent at present")).to_be_visible()
        site.server.terminate()
        site.server.wait()
        mock.fails_with = None
        site.serve("--workers", 1)
        wait_for(lambda: mock.marks == {("link1", "s"): (100, 100)})

        # A browser that keeps no cookie at all in a frame, as older Safari does.
        strict = browser.new_page()

        def without_cookies(route):
            route.fulfill(status=302, headers={"Location": f"{route.request.url}&has_tried=yes"})

        strict.route(f"{site.url}/lti/login*", without_cookies, times=1)
        with strict.context.expect_page() as opened:
            click(strict, "s", "link1").get_by_text("Open in a new tab").click()
        expect(opened.value.locator("header.top")).to_contain_text("李雷")
        expect(opened.value.get_by_text("Week 1")).to_be_visible()
