"""The real server and workers: killed in mid-run, backed up, and spread over machines."""

import os
import signal
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from live_classroom import Site, children_of, needed, new_database
from support import RIGHT, answer, linux_only, make_course, run_grade

from grader.course.course import Course

pytestmark = linux_only
SLOW = answer(f"import time\ntime.sleep(0.1)\n{RIGHT}")


@pytest.fixture
def course(tmp_path):
    return make_course(tmp_path / "course")


def all_are_graded_once(students, reports):
    assert [who.result(report)["score"] for who, report in reports] == [100] * len(reports)
    assert sum(who.attempts_shown("demo/total") for who in students) == len(reports)


def test_nothing_is_lost_when_workers_and_the_server_are_killed(tmp_path, course):
    with Site(tmp_path / "data") as site:
        site.serve("--course", course, "--workers", 1)
        _, *students = site.new_class(10)
        reports = [(who, who.submit("demo/total", SLOW)) for who in students]
        students[0].result(reports[0][1])
        for pid in children_of(site.server.pid):
            os.kill(pid, signal.SIGKILL)
        reports += [(who, who.submit("demo/total", f"{SLOW}# again")) for who in students]
        students[0].result(reports[10][1])
        site.server.kill()
        site.server.wait()
        for path in site.data.glob("queue.sqlite*"):
            path.unlink()  # and the queue forgets everything
        site.serve()  # with no --course: the data folder remembers it
        all_are_graded_once(students, reports)


def test_a_backup_made_while_serving_restores(tmp_path, course):
    with Site(tmp_path / "data") as site:
        site.serve("--course", course)
        _, *students = site.new_class(6)
        reports = [who.submit("demo/total", SLOW) for who in students]
        students[0].result(reports[0])
        assert run_grade("backup", tmp_path / "saved.zip", "--data", site.data).returncode == 0
        refused = run_grade("restore", tmp_path / "saved.zip", "--data", site.data)
        assert "a classroom here already" in refused.stderr
    restored_whole(tmp_path / "saved.zip", Site(tmp_path / "new"), None, reports)


def restored_whole(backup, site, course, reports):
    with site:
        named = ["--course", course] if course else []
        done = run_grade("restore", backup, "--data", site.data, *named, env=site.env)
        assert done.returncode == 0, done.stderr
        site.serve()
        teacher = site.log_in("u0")
        assert [teacher.result(report)["score"] for report in reports] == [100] * len(reports)
        assert teacher.result(teacher.submit("demo/total", SLOW))["score"] == 100


def test_it_refuses_to_start_without_the_jail(tmp_path, installer, installed):
    data = installer.folder / "no-jail"
    data.mkdir()
    data.chmod(0o777)
    env = installer.environment | {"BLOCKGRADE_LANDLOCK_ABI": "0"}
    done = run_grade("serve", "--data", data, "--port", 0, command=[installed], env=env, cwd=data)
    assert done.returncode == 2
    assert "does not run without one" in done.stderr


@pytest.mark.parametrize("queue", ["redis", "postgres"])
def test_two_workers_on_real_servers(tmp_path, course, queue):
    with new_database() as database, new_database() as second:
        env = {"BLOCKGRADE_DATABASE": database}
        if queue == "redis":
            env["BLOCKGRADE_QUEUE"] = needed(os.environ.get("BLOCKGRADE_TEST_REDIS"), "Redis")
        with Site(tmp_path / "data", env) as site:
            site.serve("--course", course, "--workers", 0)
            _, *students = site.new_class(12)
            first, _ = (
                site.start("worker", "--data", tmp_path / name, "--course", course, "--workers", 1)
                for name in ("one", "two")
            )
            reports = [
                (who, who.submit("demo/total", SLOW + x)) for x in ("", "#") for who in students
            ]
            students[5].result(reports[5][1])
            first.kill()
            all_are_graded_once(students, reports)
            run_grade("backup", tmp_path / "saved.zip", "--data", site.data, env=env)
            assert not (site.data / "classroom.sqlite").exists()
        moved = Site(tmp_path / "new", {"BLOCKGRADE_DATABASE": second} if queue == "redis" else {})
        restored_whole(tmp_path / "saved.zip", moved, course, [report for _, report in reports])


def test_behind_a_proxy_cookies_are_secure_and_other_hosts_are_refused(tmp_path):
    with Site(tmp_path / "data", {"BLOCKGRADE_URL": "https://class.example.edu"}) as site:
        site.serve("--workers", 0)
        assert site.invitation.startswith("https://class.example.edu/invitation/")
        replies = []
        for host in ("class.example.edu", "other.example.edu"):
            with closing(HTTPConnection("127.0.0.1", site.port)) as connection:
                connection.request(
                    "GET", "/login", None, {"Host": host, "X-Forwarded-Proto": "https"}
                )
                replies.append(connection.getresponse())
    assert [reply.status for reply in replies] == [200, 400]
    assert "Secure" in replies[0].headers["Set-Cookie"]
    assert replies[0].headers["Strict-Transport-Security"]


def test_a_backup_from_the_first_release_restores(tmp_path, course):
    """The file stays as it is for good: later releases must open it."""
    backup = Path(__file__).with_name("released") / "first-backup.zip"
    restored_whole(backup, Site(tmp_path / "new"), course, ["/class/1/attempt/1/report"])
    with closing(sqlite3.connect(tmp_path / "new" / "classroom.sqlite")) as rows:
        attempt = rows.execute("SELECT score, out_of, digest FROM web_attempt").fetchone()
        mark = rows.execute("SELECT manual_score, manual_out_of FROM web_work").fetchone()
    assert attempt == (100, 100, Course(course).one("total").digest)
    assert mark == (90, 100)
