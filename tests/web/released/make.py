"""Makes this folder's term of data, with the Python of an installed blockgrade 0.1.0.

`term.zip` is its backup and `term.sqlite.gz` its database. `term.json` has what that version made
of every student's every level. The files stay as they are for good: later releases must open them.
"""

import gzip
import json
import random
import sqlite3
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1]))

from support import RIGHT, answer, make_course  # noqa: E402

LEVELS = [f"demo/{name}" for name in "abcde"]
ANSWERS = [answer(RIGHT), answer("result = 3"), answer("result = np.sum(x) * 2"), "def ("]
DAY = 86400


def make_classes():
    from django.utils import timezone

    from grader.web.models import Classroom, Member, User

    def day(number):
        return timezone.now() + timedelta(days=number)

    students = [User.objects.create(username=f"0023{n:02}", name=f"学生{n}") for n in range(12)]
    User.objects.filter(username="002300").update(must_change_password=True)
    for name, listed in (("wang", students[:8]), ("li", students[6:])):
        room = Classroom.objects.create(name=name, time_zone="Asia/Shanghai", reference_cost=30)
        teacher = User.objects.create(username=name, name=name, is_instructor=True)
        Member.objects.create(classroom=room, user=teacher, role="teacher")
        members = [Member.objects.create(classroom=room, user=user) for user in listed]
        Member.objects.filter(pk=members[-1].pk).update(removed=True)
        first = room.assignments.create(
            title="第一周", levels=LEVELS[:2], opens_at=day(-20), due_at=day(-14), late_hours=96,
            late_penalty=25, attempt_limit=5,
        )  # fmt: skip
        room.assignments.create(title="Two", levels=LEVELS[2:4], opens_at=day(-9), due_at=day(-3))
        first.extensions.create(member=members[1], due_at=day(-6), extra_attempts=2)


def hand_in(rng, worker):
    from grader.web.models import Member

    for member in Member.objects.filter(role="student"):
        for level in LEVELS:
            for days in sorted(rng.sample(range(1, 26), rng.randint(0, 3)), reverse=True):
                attempt = member.attempts.create(
                    level=level,
                    code=rng.choice(ANSWERS),
                    token=f"{level}{days}",
                    arrived=time.time() - (days - 0.5) * DAY,
                )
                worker.handle(attempt.pk)
            extra = [
                {"manual_score": 72.5, "comment": "变量名要清楚。"},
                {"reference_seen": time.time() - 15 * DAY, "reference_cost": 30},
                {"draft": "# 草稿", "draft_stamp": "tab:1", "hints_seen": 1},
                *[None] * 4,
            ]
            if fields := rng.choice(extra):
                member.works.create(level=level, **fields)


def marks():
    from grader.web import standing
    from grader.web.models import Member

    found = {}
    for member in Member.objects.filter(role="student"):
        book = standing.Book(member.classroom, member)
        for level in LEVELS:
            each = book.standing(member.id, level)
            key = f"{member.classroom.name} {member.user.username} {level}"
            found[key] = [each.score, each.late, each.attempts_left, book.is_open(member, level)]
    return found


def main(folder):
    from grader.web.setup import migrate, set_up

    for level in LEVELS:
        make_course(folder / "course", level)
    set_up(folder / "data", folder / "course")
    migrate()

    from grader.sandbox.choose import for_own_code
    from grader.web.backup import back_up
    from grader.web.worker import Worker

    make_classes()
    hand_in(random.Random(1), Worker(for_own_code()))
    (HERE / "term.json").write_text(json.dumps(marks(), separators=(",", ":")) + "\n")
    back_up(HERE / "term.zip", None)
    sqlite3.connect(folder / "data/classroom.sqlite").execute("VACUUM INTO ?", [f"{folder}/copy"])
    (HERE / "term.sqlite.gz").write_bytes(gzip.compress((folder / "copy").read_bytes()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
