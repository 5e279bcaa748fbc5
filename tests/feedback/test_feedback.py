"""Diagnoses, counterexamples and pictures."""

import json
import re

import pytest
from support import (
    HIDDEN,
    RIGHT,
    ROOT,
    SPEC,
    answer,
    linux_only,
    make_course,
    results_of,
    run_grade,
    write,
)

from grader.course.cases import hidden_cases
from grader.course.course import Course
from grader.feedback.canvas import Picture
from grader.feedback.explain import Explainer
from grader.judge.grader import Grader
from grader.report.formats import render
from grader.report.view import view_of
from grader.submission.files import Submission
from grader.text import Text

LONG = """
from grader import case, valid

@valid
def not_empty(x):
    return len(x) >= 2

@case(repeat=2)
def long_ones(rng):
    return dict(x=rng.uniform(-9, 9, 40), scale=int(rng.integers(2, 9)))
"""


@pytest.fixture
def taught(sandbox, tmp_path):
    def graded(text, files=None, **course_files):
        course = Course(write(make_course(tmp_path, **course_files), files or {}))
        submission = Submission("total.py", text.encode())
        explainer = Explainer(Grader(course, sandbox), experiments=True, pictures=True)
        return view_of(explainer.grade_and_explain(course.one("total"), submission), "en")

    return graded


def wrong(name, body):
    return {f"solutions/demo/total/wrong/{name}.py": f"# mistake: It is {name}.\n{answer(body)}"}


KNOWN = wrong("unscaled", "result = x.sum()") | wrong("broken", "result = x[99]")


@pytest.mark.parametrize(
    ("body", "diagnosis"),
    [
        ("result = 0\nfor value in x:\n    result += value", "It is unscaled."),
        ("result = x.sum() + (scale > 1)", None),
        ("result = [][0]", None),  # the same exception everywhere is no evidence
        (RIGHT, None),
    ],
)
def test_a_known_mistake_is_named_only_on_strong_evidence(taught, body, diagnosis):
    told = taught(answer(body), KNOWN).diagnosis or ""
    assert (told if told.startswith("It is") else None) == diagnosis


def test_two_mistakes_that_behave_alike_name_neither(taught):
    twins = KNOWN | wrong("the same", "result = sum(x)")
    assert taught(answer("result = x.sum()"), twins).diagnosis == "`total` never uses `scale`."


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("result = result.T", "transposed"),
        ("result = result[::-1]", "in reverse order"),
        ("result = result[:, ::-1]", "right columns"),
        ("result = result[None]", "extra axis"),
        ("result = result * 2.5", "constant factor, 2.5"),
        ("print(result)\nreturn", "does not return it"),
        ("print(result)\ndel result", "does not return it"),
    ],
)
def test_slips_need_no_authoring(taught, ending, words):
    right = "result = np.outer(x, [1, 2, 4])"
    course = dict(spec=SPEC.replace("    expect: 3\n", ""), reference=answer(right))
    assert words in taught(answer(f"{right}\n{ending}"), **course).diagnosis


def test_a_factor_seen_only_in_hidden_cases_is_not_spelt_out(taught):
    hidden = HIDDEN.replace("repeat=2", "repeat=4")
    view = taught(answer(f"{RIGHT} * 7.25"), spec="title: T\nentry: total", hidden=hidden)
    assert view.diagnosis == "Your results are the right ones times a constant factor."


def test_a_counterexample_is_small_valid_repeatable_and_runs(taught, capsys):
    text = answer("result = np.abs(x).sum() * scale")
    found = taught(text, hidden=LONG).counterexample
    assert found == taught(text, hidden=LONG).counterexample
    assert found.rows == 2
    exec(f"{text}\n{found.snippet}", {})
    assert float(capsys.readouterr().out) == pytest.approx(float(found.actual))
    assert found.actual != found.expected


def test_with_no_rule_for_valid_inputs_a_draw_is_shown_whole(taught):
    assert taught(answer("result = x.sum()")).counterexample.rows == 5


def test_the_searching_child_has_seen_no_hidden_input(taught, tmp_path):
    spy = "np.seen = [*getattr(np, 'seen', []), x[0]]\nprint(*np.seen)\nresult = 3"
    view = taught(answer(spy))
    shown = json.dumps(json.loads(render("json", [view], "en")))
    assert view.counterexample.printed
    for case in hidden_cases(Course(tmp_path).one("total")):
        assert f"{case.args['x'][0]:.6f}"[:-1] not in shown


@pytest.mark.parametrize(
    "inputs", ["[5.0, 6.0]", "[5.0, float(rng.integers(2))]"], ids=["fixed", "few"]
)
def test_a_hidden_input_is_never_the_counterexample(taught, inputs):
    hidden = (
        f"from grader import case\n@case(repeat=20)\ndef some(rng):\n    return dict(x={inputs})"
    )
    view = taught(answer("result = 3"), hidden=hidden)
    assert (view.verdict, view.counterexample) == ("failed", None)


def test_there_is_none_while_a_sample_fails_or_in_an_exam(taught):
    assert taught(answer("result = 4")).counterexample is None
    exam = {"exercises/course.yaml": "counterexamples: false"}
    assert taught(answer("result = 3"), exam).counterexample is None


PLOT = """
from grader import plot

@plot(lambda rng: dict(x=[1.0, 7.0], scale=5), "The <sum>")
def draw(picture, got):
    picture.dots([[0, 0], [1, got]])
"""


@pytest.mark.parametrize(
    ("on_its_input", "drawn"),
    [
        ("pass", True),
        ("return '<script>'", False),
        ("return np.nan", False),
        ("import os; os._exit(0)", False),
    ],
)
def test_a_picture_changes_no_grade(taught, on_its_input, drawn):
    view = taught(
        answer(f"if scale == 5: {on_its_input}\n{RIGHT}"), {"exercises/demo/total/plot.py": PLOT}
    )
    page = render("html", [view], "en")
    assert view.score == 100
    assert ("<svg" in page, "The &lt;sum&gt;" in page) == (drawn, drawn)


@linux_only
def test_a_failure_of_feedback_reaches_the_instructor_and_costs_no_marks(tmp_path):
    files = {"exercises/demo/total/plot.py": PLOT.replace("dots", "dost"), "a.py": answer(RIGHT)}
    done = run_grade("a.py", "--format", "html", cwd=write(make_course(tmp_path), files))
    assert done.returncode == 0
    assert "plot.py: line 6: AttributeError" in done.stderr
    assert "dost" not in done.stdout


@linux_only
def test_one_file_gets_a_counterexample_and_a_class_gets_mistakes_counted(tmp_path):
    manhattan = (ROOT / "solutions/knn/topK/wrong/manhattan.py").read_bytes()
    write(tmp_path, {"in/1_topK.py": manhattan, "in/2_topK.py": manhattan})
    (alone,) = results_of(run_grade("in/1_topK.py", "--format", "json", cwd=tmp_path))
    assert "Manhattan" in alone["diagnosis"]
    assert {"input", "expected", "actual", "snippet"} <= alone["counterexample"].keys()
    for flags in ([], ["--counterexamples"]):
        done = run_grade("in", "--out", "out", "--format", "json", *flags, cwd=tmp_path)
        assert [bool(each["counterexample"]) for each in results_of(done)] == [bool(flags)] * 2
    row = (tmp_path / "out/index.html").read_text().partition("Manhattan")[2].partition("</tr>")[0]
    assert "2/2" in row


def test_a_run_of_shaded_cells_is_one_rectangle():
    picture = Picture()
    picture.regions([(x, y) for y in range(2) for x in range(4)], [0, 0, 1, 0, 1, 1, 1, 1])
    widths = [
        [round(float(width) / (532 / 3)) for width in re.findall(r"h([\d.]+)v", mark.path)]
        for mark in picture.finished(Text()).marks
    ]
    assert widths == [[2, 1], [1, 4]]
