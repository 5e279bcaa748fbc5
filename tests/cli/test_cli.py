import json
import sys

import pytest
from support import (
    GRADE,
    HIDDEN,
    RIGHT,
    ROOT,
    STUB,
    answer,
    linux_only,
    make_course,
    results_of,
    run_grade,
    write,
)

pytestmark = linux_only
NO_JAIL = {"BLOCKGRADE_LANDLOCK_ABI": "0"}


@pytest.fixture
def course(tmp_path):
    return make_course(tmp_path / "course")


def test_the_json_has_its_promised_shape(course):
    write(course, {"2024001.py": answer("result = 3") + "exit()"})
    done = run_grade("--format", "json", "2024001.py", cwd=course)
    assert json.loads(done.stdout)["schema"] == 1
    (result,) = results_of(done)
    promised = {
        "student": "2024001",
        "exercise": "demo/total",
        "verdict": "failed",
        "score": 0.0,
        "max_score": 100.0,
        "notes": ["The statement in line 10 failed, and was left out: SystemExit: None"],
    }
    assert promised.items() <= result.items()
    assert {"name": "random values 1", "hidden": True, "verdict": "wrong"}.items() <= result[
        "cases"
    ][1].items()
    assert all(
        result[key] for key in ("submission_hash", "exercise_hash", "sandbox", "python", "numpy")
    )
    assert str(course) in done.stderr


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["right.py"], 0),
        (["run", "right.py", "--no-sandbox"], 0),
        (["right.py", "stub.py"], 1),
        (["absent.py"], 2),
        (["right.py", "--exercise", "totl"], 2),
        (["list"], 0),
        (["show", "total"], 0),
        (["verify"], 0),
    ],
)
def test_exit_statuses(course, arguments, status):
    write(course, {"right.py": answer(RIGHT), "stub.py": STUB})
    assert run_grade(*arguments, command=GRADE, cwd=course).returncode == status


@pytest.mark.parametrize("options", [[], ["--exercise", "total"]])
def test_a_file_over_the_limit_is_invalid(course, options):
    write(course, {"big.py": answer(RIGHT) + "#" * 2_000_000})
    (result,) = results_of(run_grade("big.py", "--format", "json", *options, cwd=course))
    assert result["verdict"] == "invalid"
    assert "too large" in result["notes"][0]


def test_chinese_works_in_any_locale(tmp_path):
    wrong = ROOT / "solutions/knn/topK/wrong/indices.py"
    env = {"LC_ALL": "C", "PYTHONIOENCODING": "cp1252", "LANGUAGE": "zh_CN"}
    assert "未通过" in run_grade(wrong, env=env, cwd=tmp_path).stdout


def test_list_as_json(course):
    done = run_grade("list", "--format", "json", "--course", course)
    assert [level["id"] for level in json.loads(done.stdout)] == ["demo/total"]


def test_a_workspace_has_nothing_hidden_keeps_work_and_needs_no_course(course, tmp_path):
    write(course, {"exercises/course.yaml": "seed: 987654321"})
    work = tmp_path / "work"
    run_grade("start", work, "--course", course)
    everything = b"".join(path.read_bytes() for path in work.rglob("*") if path.is_file())
    assert not any(x.encode() in everything for x in ("987654321", "random_values", RIGHT))
    assert "# exercise: demo/total" in (work / "demo/total.py").read_text()

    write(work, {"demo/total.py": answer("result = 3")})
    run_grade("start", work, "--course", course)
    course.rename(tmp_path / "gone")
    for env in ({}, NO_JAIL):
        done = run_grade("check", cwd=work / "demo", env=env)
        assert done.returncode == 0
        assert "passed" not in done.stdout
        assert "Only the samples were run" in done.stdout
    assert results_of(run_grade("check", "--format", "json", cwd=work))[0]["score"] is None


def test_a_workspace_does_not_fail_what_only_a_hidden_check_could_accept(tmp_path):
    check = "from grader import check\n@check\ndef sign(got):\n    return abs(got) >= 3"
    make_course(tmp_path / "course", hidden=HIDDEN + check)
    run_grade("start", tmp_path / "work", "--course", tmp_path / "course")
    write(tmp_path, {"work/demo/total.py": answer("result = -3")})
    done = run_grade("check", tmp_path / "work")
    assert done.returncode == 0
    assert "only your teacher's grader can tell" in done.stdout


def test_verify_and_the_pytest_plugin_catch_broken_promises(course):
    answers = {
        "accepted/fine.py": answer("result = sum(x) * scale"),
        "accepted/not_fine.py": answer("result = 3"),
        "wrong/fine.py": answer("result = 3"),
        "wrong/passes.py": answer(RIGHT),
        "wrong/over_its_cap.py": "# max-score: 50\n" + answer(f"{RIGHT} + (scale == 1)"),
        "wrong/under_its_floor.py": "# min-score: 50\n" + answer("result = 3"),
    }
    write(course / "solutions/demo/total", answers)
    verified = run_grade("verify", cwd=course)
    tested = run_grade("exercises/", command=[sys.executable, "-m", "pytest"], cwd=course)
    assert (verified.returncode, tested.returncode) == (1, 1)
    assert "4 failed, 4 passed" in tested.stdout
    for output in (verified.stdout, tested.stdout):
        assert "not_fine.py: should be passed" in output
        assert "passes.py: passes every case" in output
        assert "over_its_cap.py: scores 90" in output
        assert "under_its_floor.py: scores 0, under its min-score of 50" in output
