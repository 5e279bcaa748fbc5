"""Diagnoses that need no authoring: assumptions, the faulty line, errors and definitions."""

import pytest
from support import ROOT, answer, linux_only, make_course, run_grade, write

from grader.course.cases import hidden_cases
from grader.course.course import Course
from grader.feedback.explain import Explainer
from grader.judge.grader import Grader
from grader.report.formats import render
from grader.report.view import view_of, withheld
from grader.submission.files import Submission

KNN = """\
import numpy as np
def knn_clf(k, train_feature, train_label, test_feature):
    found = []
    for point in test_feature:
        d = np.sqrt(((train_feature - point) ** 2).sum(axis=1))
        near = np.argsort(d)[:k]
        classes = np.unique(train_label)
        votes = [np.sum((train_label[near] == c) / (d[near] + 1e-10)) for c in classes]
        found.append(classes[np.argmax(votes)])
    return found
"""
KMEANS = (ROOT / "solutions/kmeans/kMeans/reference.py").read_text()


@pytest.fixture(scope="module")
def explain(sandbox):
    course = Course(ROOT)
    explainer = Explainer(Grader(course, sandbox), experiments=True, pictures=True)

    def explained(level, text):
        result = explainer.grade_and_explain(course.one(level), Submission("a.py", text.encode()))
        assert not result.feedback_errors
        return result

    return explained


def knn(*changes):
    text = KNN
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


CLASSES, DIFFERENCE = "np.unique(train_label)", "train_feature - point"


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (
            (CLASSES, "range(len(set(train_label)))"),
            "labels are 0, 1, 2, …, but not when they have gaps",
        ),
        ((CLASSES, "[0, 1]"), "two classes, labelled 0 and 1"),
        ((CLASSES, "[min(train_label), max(train_label)]"), "there are two classes, but"),
        ((DIFFERENCE, "train_feature - point.reshape(31)"), "columns in `train_feature` is 31"),
        ((DIFFERENCE, "train_feature - np.tile(point, (80, 1))"), "rows in `train_feature` is 80"),
        ((CLASSES, "[0, 1]", "- point", "- point.reshape(4)"), "columns in `train_feature` is 4"),
        (("np.argmax", "np.argmin"), "or line 9:"),
        (("    return found", "        return found"), "Look at line 10"),
        (("[:k]", "[:1]"), "stays the same when `k` changes"),
        (("[:k]", "[:k / 1]"), "In line 6: A whole number is needed"),
        (("(d[near]", "(d[naer]"), "`naer` is not defined. Did you mean `near`?"),
        (("np.argsort", "np.argsrot"), "Did you mean `argsort`?"),
        (("import numpy as np\n", "", "np.sqrt", "math.sqrt"), "Add `import math`"),
        (("(k, train_feature,", "(train_feature, k,"), "with (k, train_feature,"),
        (("(k, train_feature,", "(train_feature,"), "with (k, train_feature,"),
        (
            ("return found\n", "return found\ndef knn_clf(k, a, b, c):\n    return [k] * len(c)\n"),
            "in line 11 replaces the one in line 2",
        ),
        (("in test_feature:", "in test_feature"), "must end with `:`"),
        (("found = []", "found = [] ; print found"), "Python 2"),
    ],
)
def test_what_is_said(explain, changes, words):
    result = explain("knn/knn_clf", knn(*changes))
    assert words in result.diagnosis.en
    assert result.diagnosis.zh != result.diagnosis.en
    assert withheld(result).diagnosis is None


def test_the_line_is_named_but_not_the_change(explain):
    assert "argmax" not in explain("knn/knn_clf", knn("np.argmax", "np.argmin")).diagnosis.en


@pytest.mark.parametrize("winner", ["np.argmax(votes)", "len(votes) - 1 - np.argmax(votes[::-1])"])
def test_a_known_mistake_is_recognised_whatever_its_tie_break(explain, winner):
    text = knn(" / (d[near] + 1e-10)", "", "np.argmax(votes)", winner)
    assert "plain majority" in explain("knn/knn_clf", text).diagnosis.en


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("maxIter=20", "maxIter=5", "`maxIter` defaults to 5 here, and to 20 in the stub."),
        ("maxIter=20):", "maxIter=99):\n    dataSett", "Did you mean `dataSet`?"),
        ("clusterAssment, init_centroids\n", "clusterAssment\n", "It lacks `init_centroids`."),
        ("return centroids, clusterAssment,", "return centroids,", "It lacks `clusterAssment`."),
    ],
)
def test_a_changed_default_and_a_missing_part(explain, old, new, words):
    assert words in explain("kmeans/kMeans", KMEANS.replace(old, new)).diagnosis.en


def test_the_failing_call_is_shown_and_drawn_beside_the_right_result(explain):
    wrong = (ROOT / "solutions/kmeans/kMeans/wrong/empty_cluster_to_origin.py").read_text()
    result = explain("kmeans/kMeans", wrong)
    found = result.counterexample
    assert found.detail.call
    assert "…" not in found.detail.actual
    assert found.detail.expected != found.detail.actual
    assert "your centres end at" in found.message.en
    assert result.picture.marks != result.right_picture.marks
    assert render("html", [view_of(result, "en")], "en").count("<svg") == 2


def graded(sandbox, course, text):
    explainer = Explainer(Grader(course, sandbox), experiments=True)
    return explainer.grade_and_explain(course.one("total"), Submission("a.py", text.encode()))


def test_a_difference_far_into_a_long_result_is_shown(sandbox, tmp_path):
    spec = "title: T\nentry: total\nsamples: [{args: {x: [1.0]}}]"
    course = Course(make_course(tmp_path, spec=spec, reference=answer("result = [7] * 2000")))
    detail = graded(sandbox, course, answer("result = [7] * 1999 + [8]")).cases[0].detail
    assert (detail.expected[-5:], detail.actual[-5:]) == ("7, 7]", "7, 8]")


def test_an_error_on_a_hidden_case_is_explained_from_a_fresh_one(sandbox, tmp_path):
    course = Course(make_course(tmp_path))
    told = graded(sandbox, course, answer("result = {1.0: 3}[x[0]]")).diagnosis.en
    assert "no key or column" in told
    assert not any(str(case.args["x"][0])[:9] in told for case in hidden_cases(course.one("total")))


@linux_only
def test_verify_catches_a_report_whose_results_read_the_same(tmp_path):
    check = "from grader import check\n@check\ndef wrote(got, written):\n    return bool(written)"
    files = {"exercises/demo/total/check.py": check}
    files["solutions/demo/total/wrong/a.py"] = answer("result = 3")
    course = make_course(tmp_path, reference=answer("open('a', 'w').write('a')\nresult = 3"))
    assert "the same text" in run_grade("verify", cwd=write(course, files)).stdout


@linux_only
def test_one_files_verdict_is_printed_once_and_before_its_explanation(tmp_path):
    write(tmp_path, {"knn_clf.py": knn("np.argmax", "np.argmin")})
    report = run_grade("knn_clf.py", cwd=tmp_path).stdout
    assert report.count("knn/knn_clf  failed") == 1
    assert report.index("hidden cases:") < report.index("Look at line")


def test_nan_is_traced_to_its_cause(sandbox, tmp_path):
    told = graded(
        sandbox, Course(make_course(tmp_path)), answer("result = scale * np.log(x * 0)[0]")
    )
    assert "logarithm of 0" in told.diagnosis.en


@pytest.mark.parametrize(
    ("level", "text", "words"),
    [
        ("bayes/posterior", "n = int(input())\nprint(int(input()))", "is not one number"),
        ("tree/calcGini", "def calcGini(feature, label, index):\n    return 0", "stays the same"),
        ("kmeans/loadDataSet", "def loadDataSet(name):\n    return open(nmae)", "mean `name`?"),
    ],
)
def test_other_kinds_of_input(explain, level, text, words):
    assert words in explain(level, text).diagnosis.en
