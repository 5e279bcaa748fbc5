"""A class for the tests of the site, and shorthands for what its people do.

Nothing of Django is imported until a `Room` is made, since the `site` fixture must set it up first.
"""

import csv
import io
from datetime import UTC, datetime, timedelta

from bs4 import BeautifulSoup
from support import RIGHT, answer

GOOD, BAD = answer(RIGHT), answer("result = 3")
PASSWORD = "correct horse"


def hours_ago(hours):
    return datetime.now(UTC) - timedelta(hours=hours)


def change(thing, **fields):
    type(thing).objects.filter(pk=thing.pk).update(**fields)
    thing.refresh_from_db()


def file(name, data):
    upload = io.BytesIO(data if isinstance(data, bytes) else data.encode())
    upload.name = name
    return upload


def soup(reply):
    return BeautifulSoup(reply.text, "html.parser")


def filled_in(form):
    """What a browser would send for a form, as it stands."""
    fields = {}
    for each in form.select("input[name], select[name], textarea[name]"):
        if each.has_attr("disabled") or each.get("type") == "file":
            continue
        if each.name == "select":
            option = each.select_one("[selected]") or each.select_one("option")
            fields[each["name"]] = [option["value"]]
        elif each.name == "textarea":
            fields[each["name"]] = [each.text.removeprefix("\n")]
        elif each.get("type") not in ("checkbox", "radio") or each.has_attr("checked"):
            default = "on" if each.get("type") == "checkbox" else ""
            fields.setdefault(each["name"], []).append(each.get("value", default))
    return fields


def send(client, page, **changes):
    """Send the POST form of a page, given as an address or a reply, with these changes."""
    reply = client.get(page) if isinstance(page, str) else page
    assert reply.status_code == 200, reply.text
    form = soup(reply).select_one("main form[method=post]")
    fields = {name: x for name, x in (filled_in(form) | changes).items() if x is not None}
    return client.post(form.get("action") or reply.wsgi_request.get_full_path(), fields)


class Room:
    """A teacher, an assistant, two students and homework on demo/a and b; and another class."""

    def __init__(self, worker):
        from django.test import Client

        from grader.web import jobs, models

        self.worker, self.jobs, self.models, self.anonymous = worker, jobs, models, Client()
        ours = self.classroom = models.Classroom.objects.create(name="Ours")
        theirs = self.other_classroom = models.Classroom.objects.create(name="Theirs")
        self.base = f"/class/{ours.id}/"
        self.assignment = self.assign(["demo/a", "demo/b"], title="One")
        self.teacher = self.person("teacher", ours, "teacher")
        self.assistant = self.person("assistant", ours, "assistant")
        self.student = self.person("2024001", ours)
        self.classmate = self.person("2024002", ours)
        self.outsider = self.person("outsider", theirs)
        self.rival = self.person("rival", theirs, "teacher")

    def person(self, username, classroom=None, role="student", **fields):
        """A logged-in client, with its `user` and its `member`."""
        client = type(self.anonymous)()
        fields = {"name": username, "is_instructor": role == "teacher"} | fields
        client.user = self.models.User.objects.create(username=username, **fields)
        client.force_login(client.user)
        client.member = classroom and classroom.members.create(user=client.user, role=role)
        return client

    def assign(self, levels, classroom=None, **fields):
        usual = {"title": "Work", "opens_at": hours_ago(9 * 24), "due_at": hours_ago(-24)}
        made = (classroom or self.classroom).assignments.create(**usual | fields)
        made.set_levels(levels)
        return made

    def exam(self, levels=("demo/a", "demo/c"), **fields):
        """It is running, unless the fields say otherwise. `path` is its address."""
        usual = {
            "kind": "exam",
            "title": "Final",
            "opens_at": hours_ago(1),
            "due_at": hours_ago(-1),
        }
        made = self.assign(levels, **usual | fields)
        made.path = made.get_absolute_url()
        return made

    def second_section(self):
        """Another class of the same teacher's."""
        made = self.models.Classroom.objects.create(name="Second")
        made.members.create(user=self.teacher.user, role="teacher")
        return made

    def submit(self, client, code, level="demo/a", graded=True, at=None, **fields):
        reply = client.post(f"{at or self.base}submit/{level}", {"code": code, **fields})
        if reply.status_code == 202 and graded:
            self.worker.handle(reply.json()["id"])
            self.worker.explanations.work_off()
        return reply

    def grade_all(self):
        while queued := list(self.models.Attempt.objects.filter(state="queued")):
            for attempt in queued:
                self.worker.handle(attempt.pk)

    def sheet(self, unit=None, classroom=None):
        """The exported gradebook's rows by student, from the first score on."""
        path = f"/class/{(classroom or self.classroom).id}/export/gradebook.csv"
        text = self.teacher.get(path, {"unit": unit.id} if unit else {}).content.decode("utf-8-sig")
        return {row[0]: row[2:] for row in csv.reader(text.splitlines())}

    def mark(self, student="2024001", unit=None, classroom=None):
        """The score on a unit's first level, and the remarks without their level."""
        row = self.sheet(unit or self.assignment, classroom)[student]
        return row[0], row[-1].rpartition(": ")[2]
