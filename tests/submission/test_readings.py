"""The file as it stands, and the file without its trials."""

import json

import pytest
from support import BEGIN, END, RIGHT, SPEC, STUB, answer, notebook, verdicts

from grader.sandbox.session import Session
from grader.submission.encodings import decode
from grader.submission.program import Task, build_program
from grader.submission.source import Source
from grader.submission.stub import Stub

FILLED_BY_A_LOOP = "T = {}\nfor i in range(3):\n    T[i] = i\n" + answer(
    "result = x.sum() * T[scale]"
)


@pytest.fixture
def loads(monkeypatch):
    """The number of statements in each reading that is loaded with its trials."""
    counted, exchange = [], Session._exchange

    def counting(session, *args, **options):
        if options.get("is_load") and session._job.keeps_module:
            counted.append(len(session._job.modules[0].units))
        return exchange(session, *args, **options)

    monkeypatch.setattr(Session, "_exchange", counting)
    return counted


def readings_of(text):
    return build_program(Source(text), Task(Stub(STUB), ["total"])).readings


@pytest.mark.parametrize(
    ("extra", "count"),
    [
        ("import os\ndef spare(): pass", 1),
        ("ONE = 1\nif __name__ == '__main__':\n    print(total([1]))", 1),
        ("ONE = 1\nprint(1)", 2),
        ("ONE = 1\nTWO = 2", 2),
    ],
)
def test_only_a_file_with_trials_has_two_readings(extra, count):
    assert len(readings_of(answer(f"{RIGHT} * ONE") + extra)) == count


def test_a_file_that_is_right_as_it_stands_gets_no_note_and_its_trials_print_nothing(grade):
    view = grade(answer(RIGHT) + "print(total(np.ones(2)))")
    assert (view.score, view.notes, view.cases[0].detail) == (100, [], None)


def test_a_note_says_when_the_second_reading_counted(grade):
    view = grade("ONE = [1]\n" + answer(f"{RIGHT} * ONE[-1]") + "ONE.append(2)")
    assert view.score == 100
    assert "without its trials" in view.notes[0]
    assert view.notes[0].endswith(": 11.")


@pytest.mark.parametrize("spoiler", ["ONE = 2", "ONE += 1", "total = lambda x, scale=1: 3"])
def test_what_is_assigned_is_no_trial(grade, spoiler):
    assert grade("ONE = 1\n" + answer(f"{RIGHT} * ONE") + f"{spoiler}\nprint(1)").score == 0


@pytest.mark.parametrize(
    "trial",
    [
        "1 / 0",
        "exit(1)",
        "import os; os._exit(1)",
        "import time; time.sleep(20)",
        "for _ in range(10**9): pass",
        "big = np.ones(3 << 27)",
    ],
)
def test_a_trial_that_fails_is_left_out_of_the_file_as_it_stands(grade, trial):
    view = grade(f"{FILLED_BY_A_LOOP}{trial}")
    assert view.score == 100
    assert "line 13" in view.notes[0]
    assert "left out" in view.notes[0]


@pytest.mark.parametrize(
    "ending",
    [
        "ONE = 1\ntotal = total(np.ones(2))\nprint(total)",
        "ONE = 1\nimport math\ntotal = math.fsum([1])",
        "def init():\n    global ONE\n    ONE = 1\n"
        "if __name__ == '__main__':\n    init()\n    input()",
        "if __name__ == '__main__':\n    try:\n        ONE = 1 / 0\n"
        "    except Exception:\n        ONE = 1",
    ],
)
def test_what_is_right_as_a_script_is_right(grade, ending):
    assert grade(answer(f"{RIGHT} * ONE") + ending, spec=f"{SPEC}forbid: [math.fsum]").score == 100


def test_a_cell_that_writes_a_file_replaces_nothing(grade):
    right, wrong = answer(RIGHT), answer("result = 0")
    assert grade(notebook(right, f"%%writefile old.py\n{wrong}")).score == 100
    assert grade(notebook(wrong, f"%%writefile old.py\n{right}")).score == 0


@pytest.mark.parametrize(
    "text",
    [answer(RIGHT), FILLED_BY_A_LOOP, FILLED_BY_A_LOOP + "np.save('a', 1)\n"],
    ids=["plain", "set up", "writes"],
)
def test_a_slow_trial_runs_once(grade, loads, text):
    assert grade(f"{text}import time\ntime.sleep(0.2)").score == 100
    assert len(loads) == 1


@pytest.mark.parametrize("seconds", [0, 0.1])
def test_how_slow_a_trial_is_changes_no_grade(grade, seconds):
    text = "CALLS = []\n" + FILLED_BY_A_LOOP.replace(
        "result =", "result = len(CALLS.append(1) or CALLS) *"
    )
    assert grade(f"{text}import time\ntime.sleep({seconds})").score == 100


def test_endless_trials_cost_a_bounded_time(grade, loads):
    view = grade(answer("result = 0") + "for _ in range(10**9): pass\n" * 20)
    assert verdicts(view) == ["wrong"] * 3
    assert len(loads) <= 3


def test_a_trial_may_use_a_forbidden_name_beside_a_set_up(grade):
    text = f"import math\n{FILLED_BY_A_LOOP}print(math.fsum([1]))"
    assert grade(text, spec=f"{SPEC}forbid: [math.fsum]").score == 100


@pytest.mark.parametrize(
    "text",
    [
        "import math\nR = []\nfor _ in [1]:\n    R.append(math.fsum)\n"
        + answer("result = R[0](x) * scale"),
        "import math\ndef add(v):\n    return math.fsum(v)\n"
        + answer("result = eval('add')(x) * scale"),
        "from math import *\n" + answer("result = fsum(x) * scale"),
        "for sorted in []: pass\n" + answer("result = sum(sorted(x)) * scale"),
        answer("result = sum(sorted(x)) * scale") + "sorted = None",
    ],
)
def test_no_reading_lets_a_forbidden_name_through(grade, text):
    assert grade(text, spec=f"{SPEC}forbid: [math.fsum, sorted]").score == 0


def test_a_quiz_gets_no_second_guess(grade):
    text = f'{BEGIN}\nanswer_1 = "{{}}"\n{END}\n'.format
    quiz = "title: Q\nkind: choice\nquestions: [{text: Which, options: [x, y]}]"
    course = dict(spec=quiz, stub=text(""), hidden=None, reference=text("A"))
    assert grade(text("A") + "for answer_1 in 'B': pass", **course).score == 0


def test_what_fails_on_a_hidden_case_is_in_no_note(grade):
    hidden = (
        "from grader import Inputs, case\n@case\ndef one(rng):\n"
        "    return Inputs(dict(x=[1.0]), files={'a.txt': 'LEAK'})"
    )
    trial = "import os\nif os.listdir():\n    raise ValueError(open('a.txt').read())"
    view = grade(answer(RIGHT) + trial, hidden=hidden)
    assert (view.score, view.notes) == (100, [])


def test_thousands_of_statements_are_graded(grade):
    assert grade(answer(RIGHT) + "x = np.ones(3)\nx.sort()\n" * 3700).score == 100


@pytest.mark.parametrize(
    "cells",
    [
        [answer(RIGHT), "def total(x)\n    return 1"],
        [answer(RIGHT), "def total(x):\n    raise NotImplementedError()"],
        [answer(RIGHT), "await something()"],
    ],
)
def test_a_later_cell_that_is_no_answer_costs_nothing(grade, cells):
    view = grade(notebook(*cells))
    assert view.score == 100
    assert "cell 3" in view.notes[0]


def test_a_broken_answer_beside_the_stub_is_invalid(grade):
    view = grade(notebook(STUB, answer("result = (")))
    assert view.verdict == "invalid"
    assert "cell 3" in view.notes[0]


def test_a_notebooks_outputs_may_hold_anything(grade):
    cell = {"cell_type": "code", "source": answer(RIGHT), "outputs": [float("nan"), "\ud83d"]}
    assert grade(json.dumps({"cells": [cell]})).score == 100


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("2024001,Nië Désä-Ruçrôsâ", "utf-8"),
        ("é", "utf-8"),
        ("# 张三的作业", "gbk"),
        ("# 张三", "utf-16"),
        ("# déjà vu, Niño é", "latin-1"),
        ("", "utf-8"),
    ],
)
def test_text_is_read_as_it_was_typed(text, encoding):
    assert decode(text.encode(encoding)) == text
