"""A `Room` whose class is opened from a mock platform."""

from urllib.parse import parse_qsl, urlsplit

from mock_platform import INSTRUCTOR, LEARNER
from room import filled_in, hours_ago, send, soup


class Linked:
    """Everyone in the room has come from the platform once. The link `hw` opens the homework."""

    def __init__(self, room, mock):
        self.room, self.mock, models = room, mock, room.models
        self.platform = models.Platform.objects.create(**mock.details)
        key_set = room.anonymous.get("/lti/jwks").json()
        mock.know_tool("/lti/login", "http://testserver/lti/launch", key_set=key_set)
        self.course = self.platform.courses.create(
            deployment="1", context="c1", title="Data mining", classroom=room.classroom
        )
        self.link = self.course.links.create(resource="hw", assignment=room.assignment)
        for subject in ("teacher", "assistant", "student", "classmate"):
            user = getattr(room, subject).user
            role = LEARNER if user.username.isdigit() else INSTRUCTOR
            mock.people[subject] = [role], user.name, user.username
            identity = user.identities.create(issuer=mock.url, subject=subject)
            self.course.participants.create(identity=identity)

    def begin(self, subject, link="hw", client=None, **changes):
        """A browser, and the platform's answer that it is about to post."""
        client = client or type(self.room.anonymous)()
        asked = urlsplit(client.get(self.mock.click(subject, link)).url).query
        return client, self.mock.answer(dict(parse_qsl(asked)), **changes)

    def launch(self, *arguments, **changes):
        """The page that it ends on. `client` is its browser."""
        client, answer = self.begin(*arguments, **changes)
        return client.post("/lti/launch", answer, follow=True)

    def add_link(self):
        """As the teacher, for the newest assignment. Gives its id on the platform."""
        asked = self.launch("teacher", "new")
        form = filled_in(soup(send(asked.client, asked)).main.form)
        return self.mock.add_link({"JWT": form["JWT"][0]})

    def send(self):
        """As a worker does, but without waiting for the next second."""
        from django.db.models import F

        from grader.web.lti import sending

        self.platform.courses.update(stamp=F("stamp") - 5)
        for score in self.mock.scores.values():
            score["timestamp"] = hours_ago(1).isoformat()
        sending.send_what_is_due()
        return self.mock.marks
