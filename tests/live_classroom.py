"""A real `grade serve` on loopback, and a plain HTTP client for it."""

import http.client
import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

import pytest

GRADE = [sys.executable, "-m", "grader"]
SCRIPT = """
import json, sys
from pathlib import Path
from grader.web.setup import migrate, set_up
set_up(Path(sys.argv[1])); migrate()
from django.db import transaction
from django.test import Client
from grader.web.models import *
answer = sessions = []
def log_in(user):
    (client := Client()).force_login(user)
    sessions.append(client.session.session_key)
with transaction.atomic():
    exec(sys.argv[2])
print(json.dumps(answer))
"""
NEW_CLASS = """
classroom = Classroom.objects.create(name="Class", allow_skipping=True)
for n in range({students} + 1):
    user = User.objects.create(username=f"u{{n}}", name=f"学生{{n}}", is_instructor=not n)
    Member.objects.create(classroom=classroom, user=user, role="student" if n else "teacher")
    log_in(user)
"""


def needed(found, what):
    """CI has them all, so there a missing one is a failure."""
    if not found:
        (pytest.fail if os.environ.get("BLOCKGRADE_TEST_EVERYTHING") else pytest.skip)(f"no {what}")
    return found


def chromium():
    return needed(shutil.which("chromium") or shutil.which("google-chrome"), "Chromium")


@contextmanager
def new_database():
    import psycopg

    server, name = (
        needed(os.environ.get("BLOCKGRADE_TEST_POSTGRES"), "PostgreSQL"),
        f"t{secrets.token_hex(6)}",
    )
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield f"{server}/{name}"
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def children_of(pid):
    listings = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for listing in listings for child in listing.read_text().split()]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Site:
    def __init__(self, data, env=None):
        self.data, self.env, self.processes = data, os.environ | (env or {}), []
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.terminate()
            process.communicate(timeout=30)

    def start(self, *arguments):
        command = [*GRADE, *map(str, arguments)]
        process = subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True)
        self.processes.append(process)
        return process

    def serve(self, *options):
        self.server = self.start("serve", "--data", self.data, "--port", self.port, *options)
        for line in self.server.stdout:
            if "/invitation/" in line:
                self.invitation = line.strip()
            if line.startswith("Serving"):
                return
        raise AssertionError("the server did not start")

    def ask(self, code):
        """Run code beside the server, with the models at hand; gives its `answer`."""
        command = [sys.executable, "-c", SCRIPT, self.data, code]
        return json.loads(subprocess.check_output(command, env=self.env))

    def run(self, code):
        """Gives a visitor for each `log_in(user)` in the code."""
        return [Visitor(self.port, session) for session in self.ask(code)]

    def new_class(self, students):
        """A class's teacher, and so many students."""
        return self.run(NEW_CLASS.format(students=students))

    def log_in(self, username):
        return self.run(f"log_in(User.objects.get(username={username!r}))")[0]


class Visitor:
    def __init__(self, port, session):
        self.port, self.session = port, session
        self.ahead = 0  # of the last submission, in the queue

    def ask(self, path, **fields):
        csrf = "x" * 32
        headers = {
            "Cookie": f"sessionid={self.session}; csrftoken={csrf}",
            "X-CSRFToken": csrf,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("POST" if fields else "GET", path, urlencode(fields), headers)
            reply = connection.getresponse()
            return reply.status, reply.read().decode()
        finally:
            connection.close()

    def submit(self, level, code):
        status, body = self.ask(f"/class/1/submit/{level}", code=code)
        assert status == 202, body
        receipt = json.loads(body)
        self.ahead = receipt["ahead"]
        return receipt["report"]

    def result(self, report, patience=90):
        """Polls as the level page does."""
        deadline, delay = time.monotonic() + patience, 0.04
        time.sleep(min(self.ahead * 0.02, 5))
        while time.monotonic() < deadline:
            if (data := json.loads(self.ask(report)[1]))["done"]:
                return data
            time.sleep(max(delay, min(data["ahead"] * 0.02, 5)))
            delay = min(delay * 1.4, 3)
        raise AssertionError(f"{report} was not graded")

    def attempts_shown(self, level):
        page = self.ask(f"/class/1/level/{level}")[1]
        return len(re.findall(r'href="/class/1/attempt/\d+"', page))
