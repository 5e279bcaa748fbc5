import json
import subprocess
import sys
import threading

import pytest
from support import RIGHT, SPEC, answer, linux_only, make_course, results_of, run_grade, write


@pytest.fixture
def work(tmp_path):
    for name in ("a", "b"):
        make_course(tmp_path / "course", f"demo/{name}", f"{SPEC}hints: [First., Second.]")
    run_grade("start", "work", "--course", "course", cwd=tmp_path)
    return tmp_path / "work"


def progress(work):
    return [
        level["progress"]
        for level in json.loads(run_grade("list", "--format", "json", cwd=work).stdout)
    ]


def test_list_follows_the_files(work):
    write(work, {"demo/a.py": answer(RIGHT)})
    assert progress(work) == ["begun", "not begun"]
    run_grade("check", "a", cwd=work)
    assert progress(work) == ["samples OK", "not begun"]
    write(work, {"demo/a.py": answer("result = 0")})
    assert progress(work) == ["begun", "not begun"]


def test_hints_come_one_at_a_time_for_the_level_in_hand(work):
    write(work, {"demo/b.py": answer("result = 0")})
    first, second, third = (run_grade("hint", cwd=work).stdout for _ in range(3))
    assert first == "demo/b\nHint 1 of 2: First.\n"
    assert second == third == f"{first}Hint 2 of 2: Second.\n"


def test_reset_keeps_every_backup(work):
    stub = (work / "demo/a.py").read_text()
    for text in ("one", "two"):
        write(work, {"demo/a.py": text})
        run_grade("reset", "a", cwd=work)
    assert (work / "demo/a.py").read_text() == stub
    assert [path.read_text() for path in sorted(work.glob("demo/*.bak"))] == ["one", "two"]


@linux_only
def test_what_is_packed_can_be_graded(work):
    assert run_grade("pack", cwd=work).returncode == 2
    write(work, {"demo/b.py": answer(RIGHT)})
    run_grade("pack", "--student", "2024001 张三", cwd=work)
    done = run_grade("2024001_张三.zip", "--course", "../course", "--format", "json", cwd=work)
    assert [(x["student"], x["exercise"], x["score"]) for x in results_of(done)] == [
        ("2024001", "demo/b", 100)
    ]


def test_pack_names_what_it_leaves_out_and_overwrites_no_work(work):
    write(work, {"demo/b.py": answer(RIGHT), "demo/a (1).py": answer(RIGHT)})
    assert "a (1).py is not packed" in run_grade("pack", cwd=work).stderr
    assert run_grade("pack", "--out", "demo/b.py", cwd=work).returncode == 2
    assert (work / "demo/b.py").read_text() == answer(RIGHT)


@pytest.mark.parametrize("flags", [[], ["--no-sandbox"]])
def test_watch_rechecks_on_save_and_moves_on(work, flags):
    command = [sys.executable, "-m", "grader", "watch", "--lang", "en", *flags]
    pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    with subprocess.Popen(command, cwd=work, **pipes) as watch:
        guard = threading.Timer(60, watch.kill)
        guard.start()

        def until_the_prompt():
            lines = iter(watch.stdout.readline, "")
            return "".join(iter(lambda: (line := next(lines)) * ("q quit" not in line), ""))

        assert "a.py" in until_the_prompt()
        write(work, {"demo/a.py": answer("result = 4")})
        assert "expected 3, got 4" in until_the_prompt()
        print("h", file=watch.stdin, flush=True)
        assert "First." in until_the_prompt()
        write(work, {"demo/a.py": answer(RIGHT)})
        screen = until_the_prompt()
        assert "samples OK" in screen
        assert "passed" not in screen
        assert "b.py" in screen
        print("q", file=watch.stdin, flush=True)
        assert watch.wait() == 0
        guard.cancel()


def test_a_workspace_keeps_its_language(tmp_path):
    run_grade("start", "work", "knn/topK", "--lang", "zh", cwd=tmp_path)
    assert "近邻的个数" in (tmp_path / "work/knn/topK.py").read_text(encoding="utf-8")
    assert "提示 1/" in run_grade("hint", cwd=tmp_path / "work").stdout
    assert "你要找的是不是 knn/topK" in run_grade("show", "knn/topJ", cwd=tmp_path / "work").stderr


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("grade wa", "plain,watch"), ("grade hint demo/b", "plain,demo/b"), ("grade my", "file,my")],
)
def test_shell_completion(work, typed, offered):
    env = {
        "_GRADE_COMPLETE": "bash_complete",
        "COMP_WORDS": typed,
        "COMP_CWORD": str(typed.count(" ")),
    }
    assert run_grade(cwd=work, env=env).stdout.split() == [offered]
    assert "_GRADE_COMPLETE" in run_grade("completion", "bash").stdout
