"""Classes, against the bare code and against gradescope-utils.

The kNN class has six right and four wrong answers in every ten, each with different code; its level
has ten cases of 150 training and 30 test points. Every run has the jail on, and writes all reports.
"""

import csv
import json
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from timing import COURSE, GRADE, Ratio, answers_to, library_of, seconds

from grader.course.cases import hidden_cases
from grader.course.course import Course

PEER_PYTHON = None
STUB = """import numpy as np

def knn_clf(k, train_feature, train_label, test_feature):
    #*********Begin*********#
{}    #*********End*********#
    return predict
"""
LOOP = """\
    predict = np.zeros(len(test_feature), dtype=int)
    for n, point in enumerate(test_feature):
        GAPS = np.sqrt(((train_feature - point) ** 2).sum(axis=1))
        totals = {}
        for m in np.argsort(GAPS)[:k]:
            totals[train_label[m]] = totals.get(train_label[m], 0) + 1 / (GAPS[m] + 1e-10)
        predict[n] = max(totals, key=totals.get)
"""
AT_ONCE = """\
    GAPS = np.linalg.norm(test_feature[:, None] - train_feature, axis=2)
    order = GAPS.argsort(axis=1)[:, :k]
    votes = 1 / (np.take_along_axis(GAPS, order, 1) + 1e-10)
    predict = np.array([np.bincount(train_label[o], v).argmax() for o, v in zip(order, votes)])
"""
BODIES = [
    *[LOOP, AT_ONCE] * 3,
    LOOP.replace("1 / (GAPS[m] + 1e-10)", "1"),
    LOOP.replace("[:k]", "[1:k + 1]"),
    LOOP + "    predict = predict[:, None]\n",
    AT_ONCE.replace("axis=2", "axis=3"),
]
DRAW = """
def points(rng):
    labels = rng.integers(0, 3, 180)
    x = labels[:, None] + rng.normal(size=(180, 4))
    return dict(k=5, train_feature=x[:150], train_label=labels[:150], test_feature=x[150:])
"""
PEER = """
import sys, unittest
import numpy as np
from gradescope_utils.autograder_utils.decorators import weight
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner
{draw}
names = {{}}
exec(open(sys.argv[1]).read(), names)
def test_of(seed, expected):
    arguments = points(np.random.default_rng(seed))
    same = np.testing.assert_array_equal
    return weight(1)(lambda self: same(names["knn_clf"](**arguments), expected))
tests = {{f"test_{{n}}": test_of(n, x) for n, x in enumerate({expected})}}
Tests = type("Tests", (unittest.TestCase,), tests)
JSONTestRunner().run(unittest.defaultTestLoader.loadTestsFromTestCase(Tests))
"""


def text_of(number):
    return STUB.format(BODIES[number % 10].replace("GAPS", f"gaps_{number}"))


def lay_out(root, *sizes):
    files = {
        "exercises/knn/knn_clf/exercise.yaml": "title: kNN\nentry: knn_clf",
        "exercises/knn/knn_clf/stub.py": STUB.format("\n"),
        "exercises/knn/knn_clf/hidden.py": f"from grader import case\n@case(repeat=10){DRAW}",
        "solutions/knn/knn_clf/reference.py": text_of(0),
    }
    for size in sizes:
        files |= {f"{size}/{2024_00000 + n}_knn_clf.py": text_of(n) for n in range(size)}
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def function_of(text):
    exec(text, names := {})
    return names["knn_clf"]


def bare(root):
    """Seconds for each submission in this process, and the scores that they deserve."""
    cases = [case.args for case in hidden_cases(Course(root).one("knn_clf"))]
    expected = [function_of(text_of(0))(**case).tolist() for case in cases]
    start, scores = time.perf_counter(), []
    for number in range(200):
        function, score = function_of(text_of(number)), 0
        for case, wanted in zip(cases, expected, strict=True):
            try:
                score += 10 * (function(**case).tolist() == wanted)
            except ValueError:
                continue
        scores.append(score)
    return (time.perf_counter() - start) / 200, scores[:10]


def peer(root):
    exec(DRAW, names := {})
    draws = (names["points"](np.random.default_rng(n)) for n in range(10))
    expected = [function_of(text_of(0))(**draw).tolist() for draw in draws]
    (root / "peer.py").write_text(PEER.format(draw=DRAW, expected=expected))
    files = sorted((root / "1000").iterdir())[:20]
    start = time.perf_counter()
    reports = [subprocess.check_output([PEER_PYTHON, root / "peer.py", file]) for file in files]
    assert json.loads(reports[0])["score"] == 10
    return (time.perf_counter() - start) / 20


def resident_megabytes(pid):
    """Of a process and all below it, with shared pages shared out."""
    try:
        rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
        below = "".join(x.read_text() for x in Path(f"/proc/{pid}/task").glob("*/children"))
        own = int(rollup.partition("Pss:")[2].split()[0]) / 1024
    except (OSError, IndexError):
        return 0
    return own + sum(map(resident_megabytes, below.split()))


def assert_scores(root, size, deserved):
    rows = csv.DictReader((root / "out/gradebook.csv").read_text("utf-8-sig").splitlines())
    assert [float(row["total"]) for row in rows] == deserved * (size // 10), "a wrong score"


def ours(root, deserved, *options, cores=None):
    """Seconds for each of the 1,000."""
    shutil.rmtree(root / "out", ignore_errors=True)
    taken = seconds(root, GRADE, 1000, "--out", "out", *options, cores=cores)
    assert_scores(root, 1000, deserved)
    return taken / 1000


def knn_class(root):
    lay_out(root, 1000)
    rounds = []
    for _ in range(3):
        code, deserved = bare(root)
        one_core, both = ours(root, deserved, cores=1), ours(root, deserved)
        rerun = seconds(root, GRADE, 1000, "--out", "out") / 1000
        rounds.append((code, one_core, both, rerun, peer(root) if PEER_PYTHON else 0))
    code, one_core, both, rerun, other = map(statistics.median, zip(*rounds, strict=True))
    if PEER_PYTHON:
        yield Ratio("gradescope-utils, against a class", other, both, at_least=25)
        yield Ratio("the same, with only one core for the class", other, one_core)
    yield Ratio("a class, against the answers alone", both, code)
    yield Ratio("one core, against two", one_core, both)
    yield Ratio("the first run, against an unchanged rerun", both, rerun, at_least=50)
    (changed := min((root / "1000").iterdir())).write_text(changed.read_text() + "# again\n")
    again = seconds(root, GRADE, 1000, "--out", "out") / 1000
    yield Ratio("the first run, against a rerun with one file changed", both, again)


def large_class(root):
    lay_out(root, 1000, 10_000)
    deserved = bare(root)[1]
    usual = ours(root, deserved)
    shutil.rmtree(root / "out")
    start, peak, quiet = time.perf_counter(), 0, subprocess.DEVNULL
    with subprocess.Popen(
        [GRADE, "10000", "--out", "out"], cwd=root, stdout=quiet, stderr=quiet
    ) as run:
        while run.poll() is None:
            peak = max(peak, resident_megabytes(run.pid))
            time.sleep(0.25)
    yield Ratio("10,000 files, against 1,000", time.perf_counter() - start, 1000 * usual, 12)
    assert_scores(root, 10_000, deserved)
    yield Ratio("peak memory on 10,000, against 1 GB", peak, 1024, 1, unit="MB")
    spin = "import time\nend = time.time() + 300\nwhile time.time() < end: pass"
    busy = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(4)]
    try:
        yield Ratio("beside four busy processes, with the same scores", ours(root, deserved), usual)
    finally:
        for process in busy:
            process.kill()
            process.wait()


def every_level(root):
    """What one more different answer costs: the time for 44 less that for 4, divided by 40."""

    def cost(level, texts, *options, few=4, many=44):
        def run(size):
            shutil.rmtree(root / "class", ignore_errors=True)
            shutil.rmtree(root / "out", ignore_errors=True)
            (root / "class").mkdir()
            for n in range(size):
                text = f"{texts[n % len(texts)]}\nNUMBER = {n}\n"
                (root / f"class/{2024_00000 + n}_{level.name}.py").write_text(text)
            return seconds(root, GRADE, "class", "--out", "out", "--jobs", 1, *options)

        run(1)  # fills the cache
        return (run(many) - run(few)) / (many - few)

    def right(level):
        return [answers_to(level)["right"]]

    def mixed(level):
        return [text for name, text in answers_to(level).items() if name != "endless"]

    knn, *random = map(COURSE.one, ("knn/knn_clf", "kmeans/kMeans", "kmeans/randCent"))
    base = cost(knn, right(knn), many=404)
    for level in random:
        alone = cost(level, right(level), "--exercise", level.id, many=104)
        yield Ratio(f"a right {level.id}, against knn_clf", alone, base, 5)
    kmeans = random[0]  # its file also answers distEclud and randCent
    yield Ratio("the kMeans file, on all three of its levels", cost(kmeans, right(kmeans)), base)
    for is_numpy in (True, False):
        levels = [x for x in COURSE.exercises.values() if (library_of(x) == "numpy") == is_numpy]
        ratios = [Ratio(f"mixed answers to {x.id}", cost(x, mixed(x)), base) for x in levels]
        ratios.sort(key=lambda each: each.value)
        yield from (ratios[len(ratios) // 2], *ratios[-3:])  # the median, and the slowest
