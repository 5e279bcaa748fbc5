"""Repeatability, libraries, data files, and whose fault a death is."""

import os
import signal
from contextlib import closing

import pytest
from support import HIDDEN, RIGHT, SPEC, answer, linux_only, make_course, verdicts, write

from grader.course.course import Course
from grader.judge.grader import Grader
from grader.sandbox import choose
from grader.sandbox.jailed import JailedChild
from grader.submission.files import Submission


def test_every_unseeded_generator_repeats_but_each_gets_its_own_seed(grade):
    text = answer("""
        import random
        draws = [np.random.default_rng().random(), np.random.default_rng().random(),
                 np.random.RandomState().rand(), np.random.rand(), random.random(),
                 random.Random().random()]
        random.seed()
        result = draws + [random.random(), len(set(draws)), hash("text") % 1000]
    """)
    first, second = (grade(text).cases[0].detail.actual for _ in range(2))
    assert first == second
    assert eval(first)[-2] == 6


def test_a_course_can_do_without_old_numpy(sandbox, tmp_path):
    course = Course(write(make_course(tmp_path), {"exercises/course.yaml": "old_numpy: false"}))
    submission = Submission("a.py", answer("result = np.float(x.sum()) * scale").encode())
    result = Grader(course, sandbox).grade(course.one("total"), submission)
    assert result.cases[0].message.en.startswith("AttributeError")


def test_each_case_gets_a_fresh_module(grade):
    text = "CALLS = []\n" + answer(f"CALLS.append(1)\n{RIGHT} * len(CALLS)")
    assert grade(text).score == 100


def test_a_crash_costs_one_case(grade):
    text = answer(f"import os\nif scale == 1: os._exit(3)\n{RIGHT}")
    view = grade(text)
    assert verdicts(view) == ["crashed", "passed", "passed"]
    assert "exit 3" in view.cases[0].message


def test_timeouts_use_up_a_budget(grade):
    view = grade(answer("for _ in range(10**9): pass"))
    assert verdicts(view) == ["timeout", "skipped", "skipped"]


def test_heavy_printing_and_replacing_stdout_do_no_harm(grade):
    view = grade(
        answer(f"""
            import io, sys
            sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf8")
            print("数" * 5_000_000)
            {RIGHT}
        """)
    )
    assert view.score == 100
    assert view.cases[0].detail.printed.startswith("数数数")


def test_loading_libraries_counts_against_no_limit(grade):
    spec = SPEC.replace("seconds: 0.5", "seconds: 0.3, memory_mb: 100")
    text = answer("""
        import scipy.signal
        from sklearn.cluster import KMeans
        from sklearn.neighbors import NearestNeighbors
        points = x.reshape(-1, 1)
        NearestNeighbors(n_neighbors=1, n_jobs=-1).fit(points).kneighbors(points)
        NearestNeighbors(n_neighbors=1, n_jobs=2).fit(points).kneighbors(points)
        mean = KMeans(1).fit(points).cluster_centers_[0, 0]
        result = scipy.signal.convolve([mean], [len(x) * scale])[0]
    """)
    assert grade(text, spec=spec).score == 100


def test_a_plot_inside_the_function_does_no_harm(grade):
    text = "import matplotlib.pyplot as plt\n" + answer(f"plt.plot(x)\nplt.show()\n{RIGHT}")
    assert grade(text, spec=SPEC.replace("0.5", "3")).score == 100


FILE_SPEC = """
title: Total
entry: total
samples:
  - {args: {x: a.txt}, files: {a.txt: "1 2"}, expect: 3}
"""
FILE_HIDDEN = """
from grader import Inputs, case
@case
def other_file(rng):
    return Inputs(dict(x="secret.txt"), files={"secret.txt": "40 2"})
"""


def test_a_case_sees_its_own_files_and_no_others(grade):
    text = answer("import os\nprint(os.listdir())\nresult = np.loadtxt(x).sum()")
    view = grade(text, spec=FILE_SPEC, hidden=FILE_HIDDEN, reference=text)
    assert view.score == 100
    assert view.cases[0].detail.printed == "['a.txt']\n"


@linux_only
@pytest.mark.parametrize("victim", ["child", "server"])
def test_a_death_from_outside_is_our_error_and_the_next_run_recovers(tmp_path, monkeypatch, victim):
    course = Course(make_course(tmp_path))
    submission = Submission("total.py", answer(RIGHT).encode())
    exchange = JailedChild.exchange

    def kill_first(child, request, terms):
        if terms.seconds < 1:  # a case, not the start
            child._server.close() if victim == "server" else os.kill(child._pid, signal.SIGKILL)
        return exchange(child, request, terms)

    with closing(choose.jail()) as sandbox:
        grader = Grader(course, sandbox)
        grader.key(level := course.one("total"))
        with monkeypatch.context() as patch:
            patch.setattr(JailedChild, "exchange", kill_first)
            result = grader.grade(level, submission)
        assert (result.verdict, result.score) == ("grader-error", None)
        assert grader.grade(level, submission).score == 100


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        (f"print('好')\n{RIGHT}", "passed"),
        ("result = 0", "wrong"),
        ("result = 1 / 0", "exception"),
        ("result = input()", "exception"),
        ("import time; time.sleep(20)", "timeout"),
        ("import os; os._exit(0)", "crashed"),
    ],
)
def test_the_portable_runner(tmp_path, body, verdict):
    course = Course(make_course(tmp_path, hidden=HIDDEN))
    with closing(choose.no_jail()) as sandbox:
        result = Grader(course, sandbox).grade(
            course.one("total"), Submission("a.py", answer(body).encode())
        )
    assert result.cases[0].verdict == verdict
    assert result.provenance.sandbox == "none"


def test_the_portable_runner_has_data_files(tmp_path):
    text = answer("result = np.loadtxt(x).sum()")
    course = Course(make_course(tmp_path, spec=FILE_SPEC, hidden=FILE_HIDDEN, reference=text))
    with closing(choose.no_jail()) as sandbox:
        assert (
            Grader(course, sandbox)
            .grade(course.one("total"), Submission("a.py", text.encode()))
            .score
            == 100
        )


PATIENT = SPEC.replace("timeouts: 1", "timeouts: 3")


def test_a_program_that_finishes_none_of_its_first_cases_is_stopped_early(grade):
    view = grade(answer("for _ in range(10**9): pass"), spec=PATIENT)
    assert verdicts(view) == ["timeout", "skipped", "skipped"]


def test_a_program_that_finishes_one_of_them_keeps_its_limits(grade):
    body = f"""
        import time
        end = time.process_time() + {{2: 5, 3: 0.25}}.get(len(x), 0)
        while time.process_time() < end: pass
        {RIGHT}
    """
    hidden = HIDDEN.replace(
        "@case(repeat=2)", "@case\ndef slow(rng):\n    return dict(x=rng.random(3))\n@case"
    )
    view = grade(answer(body), spec=PATIENT, hidden=hidden)
    assert verdicts(view) == ["timeout", "passed", "passed"]
