"""A class of kNN files, against the bare code and against gradescope-utils, in one run.

    python tests/benchmarks/whole_class.py PEER_PYTHON [--quick]

PEER_PYTHON is an interpreter with NumPy and gradescope-utils. The class has six right and four
wrong answers in every ten, each with different code; the level has ten cases of 150 training and 30
test points. Every run has the jail on and an empty results folder.
"""

import compileall
import csv
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from grader.course.cases import hidden_cases
from grader.course.course import Course
from grader.resources import PACKAGE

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


def lay_out(root):
    files = {
        "exercises/knn/knn_clf/exercise.yaml": "title: kNN\nentry: knn_clf",
        "exercises/knn/knn_clf/stub.py": STUB.format("\n"),
        "exercises/knn/knn_clf/hidden.py": f"from grader import case\n@case(repeat=10){DRAW}",
        "solutions/knn/knn_clf/reference.py": text_of(0),
    }
    for size in (1000, 10_000):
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


def peer(root, python):
    exec(DRAW, names := {})
    draws = (names["points"](np.random.default_rng(n)) for n in range(10))
    expected = [function_of(text_of(0))(**draw).tolist() for draw in draws]
    (root / "peer.py").write_text(PEER.format(draw=DRAW, expected=expected))
    start = time.perf_counter()
    reports = [
        subprocess.check_output([python, root / "peer.py", file])
        for file in sorted((root / "1000").iterdir())[:20]
    ]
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


def ours(root, size, jobs, deserved):
    shutil.rmtree(root / "out", ignore_errors=True)
    command = [sys.executable, "-m", "grader", str(size), "--out", "out", "--jobs", str(jobs)]
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(
        command, cwd=root, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as run:
        while size > 1000 and run.poll() is None:
            peak = max(peak, resident_megabytes(run.pid))
            time.sleep(0.25)
    seconds = time.perf_counter() - start
    rows = csv.DictReader((root / "out/gradebook.csv").read_text("utf-8-sig").splitlines())
    assert [float(row["total"]) for row in rows] == deserved * (size // 10), "a wrong score"
    return seconds, peak


def main(peer_python, quick=False):
    compileall.compile_dir(PACKAGE, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        lay_out(root := Path(folder))
        rounds = []
        for _ in range(1 if quick else 3):
            code, deserved = bare(root)
            times = [ours(root, 1000, jobs, deserved)[0] / 1000 for jobs in (1, 2)]
            rounds.append((code, peer(root, peer_python), *times))
        code, other, one, two = map(statistics.median, zip(*rounds, strict=True))
        print(f"ms each: bare {code * 1e3:.2f}, peer {other * 1e3:.0f}, ", end="")
        print(f"one job {one * 1e3:.2f} ({one / code:.1f} times bare), two jobs {two * 1e3:.2f}")
        figures = [("peer / one job", other / one, 15, 1), ("one job / two", one / two, 1.7, 1)]
        if not quick:
            seconds, peak = ours(root, 10_000, 2, deserved)
            figures += [
                ("10,000 / 1,000", seconds / two / 1000, 12, -1),
                ("peak MB", peak, 1024, -1),
            ]
            spin = "import time\nend = time.time() + 300\nwhile time.time() < end: pass"
            busy = [
                subprocess.Popen([sys.executable, "-c", spin]) for _ in range(2 * os.cpu_count())
            ]
            try:
                ours(root, 1000, 2, deserved)
            finally:
                for process in busy:
                    process.kill()
                    process.wait()
            print(f"beside {len(busy)} busy processes: every score is the same")
    missed = [name for name, value, target, sign in figures if sign * value < sign * target]
    for name, value, target, _ in figures:
        print(f"{name}: {value:.2f} (target {target}){' MISSED' * (name in missed)}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], "--quick" in sys.argv))
