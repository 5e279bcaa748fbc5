"""An author's mistake names its file and cause, and gives nobody a zero."""

import pytest
from support import HIDDEN, RIGHT, SPEC, answer, make_course, results_of, run_grade, write

CHECK = HIDDEN + "from grader import check\n@check\ndef broken(got):\n    got.nothing\n"
FAULTS = {
    "bad YAML": (dict(spec="title: [\nentry: total"), "exercise.yaml", "bad YAML"),
    "tab": (dict(spec=SPEC.replace("    expect", "\texpect")), "exercise.yaml", "line 7 has a tab"),
    "tab in text": (dict(spec=f"{SPEC}call: |\n  a\n\tb"), "exercise.yaml", "line 10 has a tab"),
    "unsafe YAML": (dict(spec="title: !!python/name:os.system ''"), "exercise.yaml", "bad YAML"),
    "repeated key": (dict(spec=f"{SPEC}entry: other"), "exercise.yaml", "entry appears twice"),
    "unknown key": (dict(spec=f"{SPEC}scorring: x"), "exercise.yaml", "did you mean `scoring`"),
    "unknown argument": (dict(spec=SPEC.replace("{x:", "{y:")), "exercise.yaml", "no parameter y"),
    "no entry": (dict(spec="title: T"), "exercise.yaml", "`entry`"),
    "no cases": (dict(spec="title: T\nentry: total", hidden=None), "exercise.yaml", "no samples"),
    "missing library": (dict(spec=f"{SPEC}requires: [absent]"), "exercise.yaml", "needs absent"),
    "no block": (dict(stub="def total(x): pass", reference=answer(RIGHT)), "stub.py", "no Begin"),
    "reference is wrong": (dict(reference=answer("result = 4")), "reference.py", 'sample "small"'),
    "reference raises": (dict(reference=answer("1 / 0")), "reference.py", "ZeroDivisionError"),
    "reference is not Python": (dict(reference=answer("(")), "reference.py", "line 7"),
    "generator raises": (dict(hidden=HIDDEN.replace("rng.u", "rng.x")), "hidden.py", "line 5"),
    "hidden.py is not Python": (dict(hidden="def ("), "hidden.py", "SyntaxError"),
    "check raises": (dict(hidden=CHECK), "hidden.py", "the check raised on the reference"),
}


@pytest.mark.parametrize("name", FAULTS)
@pytest.mark.parametrize("text", [answer(RIGHT), "not Python ("])
def test_the_fault_is_named_and_there_is_no_score(grade, name, text):
    files, file, cause = FAULTS[name]
    view = grade(text, reveal=True, **files)
    assert (view.verdict, view.score) == ("grader-error", None)
    assert f"{file}: " in view.notes[-1]
    assert cause in view.notes[-1]


@pytest.mark.parametrize("name", ["bad YAML", "check raises"])
def test_the_command_says_so_and_other_levels_still_work(tmp_path, name):
    files, file, cause = FAULTS[name]
    make_course(tmp_path, **files)
    make_course(tmp_path, "demo/other")
    write(tmp_path, {"total.py": answer(RIGHT), "other.py": answer(RIGHT)})
    done = run_grade("total.py", "other.py", "--format", "json", cwd=tmp_path)
    assert done.returncode == 2
    assert {r["exercise"]: r["score"] for r in results_of(done)} == {
        "demo/total": None,
        "demo/other": 100,
    }
    assert file in done.stderr
    assert cause in done.stderr
    assert cause not in done.stdout  # it may quote a hidden value
