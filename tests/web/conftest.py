"""The classroom in this process, on a small course, with each test's rows rolled back."""

import os
from datetime import timedelta
from types import SimpleNamespace

import pytest
from support import SPEC, make_course

pytest.importorskip("django")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    from grader.web.setup import migrate, set_up

    course = tmp_path_factory.mktemp("course")
    for name in "abc":
        make_course(course, f"demo/{name}", f"{SPEC}hints: [First., Second.]")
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


@pytest.fixture
def room(site, sandbox):
    """A class with a teacher, an assistant, two students and one assignment; and another class."""
    from django.db import transaction
    from django.test import Client
    from django.utils import timezone

    from grader.web import jobs, models
    from grader.web.worker import Worker

    def person(name, classroom=None, role="student"):
        user = models.User.objects.create(username=name, name=name, is_instructor=role == "teacher")
        client = Client()
        client.force_login(user)
        client.seat = models.Member.objects.create(classroom=classroom, user=user, role=role)
        return client

    def submit(client, code, level="demo/a", graded=True, **fields):
        reply = client.post(f"{base}submit/{level}", {"code": code, **fields})
        if reply.status_code == 202 and graded:
            worker.handle(reply.json()["id"])
        return reply

    with transaction.atomic():
        ours, theirs = (models.Classroom.objects.create(name=name) for name in ("Ours", "Theirs"))
        base, worker, now = f"/class/{ours.id}/", Worker(sandbox), timezone.now()
        yield SimpleNamespace(
            base=base,
            classroom=ours,
            other_classroom=theirs,
            assignment=ours.assignments.create(
                title="One",
                levels=["demo/a", "demo/b"],
                opens_at=now - timedelta(days=9),
                due_at=now + timedelta(days=1),
            ),
            teacher=person("teacher", ours, "teacher"),
            assistant=person("assistant", ours, "assistant"),
            student=person("2024001", ours),
            classmate=person("2024002", ours),
            outsider=person("outsider", theirs),
            rival=person("rival", theirs, "teacher"),
            anonymous=Client(),
            submit=submit,
            worker=worker,
            jobs=jobs,
            models=models,
        )
        transaction.set_rollback(True)
    jobs.queue.flush()
