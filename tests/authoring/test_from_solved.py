"""`grade new --from`: the level that it makes tells right from wrong, and it says what it did."""

import re

import pytest
from support import BEGIN, END, run_grade, write

from grader.authoring.from_solved.docstrings import Docstring, read_docstring
from grader.authoring.from_solved.summary import summary
from grader.authoring.mutate import mutate
from grader.authoring.scaffold import new_exercise
from grader.authoring.soundness import verify
from grader.course.course import Course
from grader.errors import CourseError
from grader.judge.grader import Grader
from grader.submission.files import Submission


class Made:
    def __init__(self, root, sandbox, solved, beside=None, course="seed: 1\n"):
        files = {"solved.py": "import numpy as np\n" + solved, **(beside or {})}
        write(root, {"exercises/course.yaml": course, **{f"in/{k}": v for k, v in files.items()}})
        self.root, self.sandbox = root, sandbox
        _, self.plan = new_exercise(root, "level", root / "in/solved.py", sandbox)
        self.grader = Grader(Course(root), sandbox)
        self.level = self.grader.course.one("level")

    def verdict(self, code):
        answer = Submission("answer.py", f"import numpy as np\n{code}".encode())
        return self.grader.grade(self.level, answer).verdict

    @property
    def problems(self):
        return next(verify(self.grader.course, [self.level], self.sandbox, 0, False)).problems

    @property
    def said(self):
        return "\n".join(summary(self.root, "level", self.plan, self.sandbox))


KNN = """
class Near:
    def __init__(self, k):
        self.k = k
    def fit(self, feature, label):
        self.x, self.y = feature, label
    def predict(self, feature):
        order = np.linalg.norm(feature[:, None] - self.x, axis=2).argsort(axis=1)
        return [np.bincount(self.y[row[:self.k]]).argmax() for row in order]
"""
PCA = """
def pca(data, k):
    data = data - data.mean(axis=0)
    return data @ np.linalg.eigh(data.T @ data)[1][:, ::-1][:, :k]
"""
KMEANS = """
def kmeans(data, k):
    centres = data[np.random.choice(len(data), k, replace=False)]
    for _ in range(30):
        labels = np.linalg.norm(data[:, None] - centres, axis=2).argmin(axis=1)
        centres = np.array([data[labels == n].mean(axis=0) for n in np.unique(labels)])
    return labels
"""
PERCEPTRON = """
class Perceptron:
    def __init__(self, max_iter=10):
        self.rounds = max_iter
    def fit(self, data, label):
        self.w = np.zeros(data.shape[1] + 1)
        for _ in range(self.rounds):
            for x, y in zip(np.c_[data, np.ones(len(data))], label):
                self.w += y * x * (y * x @ self.w <= 0)
    def predict(self, data):
        return 1 if self.w @ np.r_[data, 1] > 0 else -1
"""
LAYER = """
class Dense:
    def __init__(self, W, b):
        self.W, self.b = W, b
    def backward(self, dout):
        self.dW, self.db = self.x.T @ dout, dout.sum(axis=0)
        return dout @ self.W.T
    def forward(self, x):
        self.x = x
        return x @ self.W + self.b
"""
LEAST_SQUARES = """
def least_squares(X, y):
    u, s, vt = np.linalg.svd(X, full_matrices=False)
    return vt.T @ (u.T @ y / s)
"""
AXES = """
from numpy.linalg import svd as split
def axes(data):
    return split(data - data.mean(axis=0))[2][:2]
"""
LDA = """
def fitLDA(X, y):
    a, b = X[y == 0], X[y == 1]
    w = np.linalg.inv(np.cov(a.T) + np.cov(b.T)) @ (a.mean(axis=0) - b.mean(axis=0))
    return w / np.linalg.norm(w)
"""
# Each has a change that is right too, and one that is wrong.
CHANGES = {
    "votes never tie": (
        KNN,
        ("]]).argmax()", "]], minlength=9)[::-1].argmax() * -1 + 8"),
        (":self.k", "1:self.k + 1"),
    ),
    "signs are free": (PCA, ("return data", "return -data"), ("data.mean(axis=0)", "0")),
    "signs that cancel are not free": (
        LEAST_SQUARES,
        ("vt.T @ (u.T @ y / s)", "np.linalg.pinv(X) @ y"),
        ("return vt", "return -vt"),
    ),
    "each row's sign is free": (AXES, ("[:2]", "[:2] * [[1], [-1]]"), ("[:2]", "[:2] * 2")),
    "a discriminant's scale is free": (LDA, ("/ np.linalg.norm(w)", "* 3"), (") - b", ") + b")),
    "no cluster too many": (KMEANS, ("30", "40"), ("), k, r", "), k + 1, r")),
    "any start and numbering": (
        KMEANS,
        ("return labels", "np.random.rand(); return 7 - labels"),
        ("range(30)", "range(1)"),
    ),
    "a learner is judged by its accuracy": (PERCEPTRON, ("zeros", "ones"), ("+= y", "-= y")),
    "forward comes before backward": (
        LAYER,
        ("self.x.T @ dout", "(dout.T @ self.x).T"),
        ("sum", "mean"),
    ),
}


@pytest.mark.parametrize("name", CHANGES)
def test_the_level_passes_another_right_way_and_fails_a_mistake(tmp_path, sandbox, name):
    solved, right, wrong = CHANGES[name]
    made = Made(tmp_path, sandbox, solved)
    assert not made.problems
    assert right[0] in solved
    assert made.verdict(solved.replace(*right)) == "passed"
    assert made.verdict(solved.replace(*wrong)) == "failed"


def test_it_counts_the_mutants_that_verify_counts_and_begins_the_pages(tmp_path, sandbox):
    solved = f"""
def recall(y_true, y_predict):
    '''计算召回率
    :param y_true: 真实类别，类型为ndarray
    :return: 召回率'''
    {BEGIN}
    return np.sum((y_true == 1) & (y_predict > 0)) / np.sum(y_true == 1)
    {END}
"""
    made = Made(tmp_path, sandbox, solved, course="seed: 1\nlanguages: [en, zh]\n")
    counts = mutate(made.grader, made.level)
    assert counts.caught > 10
    assert f"catch {counts.caught} of {counts.caught + counts.survived} mutants" in made.said
    assert not made.problems
    for language in ("en", "zh"):
        assert re.search("(?s)计算召回率.*真实类别.*召回率", made.level.task(language))
    assert 0 < made.level.spec.samples[0].expect < 1


def test_a_trial_call_shows_what_nothing_else_does_and_runs_only_in_the_jail(tmp_path, sandbox):
    outside = tmp_path / "ran"
    solved = f"""
from weights import SCALE
def walk(a, b):
    return SCALE * a["left"][b[0]] + b[1]
open({str(outside)!r}, "w")
if __name__ == "__main__":
    print(walk({{"left": {{0: 5, 1: 7}}}}, [1, 0]))
"""
    made = Made(tmp_path, sandbox, solved, {"weights.py": "SCALE = 3\n"})
    assert not made.problems
    assert list(made.level.given) == ["weights.py"]
    assert made.verdict("def walk(a, b):\n    return 21 + b[1]") == "failed"
    assert not outside.exists()


def test_a_script_is_judged_on_fresh_data_in_the_format_of_its_files(tmp_path, sandbox):
    solved = """
assert open("step3/train_data.csv").readline() == "rooms,age\\n"
def read(name):
    return np.loadtxt(name, delimiter=",", skiprows=1)
x, y = read("./step3/train_data.csv"), read("./step3/train_label.csv")
w = np.linalg.lstsq(np.c_[x, np.ones(len(x))], y)[0]
guess = read("./step3/test_data.csv") @ w[:-1] + w[-1]
np.savetxt("./step3/result.csv", guess, header="result")
"""
    table = "rooms,age\n1,2\n3,5\n"
    beside = {f"step3/{name}_data.csv": table for name in ("train", "test")}
    made = Made(tmp_path, sandbox, solved, beside | {"step3/train_label.csv": "target\n1.5\n2\n"})
    assert not made.problems
    assert made.verdict(solved.replace(", guess,", ", guess.round(1),")) == "passed"
    assert made.verdict(solved.replace(", guess,", ", guess[::-1],")) == "failed"


@pytest.mark.parametrize(
    ("solved", "cause"),
    [
        ("import not_a_library\ndef f(x):\n    return not_a_library.g(x)", "module not_a_library"),
        ("print(open('data/wine.csv').read())", "reads data/wine.csv, which is not beside it"),
        ("print(open('/data/no/wine.csv').read())", "a path within its own folder"),
        ("def f(x):\n    return x +", "line 3"),
        (f"def f(x):\n    {BEGIN}\n\n    {END}\n    return x", "is not solved"),
    ],
)
def test_a_file_that_cannot_run_is_refused_with_the_cause(tmp_path, sandbox, solved, cause):
    with pytest.raises(CourseError, match=cause):
        Made(tmp_path, sandbox, solved)
    assert not (tmp_path / "exercises/level").exists()


def test_when_no_input_runs_it_names_the_commonest_error(tmp_path):
    write(tmp_path, {"solved.py": "def first(model):\n    return model.layers[0]\n"})
    done = run_grade("new", "level", "--from", "solved.py", cwd=tmp_path)
    assert done.returncode == 1
    assert re.search("commonest error .* no attribute 'layers'", done.stdout)
    assert BEGIN in (tmp_path / "exercises/level/stub.py").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        "Sums.\ninput:x(list):数据\n  更多\noutput:total",
        "Sums.\n:param x: (list):数据\n  更多\n:return: total",
        "Sums.\n\nArgs:\n    x (list):数据\n        更多\nReturns:\n    total",
    ],
)
def test_docstrings_are_read_in_each_style(text):
    assert read_docstring(text, ["x"]) == Docstring("Sums.", {"x": "(list):数据 更多"}, "total")
