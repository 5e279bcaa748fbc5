"""Answer keys and known mistakes, kept from one run to the next."""

import pytest
from support import HIDDEN, RIGHT, answer, linux_only, make_course, results_of, run_grade, write

pytestmark = linux_only
COUNTED = HIDDEN.replace("    return", "    open({log!r}, 'a').write('.')\n    return")
WITH_A_GLOBAL = """
from grader import case, check
SUMS = []
@case(repeat=2)
def random_values(rng):
    SUMS.append((x := rng.uniform(1000, 2000, 5)).sum())
    return dict(x=x)
@check
def is_a_sum(got, expected):
    return got == expected and (got == 3 or got in SUMS)
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("BLOCKGRADE_CACHE", str(tmp_path / "cache"))
    make_course(tmp_path, hidden=COUNTED.format(log=str(tmp_path / "log")))

    def graded(body):
        write(tmp_path, {"total.py": answer(body), "log": ""})
        done = run_grade("total.py", "--format", "json", "--no-counterexamples", cwd=tmp_path)
        return results_of(done)[0], len((tmp_path / "log").read_text())

    return graded


def test_a_second_run_draws_no_case_and_says_the_same(tmp_path, run):
    wrong = "# mistake: The scale is ignored.\n" + answer("result = np.sum(x)")
    write(tmp_path, {"solutions/demo/total/wrong/a.py": wrong})
    (first, drawn), (second, drawn_again) = run("result = sum(x)"), run("result = sum(x)")
    assert (drawn, drawn_again) == (2, 0)
    assert first["diagnosis"] == second["diagnosis"] == "The scale is ignored."
    write(tmp_path, {"solutions/demo/total/reference.py": answer("result = x.sum()")})
    result, drawn = run("result = sum(x)")
    assert (result["score"], drawn) == (100, 2)


@pytest.mark.parametrize("fault", ["damaged", "open to others"])
def test_a_cache_that_cannot_be_trusted_is_not_used(tmp_path, run, fault):
    run(RIGHT)
    keys = tmp_path / "cache/keys"
    keys.chmod(0o755) if fault == "open to others" else next(keys.iterdir()).write_text("x")
    result, drawn = run(RIGHT)
    assert (result["score"], drawn) == (100, 2)


def test_a_check_may_rely_on_what_its_generator_left_behind(tmp_path, run):
    make_course(tmp_path, hidden=WITH_A_GLOBAL)
    assert [run(RIGHT)[0]["score"] for _ in range(2)] == [100, 100]


def test_no_jail_can_read_it(tmp_path, run):
    run(RIGHT)
    kept = next((tmp_path / "cache/keys").iterdir())
    result, _ = run(f"open({str(kept)!r}, 'rb')\n{RIGHT}")
    assert "PermissionError" in result["cases"][0]["message"]
