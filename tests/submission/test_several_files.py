"""A level's given files, and a student's own modules."""

import csv
import zipfile

import pytest
from support import (
    RIGHT,
    SPEC,
    answer,
    linux_only,
    make_course,
    results_of,
    run_grade,
    verdicts,
    write,
    zipped,
)

ADD = "def add(v):\n    return v.sum()\n"
USES_ADD = "from mine import add\n" + answer("result = add(x) * scale")


@pytest.mark.parametrize(
    ("top", "call", "helpers"),
    [
        ("import mine", "mine.add", {"mine.py": ADD}),
        ("from mine import *", "add", {"mine.py": f"# 加法\n{ADD}".encode("gbk")}),
        ("from .mine import add", "add", {"mine.py": ADD}),
        ("from . import mine", "mine.add", {"mine.py": ADD}),
        ("from lib.mine import add", "add", {"lib/mine.py": ADD}),
        ("import lib", "lib.add", {"lib/__init__.py": "from .a.b import add", "lib/a/b.py": ADD}),
        ("import importlib", "importlib.import_module('mine').add", {"mine.py": ADD}),
        (
            "from lib import *",
            "mine.add",
            {"lib/__init__.py": "__all__ = ['mine']", "lib/mine.py": ADD},
        ),
        ("import mine", "mine.add", {"mine.py": f"import total\n{ADD}"}),
        ("from statistics import add", "add", {"statistics.py": ADD}),
        ("from mine import add", "add", {"mine.py": f"{ADD}print(add(input()))\nexit()"}),
        ("from mine import add", "add", {"mine.py": f"{ADD}for _ in range(10**9): pass"}),
        ("from mine import add\nimport broken", "add", {"mine.py": ADD, "broken.py": "def ("}),
        ("from numpy import sum as add", "add", {"numpy/sum.py": "homework"}),
        (
            "import mine",
            "mine.add",
            {"mine.py": "N = []\ndef add(v):\n    N.append(1)\n    return v.sum() * len(N)"},
        ),
    ],
)
def test_own_modules_are_imported_as_python_would(grade, top, call, helpers):
    assert grade(f"{top}\n" + answer(f"result = {call}(x) * scale"), helpers=helpers).score == 100


@pytest.mark.parametrize("text", ["from mine import total", "from mine import *"])
def test_the_graded_function_may_come_from_a_helper(grade, text):
    assert grade(text, helpers={"mine.py": answer(RIGHT)}).score == 100


@pytest.mark.parametrize(
    ("helper", "verdict"),
    [
        ("import math\ndef add(v):\n    return math.fsum(v)", "forbidden"),
        ("from math import fsum as add", "forbidden"),
        ("from other import add", "forbidden"),
        ("import numpy\ndef add(v):\n    return getattr(numpy, 'nan' + 'sum')(v)", "forbidden"),
        (f"import math\n{ADD}def unused():\n    math.fsum([1])\nunused()", "passed"),
    ],
)
def test_forbidden_names_are_caught_in_helpers(grade, helper, verdict):
    helpers = {"mine.py": helper, "other.py": "import math\nadd = math.fsum"}
    view = grade(USES_ADD, helpers=helpers, spec=f"{SPEC}forbid: [math.fsum, np.nansum]")
    assert set(verdicts(view)) == {verdict}


def test_a_given_module_may_use_what_is_forbidden_but_not_pass_it_on(grade):
    course = dict(
        spec=f"{SPEC}forbid: [math.fsum]",
        given={"mine.py": "from math import fsum\ndef add(v):\n    return fsum(v)"},
    )
    assert grade(USES_ADD, **course).score == 100
    assert set(verdicts(grade(USES_ADD.replace("add", "fsum"), **course))) == {"forbidden"}


@pytest.mark.parametrize("owner", ["helpers", "given"])
def test_a_traceback_names_the_module(grade, owner):
    view = grade(USES_ADD, **{owner: {"mine.py": "\ndef add(v):\n    return v[9]"}})
    assert view.cases[0].detail.traceback.endswith("mine.py, line 3, in add\n    return v[9]")


def test_given_files_are_fresh_in_every_case_and_replace_the_students_copy(grade):
    body = "one = int(open('data/one.txt').read())\nopen('data/one.txt', 'w').write('5')\n"
    view = grade(
        "from mine import add\n" + answer(f"{body}result = add(x) * scale * one"),
        given={"mine.py": ADD, "data/one.txt": "1"},
        helpers={"mine.py": "add = None"},
    )
    assert view.score == 100
    assert view.notes == ["The level's own mine.py is used in place of yours."]


def scores(folder, *arguments):
    done = run_grade(*arguments, "--format", "json", cwd=folder)
    return {(x["student"], x["exercise"]): x["score"] for x in results_of(done)}


@linux_only
@pytest.mark.parametrize(
    "layout",
    [
        "{id}/{file}",
        "{id}_张三_{file}",
        "{id}_Li Lei_{file}",
        "zhang_{id}_77_{file}",
        "Li Lei_{id}_assignsubmission_file/{file}",
    ],
)
def test_each_student_gets_their_own_helper(tmp_path, layout):
    own = {"2024001": ADD, "2024002": "def add(v):\n    return 0", "2024003": None}
    files = {layout.format(id=id, file="total.py"): USES_ADD for id in own}
    files |= {layout.format(id=id, file="mine.py"): text for id, text in own.items() if text}
    write(make_course(tmp_path), {"class.zip": zipped(files)})
    for _ in range(2):  # the second time, from the store
        assert list(scores(tmp_path, "class.zip", "--out", "out").values()) == [100, 0, 0]
    rows = csv.DictReader((tmp_path / "out/files.csv").read_text("utf-8-sig").splitlines())
    assert [row["status"] for row in rows if "mine" in row["file"]] == ["helper"] * 2


@linux_only
def test_a_changed_helper_or_given_file_is_graded_again(tmp_path):
    given = "exercises/demo/total/given/one.txt"
    helper = "def add(v):\n    return v.sum() * int(open('one.txt').read())"
    write(make_course(tmp_path), {"in/1/total.py": USES_ADD, "in/1/mine.py": helper, given: "1"})
    for change, score in (({}, 100), ({given: "2"}, 0), ({"in/1/mine.py": ADD}, 100)):
        write(tmp_path, change)
        assert list(scores(tmp_path, "in", "--out", "out").values()) == [score]


@linux_only
@pytest.mark.parametrize(
    "paths", [["in"], ["in/alice.py", "in/bob.py", "in/carol.py", "in/total.py"]]
)
def test_nobody_imports_a_classmates_answer(tmp_path, paths):
    thieves = {
        "in/bob.py": "import alice\n" + answer("result = alice.total(x, scale)"),
        "in/carol.py": "from alice import total",
        "in/total.py": "from alice import total",
    }
    write(make_course(tmp_path), {"in/alice.py": answer(RIGHT)} | thieves)
    found = scores(tmp_path, *paths, "--exercise", "total")
    assert {student: score for (student, _), score in found.items()} == {
        "alice": 100,
        "bob": 0,
        "carol": 0,
        "total": 0,
    }


@linux_only
def test_a_helper_that_defines_a_level_is_not_graded_on_it(tmp_path):
    other = "title: A\nentry: add\nsamples: [{args: {v: !array [1.0]}}]"
    stub = "def add(v):\n    #***Begin***#\n    #***End***#\n"
    make_course(make_course(tmp_path), "demo/add", other, stub, None, ADD)
    write(tmp_path, {"hw/total.py": USES_ADD, "hw/mine.py": ADD})
    assert [level for _, level in scores(tmp_path, "hw")] == ["demo/total"]


@linux_only
@pytest.mark.parametrize(
    "others",
    [
        {"mine.py": ADD, "mine (1).py": "add = 0", "20240901_mine.py": "add = 0"},
        {"lib/mine.py": ADD},
        {"../common/mine.py": ADD, "../copy.py": "deepcopy = 0"},
    ],
)
def test_the_module_that_python_would_import_is_found_among_a_students_files(tmp_path, others):
    text = "from copy import deepcopy\n" + USES_ADD.replace("add(x)", "add(deepcopy(x))")
    write(
        write(
            make_course(tmp_path), {"in/2024001/hw/total.py": text, "in/2024002/total.py": USES_ADD}
        )
        / "in/2024001/hw",
        others,
    )
    assert list(scores(tmp_path, "in").values()) == [100, 0]


@linux_only
def test_an_answer_that_another_imports_keeps_its_marks_and_its_owner(tmp_path):
    other = "title: A\nentry: add\nsamples: [{args: {v: !array [1.0]}}]"
    make_course(
        make_course(tmp_path),
        "demo/add",
        other,
        "def add(v):\n    #***Begin***#\n    #***End***#\n",
        None,
        ADD,
    )
    write(tmp_path, {"hw/step1.py": ADD, "hw/step2.py": USES_ADD.replace("mine", "step1")})
    assert list(scores(tmp_path, "hw").values()) == [100, 100]
    write(tmp_path, {"in/李雷.py": ADD, "in/韩梅.py": USES_ADD.replace("mine", "李雷")})
    assert scores(tmp_path, "in") == {("李雷", "demo/add"): 100, ("韩梅", "demo/total"): 0}


@linux_only
def test_copying_is_found_in_helpers(tmp_path):
    steps = "".join(
        f"    v = [n * {k} / {k} for n in v if abs(n) < 1e{k + 8} or n != {k}]{'[:]' * k}\n"
        for k in range(1, 9)
    )
    files = {f"in/{n}/total.py": USES_ADD for n in range(1, 9)}
    files |= {f"in/{n}/mine.py": ADD for n in range(3, 9)}
    files |= {f"in/{n}/mine.py": f"def add(v):\n{steps}    return sum(v)" for n in (1, 2)}
    run_grade("in", "--out", "out", cwd=write(make_course(tmp_path), files))
    assert "demo/total,1,2," in (tmp_path / "out/similarity.csv").read_text("utf-8-sig")


def test_a_workspace_has_the_given_files_and_packs_the_helpers(tmp_path):
    write(make_course(tmp_path / "course"), {"exercises/demo/total/given/lib/base.py": ADD})
    run_grade("start", "work", "--course", "course", cwd=tmp_path)
    work = write(
        tmp_path / "work", {"demo/total.py": USES_ADD, "demo/mine.py": "from lib.base import add"}
    )
    assert (work / "demo/lib/base.py").read_text() == ADD
    assert "`lib/base.py`" in (work / "demo/total.md").read_text()
    assert run_grade("check", cwd=work).returncode == 0
    run_grade("pack", cwd=work)
    with zipfile.ZipFile(work / "submission.zip") as archive:
        assert archive.namelist() == ["demo/total.py", "demo/mine.py"]
