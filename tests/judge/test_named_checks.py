"""A spec's `check`, from the YAML to the score, the views and the workspace."""

import msgspec
import pytest
from support import answer, make_course, results_of, run_grade, verdicts, write

from grader.course.spec import Spec
from grader.judge import scoring
from grader.judge.result import CaseResult
from grader.text import Text

SPEC = "title: T\nentry: total\nsamples: [{args: {x: !array [1.0, -2.0]}}]\n"
SIGNS = dict(spec=f"{SPEC}check: up-to-sign\n", reference=answer("result = 2 * x"))
PREDICTING = dict(
    spec=f"{SPEC}check: {{name: accuracy, at_least: 0.9, partial_from: 0.5}}\n",
    reference=answer("result = x > 0"),
    # The reference gets 9 of these right, and an answer with the threshold 3 gets 6.
    hidden="""\
import numpy as np
from grader import Inputs, case

@case
def held_out():
    x = np.arange(-4.0, 6)
    return Inputs(dict(x=x), secret=dict(truth=x >= 0))
""",
)
PARTLY = answer("result = x > (3 if len(x) > 2 else 0)")


def with_cases(decorator, more=""):
    return (
        f"from grader import *\n{more}\n{decorator}\n"
        "def values(rng):\n    return dict(x=rng.uniform(1, 2, 3))\n"
    )


def test_the_named_check_judges_every_case_within_the_tolerance(grade):
    text = answer("result = -2 * x + 0.01")
    assert verdicts(grade(text, **SIGNS)) == ["wrong"] * 3
    loose = SIGNS | dict(spec=SIGNS["spec"] + "tolerance: {absolute: 0.1}")
    assert grade(text, **loose).score == 100


def test_each_draw_is_judged_alone(grade):
    text = answer("result = 2 * x * np.random.choice([1, -1])")
    assert grade(text, **SIGNS | dict(spec=SIGNS["spec"] + "draws: 20")).score == 100


@pytest.mark.parametrize(
    "hidden",
    [
        with_cases("@case(check=up_to_scale)"),
        with_cases("@case(check=up_to_scale(axis='all'))"),
        with_cases("@case", "@check\ndef own(got, expected):\n    up_to_scale(got, expected)"),
    ],
)
def test_a_check_in_hidden_py_comes_first_and_has_the_levels_tolerance(grade, hidden):
    spec = SIGNS["spec"] + "tolerance: {absolute: 0.1}"
    view = grade(answer("result = 7 * x + 0.1"), **SIGNS | dict(spec=spec, hidden=hidden))
    assert verdicts(view) == ["wrong", "passed"]


def test_partial_credit_is_measured_on_the_truth_and_tells_only_its_score(grade):
    view = grade(PARTLY, **PREDICTING)
    assert (view.verdict, view.score) == ("failed", 25)
    hidden = view.cases[-1]
    assert (hidden.verdict, hidden.score, hidden.detail) == ("wrong", 25, None)
    assert hidden.message == "partly right: it earns 25 of 100 points"
    assert "6 of your 10" in grade(PARTLY, reveal=True, **PREDICTING).cases[-1].message


def test_all_or_nothing_gives_and_shows_no_partial_credit(grade):
    view = grade(PARTLY, **PREDICTING | dict(spec=PREDICTING["spec"] + "scoring: all-or-nothing"))
    assert (view.score, view.cases[-1].score) == (0, 0)
    assert view.cases[-1].message == "the result has wrong values"


def test_a_part_is_measured_on_the_truth(grade):
    files = PREDICTING | dict(
        spec=f"{SPEC}check: {{parts: [{{name: accuracy, at_least: 0.9}}, exact]}}",
        reference=answer("result = x > 0, len(x)"),
    )
    # It differs from the reference in two places, but from the truth only in one.
    assert grade(answer("result = x >= -1, len(x)"), **files).score == 100


def test_a_share_is_stored_and_never_rounds_up_to_full_marks():
    case = CaseResult(Text("a"), True, "wrong", points=100, share=0.999999)
    stored = msgspec.json.decode(msgspec.json.encode(case), type=CaseResult)
    assert scoring.score(Spec("T"), [stored]) == 99.99
    assert scoring.points_for(0.9999, 10) == 9.99
    old = b'{"title": {"en": "a"}, "hidden": true, "verdict": "wrong", "points": 5}'
    assert msgspec.json.decode(old, type=CaseResult).earned == 0


@pytest.mark.parametrize(
    ("check", "words"),
    [
        ("up_to_sign", "did you mean `up-to-sign`"),
        ("accuracy", "needs the option `at_least`"),
        ("{name: accuracy, at_least: 90}", "at_least"),
        ("{name: r2, at_least: 0.5, partial_from: 0.6}", "less than `at_least`"),
        ("{name: any-order, axis: rows}", "no option `axis`"),
        ("{name: up-to-sign, axis: cols}", "cols"),
        ("{axis: rows}", "needs `name` or `parts`"),
        ("{parts: [exact, exact, exact]}", "lists 3 checks, for 2 parts"),
    ],
)
def test_a_faulty_check_is_the_authors_error(grade, check, words):
    view = grade(PARTLY, reveal=True, **SIGNS | dict(spec=f"{SPEC}check: {check}"))
    assert (view.verdict, view.score) == ("grader-error", None)
    assert "exercise.yaml: " in view.notes[-1]
    assert words in view.notes[-1]


def test_a_level_has_only_one_public_check(tmp_path):
    own = "from grader import check\n@check\ndef own(got):\n    return True\n"
    write(make_course(tmp_path, **SIGNS), {"exercises/demo/total/check.py": own})
    assert "check.py has one too" in run_grade("verify", cwd=tmp_path).stdout


def test_a_workspace_judges_by_the_named_check(tmp_path):
    course = make_course(tmp_path / "course", **SIGNS)
    assert run_grade("start", tmp_path / "work", "--course", course).returncode == 0
    for body, verdict in (("result = -2 * x", "passed"), ("result = 2 * abs(x)", "wrong")):
        write(tmp_path, {"work/demo/total.py": answer(body)})
        (result,) = results_of(run_grade("check", "--format", "json", cwd=tmp_path / "work"))
        assert [case["verdict"] for case in result["cases"]] == [verdict]
