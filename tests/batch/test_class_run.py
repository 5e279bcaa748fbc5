"""A class through the command, from the archive to the results folder."""

import csv
import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest
from support import (
    HIDDEN,
    RIGHT,
    STUB,
    answer,
    linux_only,
    make_course,
    results_of,
    run_grade,
    write,
    zipped,
)

from grader.batch.workers import in_processes

pytestmark = linux_only
GOOD, BAD = answer(RIGHT), answer("result = 3")
CLASS = {
    "001_张三/total.py": BAD,
    "001_张三/total (1).py": GOOD,
    "002_张三/total.py": GOOD,
    "002_张三/total (1).py": BAD,
    "002_张三/total (2).py": STUB,
    "003_=cmd()/a.py": GOOD,
    "003_=cmd()/b.py": BAD,
    "004_王五/作业.rar": "x",
    "lilei_LATE_555_9_total.py": answer(f"print('<b>')\n{RIGHT}"),
}


@pytest.fixture
def room(tmp_path):
    make_course(tmp_path)
    roster = "学号,姓名\n001,张三\n002,张三\n003,=cmd()\n004,王五\n005,赵六".encode("gbk")
    return write(tmp_path, {"class.zip": zipped(CLASS), "roster.csv": roster})


def graded(room, *options):
    done = run_grade("class.zip", "--out", "out", "--roster", "roster.csv", *options, cwd=room)
    return done, {row["student"]: row for row in rows_of(room / "out/gradebook.csv")}


def rows_of(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


@pytest.mark.parametrize("jobs", [1, 2])
def test_everyone_and_everything_is_accounted_for(room, jobs):
    done, book = graded(room, "--jobs", jobs, "--exercise", "demo")
    assert done.returncode == 1
    assert {id: (row["demo/total"], row["late"], row["remarks"]) for id, row in book.items()} == {
        "001": ("100", "", ""),
        "002": ("0", "", ""),
        "003": ("100", "", ""),
        "004": ("0", "", "No file could be graded."),
        "005": ("0", "", "Handed in nothing."),
        "555": ("100", "late", "Not on the roster."),
    }
    assert book["003"]["name"] == "'=cmd()"
    statuses = {
        row["file"].removeprefix("class.zip/"): row["status"]
        for row in rows_of(room / "out/files.csv")
    }
    assert statuses.keys() == CLASS.keys()
    assert [name for name, status in statuses.items() if status == "graded"] == [
        "001_张三/total (1).py",
        "002_张三/total (1).py",
        "003_=cmd()/a.py",
        "lilei_LATE_555_9_total.py",
    ]
    assert sorted(path.stem for path in (room / "out/reports").iterdir()) == sorted(book)


def test_only_a_later_answer_replaces_an_answer(room):
    files = {
        "x_104_11_total.py": GOOD,
        "x_104_12_test_total.py": "from total import total\nprint(total([1]))",
        "x_104_13_total_output.txt": "# 3",
    }
    write(room, {"canvas.zip": zipped(files)})
    copies = {
        "7-赵六.zip": zipped({"total (3).py": BAD}),
        "7-赵六(1).zip": zipped({"total.py": GOOD}),
    }
    write(room, {"copies.zip": zipped(copies)})
    done = run_grade("canvas.zip", "copies.zip", "--format", "json", cwd=room)
    assert [(each["student"], each["score"]) for each in results_of(done)] == [
        ("104", 100),
        ("7", 100),
    ]


def test_a_level_that_does_not_count_lowers_nobodys_share(room):
    make_course(room, "demo/other")
    sheet = "Student,ID,Total (1)\nPoints Possible,,10\nA,001,\nB,002,EX\n"
    write(room, {"canvas.csv": sheet, "out/overrides.csv": "001,other,50,good, really"})
    assert "say with --exercise" in graded(room, "--fill", "canvas.csv")[0].stderr
    assert "good, really" in (room / "out/reports/001.html").read_text()
    graded(room, "--fill", "canvas.csv", "--exercise", "total")
    assert (room / "out/filled-canvas.csv").read_text() == sheet.replace("001,", "001,10.00")


def test_a_report_is_safe_to_send_even_from_a_revealing_run(room):
    graded(room, "--reveal")
    cases = json.loads((room / "out/results.json").read_text())["results"][1]["cases"]
    hidden_value = cases[1]["detail"]["expected"]
    report = (room / "out/reports/002.html").read_text()
    assert hidden_value not in report
    assert "001_" not in report
    assert "<b>" not in (room / "out/reports/555.html").read_text()
    assert "are public" not in (room / "out/index.html").read_text()


def test_the_class_page_says_when_references_are_public(tmp_path):
    write(tmp_path, {"in/1_topK.py": "def topK(i, k, x, y): return 1"})
    run_grade("in", "--out", "out", cwd=tmp_path)
    assert (
        "are public, so a right answer may be a copy: knn/topK"
        in (tmp_path / "out/index.html").read_text()
    )


def test_a_rerun_grades_only_what_changed(room):
    def graded_now():
        return int(
            graded(room, "--jobs", 1)[0].stdout.partition("graded now: ")[2].partition(".")[0]
        )

    assert graded_now() == 4  # distinct files
    assert graded_now() == 0
    write(room, {"class.zip": zipped(CLASS | {"003_=cmd()/b.py": answer("result = 5")})})
    assert graded_now() == 1
    write(room, {"exercises/course.yaml": "seed: 1"})
    assert graded_now() == 5
    write(room, {"exercises/demo/total/hidden.py": HIDDEN + "# edited"})
    assert graded_now() == 5


def test_a_failed_run_overwrites_no_score(room):
    graded(room)
    write(room, {"exercises/demo/total/hidden.py": "oops"})
    done, book = graded(room)
    assert done.returncode == 2
    assert (book["001"]["total"], book["001"]["remarks"]) == (
        "100",
        "demo/total: the grader failed.",
    )


def test_overrides_survive_reruns_and_fill_the_sheet(room):
    graded(room)
    corrections = "student,level,score,comment\n2,total,55.5,面批\n004,demo/total,80,\n".encode(
        "gbk"
    )
    sheet = "Student,ID,Total (1)\nPoints Possible,,10\nA,002,\nB,005,7\n"
    write(room, {"out/overrides.csv": corrections, "canvas.csv": sheet})
    for _ in range(2):
        book = graded(room, "--fill", "canvas.csv")[1]
        assert (book["002"]["total"], book["004"]["total"]) == ("55.5", "80")
    assert (room / "out/overrides.csv").read_bytes() == corrections
    assert "面批" in (room / "out/reports/002.html").read_text()
    assert (room / "out/filled-canvas.csv").read_text() == sheet.replace("002,", "002,5.55")
    write(room, {"out/overrides.csv": "student,level,score,comment\n002,total,101,"})
    assert "row 2: the score must be" in graded(room)[0].stderr


def test_a_missing_level_is_unattempted_when_it_was_asked_for(room):
    make_course(room, "demo/other")
    write(room, {"in/1_total.py": GOOD, "in/2_total.py": GOOD, "in/2_other.py": GOOD})
    done = run_grade("in", "--exercise", "other,total", "--format", "json", cwd=room)
    verdicts = [(x["student"], x["exercise"], x["verdict"]) for x in results_of(done)]
    assert verdicts[:2] == [("1", "demo/other", "unattempted"), ("1", "demo/total", "passed")]
    assert [verdict for _, _, verdict in verdicts[2:]] == ["passed", "passed"]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_resumes(room, ending):
    slow = {
        f"in/{n}_total.py": answer(f"import time\ntime.sleep(0.03)\n{RIGHT} + 0 * {n}")
        for n in range(40)
    }
    write(room, slow)
    arguments = ["in", "--out", "out", "--jobs", "2"]
    with subprocess.Popen(
        [sys.executable, "-m", "grader", *arguments],
        cwd=room,
        # A test run in the background ignores Ctrl-C, and would pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        deadline = time.monotonic() + 60
        while len(list(room.glob("out/reports/*.html"))) < 12 and time.monotonic() < deadline:
            time.sleep(0.01)
        run.send_signal(ending)
    assert run.returncode in (130, -signal.SIGKILL)
    assert not (room / "out/gradebook.csv").exists()
    done = run_grade(*arguments, cwd=room)
    assert "40 of 40 passed" in done.stdout
    assert 0 < int(done.stdout.partition("graded now: ")[2].partition(".")[0]) < 40


def test_an_override_never_passes_to_another_holder_of_the_id(room):
    def run(row):
        write(room, {"out/overrides.csv": f"student,level,score,comment\n{row}"})
        return run_grade("in", "--out", "out", cwd=room)

    write(room, {"in/2024001_张三.py": GOOD, "in/2024001_李四.py": BAD})
    assert "two students used the id" in run("2024001,total,60,").stderr
    run("2024001 李四,total,60,\n2024001 张三,total,70,")
    assert [row["total"] for row in rows_of(room / "out/gradebook.csv")] == ["70", "60"]


def test_only_our_own_stale_reports_are_deleted(room):
    write(room, {"in/2024001.py": GOOD, "in/2024002.py": GOOD, "in/2024003.rar": "x"})
    write(room, {"out/overrides.csv": "student,level,score,comment\n2024003,total,,Send a zip"})
    run_grade("in", "--out", "out", cwd=room)
    reports = room / "out/reports"
    assert "Send a zip" in (reports / "2024003.html").read_text("utf-8")
    (reports / "kept.html").write_bytes((reports / "2024002.html").read_bytes())
    (room / "in/2024002.py").unlink()
    run_grade("in", "--out", "out", "--replace", cwd=room)
    assert sorted(x.stem for x in reports.iterdir()) == ["2024001", "2024003", "kept"]


def fragile_work():
    return lambda task: os._exit(1) if 13 in task else task


def test_what_kills_a_worker_is_lost_alone():
    tasks = [list(range(n, n + 4)) for n in range(0, 40, 4)]
    done = in_processes(fragile_work, tasks, 2, lambda task: [[n] for n in task], lambda task: [-1])
    assert sorted(n for task in done for n in task) == [-1, *range(13), *range(14, 40)]


CHANGES = {
    "a file": {"in/2024002_total.py": answer("result = 4")},
    "a new file": {"in/2024003_total.py": GOOD},
    "an override": {"out/overrides.csv": "2024002,total,50"},
    "the reference": {"solutions/demo/total/reference.py": BAD},
    "an accepted answer": {"solutions/demo/total/accepted/new.py": GOOD},
    "a result": {"out/gradebook.csv": ""},
}


def test_a_rerun_reads_overrides_that_are_a_link(tmp_path):
    write(make_course(tmp_path), {"in/2024001_total.py": GOOD, "in/2024002_total.py": BAD})
    (tmp_path / "out").mkdir()
    (tmp_path / "out/overrides.csv").symlink_to(tmp_path / "marks.csv")
    for score in (55, 77):
        write(tmp_path, {"marks.csv": f"2024002,total,{score}"})
        run_grade("in", "--out", "out", "--jobs", 1, cwd=tmp_path)
        assert f",{score},{score}," in (tmp_path / "out/gradebook.csv").read_text()


@pytest.mark.parametrize("change", CHANGES)
def test_an_unchanged_rerun_writes_nothing_and_misses_no_change(tmp_path, change):
    def run():
        done = run_grade("in", "--out", "out", "--jobs", 1, cwd=tmp_path)
        said = re.sub(r"graded now: \d+", "", done.stdout), done.stderr, done.returncode
        return said, (tmp_path / "out/gradebook.csv").stat().st_mtime_ns

    files = {"2024001_total.py": GOOD, "2024002_total.py": BAD, "2024002_b.py": "x = 1"}
    write(make_course(tmp_path) / "in", files)
    first = run()
    assert run() == first
    write(tmp_path, CHANGES[change])
    before = (tmp_path / "out/gradebook.csv").stat().st_mtime_ns
    assert run()[1] != before
