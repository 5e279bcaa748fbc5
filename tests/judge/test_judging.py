"""Scores, checks, several calls, and rules."""

import pytest
from support import BEGIN, END, HIDDEN, RIGHT, SPEC, answer

WEIGHTED = (
    HIDDEN
    + "import numpy as np\n"
    + "@case(weight=6)\ndef heavy(rng):\n    return dict(x=np.ones(3), scale=3)"
)


@pytest.mark.parametrize(
    ("fails_when", "scoring", "score"),
    [
        ("scale == 3", "weighted", 25),
        ("scale == 2", "weighted", 75),
        ("scale == 1", "weighted", 90),
        ("scale == 2", "all-or-nothing", 0),
    ],
)
def test_scores(grade, fails_when, scoring, score):
    view = grade(
        answer(f"{RIGHT} + ({fails_when})"), hidden=WEIGHTED, spec=f"{SPEC}scoring: {scoring}"
    )
    assert (view.verdict, view.score) == ("failed", score)


def test_samples_carry_the_points_when_there_is_nothing_else(grade):
    assert grade(answer(RIGHT), hidden=None).score == 100
    assert grade(answer("result = 1"), hidden=None).score == 0


def test_a_check_decides_and_its_own_error_is_the_students_wrong(grade):
    hidden = (
        HIDDEN
        + "from grader import check\n@check\n"
        + "def either_sign(got, expected):\n    return bool(abs(abs(got) - expected) < 1e-6)"
    )
    assert grade(answer(f"{RIGHT} * -1"), hidden=hidden).score == 100
    assert grade(answer(f"{RIGHT} * 2"), hidden=hidden).score == 0
    student, instructor = (
        grade(answer("result = 'a'"), hidden=hidden, reveal=r) for r in (False, True)
    )
    assert {case.verdict for case in student.cases} == {"wrong"}
    assert "TypeError" not in repr(student)
    assert "TypeError" in instructor.cases[1].message


def test_construct_fit_and_predict_on_an_object_that_stays_in_the_child(grade):
    method = f"        {BEGIN}\n        {{}}\n        {END}\n"
    stub = f"class total:\n    def fit(self, x):\n{method}    def predict(self, y):\n{method}"
    spec = (
        "title: T\nentry: total\ncall: |\n  model = total()\n  model.fit(x)\n  model.predict(y)\n"
    )
    spec += "samples: [{args: {x: [1, 2], y: 4}, expect: 7}]"
    right = stub.format("self.sum = sum(x)", "return self.sum + y")
    course = dict(spec=spec, stub=stub.format("", ""), hidden=None, reference=right)
    assert grade(right, **course).score == 100
    assert grade(right.replace("+", "-"), **course).score == 0
    assert grade(course["stub"], **course).verdict == "unattempted"


RULES = f"{SPEC}forbid: [sklearn, scipy.cluster, np.nansum, sorted]"


@pytest.mark.parametrize(
    "text",
    [
        answer("result = np.nansum(x) * scale"),
        answer("add = np\nresult = add.nansum(x) * scale"),
        answer("from numpy import nansum as add\nresult = add(x) * scale"),
        answer("result = getattr(np, 'nansum')(x) * scale"),
        answer("result = getattr(np, 'nan' + 'sum')(x) * scale"),
        answer("result = sum(sorted(x)) * scale"),
        "from numpy import *\n" + answer("result = nansum(x) * scale"),
        "import scipy as s\n" + answer(f"s.cluster.vq.whiten(x)\n{RIGHT}"),
        "from sklearn.preprocessing import *\n" + answer(f"normalize([x])\n{RIGHT}"),
        answer(f"try:\n    __import__('sk' + 'learn').clone(1)\nexcept:\n    pass\n{RIGHT}"),
        answer(f"import importlib\nimportlib.import_module('sklearn').clone(1)\n{RIGHT}"),
    ],
)
def test_forbidden_names_are_caught_through_aliases(grade, text):
    view = grade(text, spec=RULES)
    assert view.score == 0
    assert {case.verdict for case in view.cases} == {"forbidden"}


@pytest.mark.parametrize(
    "text",
    [
        "import sklearn\nfrom scipy.cluster import vq\n" + answer(RIGHT),
        answer(f"from sklearn.neighbors import KDTree\n{RIGHT}"),
        answer(f"if x.size:\n    import sklearn.svm\n{RIGHT}"),
        "from sklearn.svm import *\nfrom math import *\n" + answer("result = fsum(x) * scale"),
        "from sklearn import svm\n" + answer(RIGHT) + "def compare():\n    svm.SVC()\ncompare()",
        answer(RIGHT)
        + "import sklearn\nfor s in (1, 2):\n    np.random.seed(s)\n    sklearn.clone(s)",
        answer("nansum = sorted = np.sum\nresult = nansum(x) * scale + 0 * sorted(x)"),
        answer("result = np.nanmean(x) * len(x) * scale"),
    ],
)
def test_what_is_not_used_costs_nothing(grade, text):
    assert grade(text, spec=RULES).score == 100
