"""People in headless Chromium, and nginx in front of the site.

Set BLOCKGRADE_SCREENSHOTS to a folder to keep a picture of every page that is looked at.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from live_classroom import chromium, needed
from support import ROOT

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=30_000)

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1366, "height": 800}


@contextmanager
def visitors(url, locale="en-US"):
    """Gives a function that opens a browser for one more person. None may meet a script's error."""
    people = []
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium(), args=QUIET)

        def visitor():
            context = browser.new_context(
                locale=locale,
                timezone_id="Asia/Shanghai",
                base_url=url,
                viewport=LAPTOP,
                ignore_https_errors=True,
            )
            people.append(Person(context, url, locale))
            return people[-1]

        yield visitor
    faults = [fault for each in people for fault in each.faults]
    assert not faults, faults


class Person:
    def __init__(self, context, url, locale):
        self.context, self.url, self.locale, self.faults = context, url, locale, []
        self.page = page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_error)
        ours = (url, "data:", "chrome-extension:", "chrome:")
        page.on("request", lambda x: x.url.startswith(ours) or self.faults.append(x.url))

    def _note_error(self, message):
        """A refusal's status is not one: the tests that expect a page check for it."""
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)

    def log_in_as(self, visitor):
        self.context.add_cookies([{"name": "sessionid", "value": visitor.session, "url": self.url}])
        return self

    def send(self, button="main button.primary", **fields):
        for name, value in fields.items():
            self.page.fill(f"main [name={name}]", value)
        with self.page.expect_navigation():
            self.page.locator(button).first.click()

    def choose_file(self, input, name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.page.set_input_files(input, file)

    def look(self, name, path=None):
        """The page fits a phone and a laptop, and is not endless."""
        assert not path or self.page.goto(path).ok, name
        for size in (PHONE, LAPTOP):
            self.page.set_viewport_size(size)
            width, height = self.page.evaluate(
                "() => [document.documentElement.scrollWidth, document.body.scrollHeight]"
            )
            assert width <= size["width"], name
            assert height < 8000 or size is PHONE, name
            if folder := os.environ.get("BLOCKGRADE_SCREENSHOTS"):
                self.page.wait_for_timeout(100)
                picture = Path(folder, f"{self.locale}-{size['width']}-{name}.png")
                self.page.screenshot(path=picture, full_page=True, caret="initial")

    def code(self):
        return self.page.evaluate("() => ace.edit('editor').getValue()")

    def another_tab(self):
        tab = Person(self.context, self.url, self.locale)
        tab.faults = self.faults
        return tab

    def types(self, text, delay=0):
        self.page.evaluate("() => ace.edit('editor').focus()")
        self.page.keyboard.type(text, delay=delay)

    def upload(self, solution):
        expect(self.page.locator("#files [role=tab]").first).to_be_attached()
        self.page.eval_on_selector("#message", "message => message.textContent = ''")
        self.page.set_input_files("#file", ROOT / "solutions" / solution)
        expect(self.page.locator("#message")).to_contain_text("Ctrl+Z")

    def submits(self, badge):
        with self.page.expect_response("**/submit/**"):
            self.page.click("#submit")
        expect(self.page.locator("#submit")).to_have_attribute("aria-disabled", "false")
        expect(self.page.locator(f"#report .badge.{badge}")).to_be_visible()

    def waits_until_saved(self):
        saved = json.loads(self.page.text_content("#page-data"))["words"]["saved"]
        expect(self.page.locator("#saving")).to_have_text(saved)


@contextmanager
def nginx(folder, port, site_port):
    """With the configuration in the docs, but on loopback and with a certificate of its own."""
    program = needed(shutil.which("nginx") or shutil.which("/usr/sbin/nginx"), "nginx")
    request = (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout class.key -out class.pem"
    )
    subprocess.run(["openssl", *request.split()], cwd=folder, check=True, capture_output=True)
    server = re.search(r"```nginx(.*?)```", (ROOT / "docs/classroom.md").read_text(), re.S)[1]
    for documented, ours in {
        "/etc/ssl": folder,
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{site_port}",
    }.items():
        assert documented in server
        server = server.replace(documented, str(ours))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {temporary} {server} }}"
    )
    with subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            while process.poll() is None and not _is_listening(port):
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
