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


@pytest.mark.parametrize("fault", ["cut short", "one byte changed", "open to others"])
def test_a_cache_that_cannot_be_trusted_is_not_used(tmp_path, run, fault):
    run(RIGHT)
    keys = tmp_path / "cache/keys"
    data = (entry := next(keys.iterdir())).read_bytes()
    if fault == "open to others":
        keys.chmod(0o755)
    else:
        entry.write_bytes(data[:99] if fault == "cut short" else data.replace(b"small", b"smell"))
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


def reading(path):
    return f"N = int((Path(__file__).parent / {path!r}).read_text())"


@pytest.mark.parametrize(
    ("source", "file"),
    [
        (reading("n.md"), "exercises/demo/total/n.md"),
        (reading("data/linked/n.txt"), "store/n.txt"),
        (reading("../other/given/n.txt"), "exercises/demo/other/given/n.txt"),
        (reading("../../../solutions/demo/total/n.txt"), "solutions/demo/total/n.txt"),
        ("N = int(open(f'{Path(__file__).parents[3]}/data/{1}.txt').read())", "data/1.txt"),
        ("from ..other.sizes import N", "exercises/demo/other/sizes.py"),
        ("from ..other import sizes\nN = sizes.N", "exercises/demo/other/sizes.py"),
    ],
)
def test_an_edit_to_what_a_level_reads_is_noticed_wherever_it_is(tmp_path, run, source, file):
    hidden = f"from pathlib import Path\n{source}\n" + HIDDEN.replace("x=", "x=N + ")
    make_course(tmp_path, hidden=hidden)
    make_course(tmp_path, "demo/other")
    (tmp_path / "exercises/demo/total/data").mkdir()
    (tmp_path / "exercises/demo/total/data/linked").symlink_to(tmp_path / "store")
    body = f"{RIGHT}\nresult *= bool(result < 1e6)"
    write(tmp_path, {f"class/202400{n}_total.py": answer(body) for n in range(2)})
    for value, status in ((1, 0), (10**7, 1)):
        write(tmp_path, {file: f"N = {value}" if file.endswith(".py") else str(value)})
        done = run_grade("class", "--out", "out", "--exercise", "total", cwd=tmp_path)
        assert done.returncode == status, done.stderr


def test_a_key_is_not_kept_if_the_level_was_edited_while_it_was_made(tmp_path, run):
    touch = f"import os\nos.utime({str(tmp_path / 'solutions/demo/total/reference.py')!r})\n"
    make_course(tmp_path, hidden=touch + COUNTED.format(log=str(tmp_path / "log")))
    assert [run(RIGHT)[1] for _ in range(2)] == [2, 2]
