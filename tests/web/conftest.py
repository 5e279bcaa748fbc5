"""The classroom in this process, on a small course, with each test's rows rolled back."""

import os

import pytest
from support import MANUAL, SPEC, make_course, write

pytest.importorskip("django")

QUIZ = """\
title: Quiz
kind: choice
questions:
  - {text: First, options: [Right, Wrong]}
  - {text: Second, options: [Wrong, Right]}
"""
QUIZ_STUB = "#*********Begin*********#\nanswer_1 = ''\nanswer_2 = ''\n#*********End*********#\n"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    from grader.web.setup import migrate, set_up

    course = tmp_path_factory.mktemp("course")
    for name in "abc":
        make_course(course, f"demo/{name}", f"{SPEC}hints: [First., Second.]")
    make_course(course, "other/quiz", QUIZ, QUIZ_STUB, None, "answer_1 = 'A'\nanswer_2 = 'B'\n")
    write(course, {"exercises/other/report/exercise.yaml": MANUAL})
    environment, umask = dict(os.environ), os.umask(0o022)
    set_up(tmp_path_factory.mktemp("data"), course)
    migrate()
    os.environ.clear()  # or the commands that other tests run would inherit these settings
    os.environ.update(environment)
    os.umask(umask)

    from django.conf import settings

    settings.ALLOWED_HOSTS = ["testserver"]
    settings.PASSWORD_HASHERS = [
        f"django.contrib.auth.hashers.{name}PasswordHasher" for name in ("MD5", "PBKDF2")
    ]
    return course


@pytest.fixture(scope="session")
def worker(site, sandbox):
    from grader.web.worker import Worker

    return Worker(sandbox)


@pytest.fixture
def room(site, worker):
    from django.db import transaction
    from room import Room

    with transaction.atomic():
        yield (made := Room(worker))
        transaction.set_rollback(True)
    made.jobs.queue.flush()


@pytest.fixture
def edit_course(site):
    """Writes files into the served course, or with None deletes them, until the test ends."""
    from grader.web.courses import current_course

    originals = {}

    def put(files):
        for name, text in files.items():
            (site / name).unlink(missing_ok=True)
            write(site, {name: text})
        current_course(fresh=True)

    def edit(files):
        current_course()
        for name in files:
            originals.setdefault(
                name, (site / name).read_text() if (site / name).exists() else None
            )
        put(files)

    yield edit
    put(originals)


@pytest.fixture(scope="session")
def signing_key(site):
    """Made outside any test's transaction, since making one is slow."""
    from grader.web.lti import connection

    return connection.signing_key()


@pytest.fixture
def linked(signing_key, room):
    from linked_room import Linked
    from mock_platform import MockPlatform

    with MockPlatform() as mock:
        yield Linked(room, mock)
