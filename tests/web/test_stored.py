"""Databases and backups: those of the released version, and the commands that handle them."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest
from live_classroom import Site, new_database
from support import make_course, run_grade, write

RELEASED = Path(__file__).with_name("released")
MARKS = """
import time
from grader.web.standings import Standings, record_missing_maxima
record_missing_maxima()
found = {}
for member in Member.objects.filter(role="student"):
    standings = Standings(member.classroom, member)
    for item in (item for unit in standings.units for item in unit.items):
        each = standings.standing(member.id, item)
        found[f"{member.classroom} {member.user.username} {item.level}"] = [
            each.score, each.cell.late, each.attempts_left(time.time()),
            standings.is_unlocked(member.id, item), each.cell.state,
        ]
answer = found, list(Member.objects.order_by("pk").values_list(
    "status", "user__is_administrator", "classroom__has_roster"
))
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = tmp_path_factory.mktemp("course")
    for name in "abcde":
        make_course(root, f"demo/{name}")
    return root


def released_database(folder, course):
    database = gzip.decompress((RELEASED / "term.sqlite.gz").read_bytes())
    return write(folder, {"classroom.sqlite": database, "course-path": str(course)})


def has_every_mark(site):
    marks, members = site.ask(MARKS)
    expected = json.loads((RELEASED / "term.json").read_text())
    assert {key: each[:3] for key, each in marks.items()} == {k: x[:3] for k, x in expected.items()}
    assert all(marks[key][3] for key, (*_, was_open) in expected.items() if was_open)
    assert {each[4] for each in marks.values()} == {"marked", "missing"}
    assert [members[n] for n in (0, 8, 9)] == [
        ["active", True, True],
        ["removed", False, True],
        ["active", False, False],
    ]


def test_a_released_database_keeps_every_mark(tmp_path, course):
    has_every_mark(Site(released_database(tmp_path, course)))


def test_a_released_backup_keeps_every_mark_in_postgresql(tmp_path, course):
    with new_database() as database:
        site = Site(tmp_path / "new", {"BLOCKGRADE_DATABASE": database})
        site.ask("answer = Invitation.issue()")  # a first start has made today's tables
        arguments = ("--data", site.data, "--course", course)
        done = run_grade("restore", RELEASED / "term.zip", *arguments, env=site.env)
        assert done.returncode == 0, done.stderr
        has_every_mark(site)


def test_backup_and_password_work_while_the_course_is_broken(tmp_path, course):
    broken = write(tmp_path / "broken", {"exercises/course.yaml": "x: ["})
    data = released_database(tmp_path / "data", broken)
    assert len(run_grade("password", "wang", "--data", data).stdout.strip()) == 12
    assert run_grade("backup", tmp_path / "saved.zip", "--data", data).returncode == 0

    assert "not a backup" in run_grade("backup", data / "classroom.sqlite", "--data", data).stderr
    refused = run_grade("restore", tmp_path / "saved.zip", "--data", data, "--course", course)
    assert "a classroom here already" in refused.stderr
    assert (data / "course-path").read_text() == str(broken)
    run_grade("restore", tmp_path / "saved.zip", "--data", tmp_path / "new", "--course", course)
    has_every_mark(Site(tmp_path / "new"))


@pytest.mark.parametrize(
    "command", [("backup", "a.zip"), ("password", "wang"), ("restore", __file__)]
)
def test_a_refused_command_leaves_no_folder(tmp_path, command):
    assert run_grade(*command, "--data", "typo", cwd=tmp_path).returncode == 2
    assert list(tmp_path.iterdir()) == []


def test_djangos_own_commands_work_and_the_migrations_match_the_models(tmp_path):
    manage = [sys.executable, Path(__file__).parents[2] / "manage.py"]
    subprocess.run([*manage, "makemigrations", "--check", "--dry-run"], cwd=tmp_path, check=True)
