"""What a case is charged for, large inputs, and a sandbox that cannot work."""

import sys
from pathlib import Path

import numpy as np
import pytest
from support import HIDDEN, RIGHT, SPEC, answer, linux_only, make_course, run_grade, verdicts, write

from grader.errors import SandboxError
from grader.sandbox import choose, launch

TIGHT = SPEC.replace("seconds: 0.5", "seconds: 0.5, memory_mb: 100")
MANY = HIDDEN.replace("repeat=2", "repeat=12")


@pytest.mark.parametrize(
    "text",
    [
        answer(f"BIG[0] = 1\n{RIGHT}") + "BIG = np.zeros(10_000_000)",
        answer(f"cycle = [np.zeros(10_000_000)]\ncycle.append(cycle)\n{RIGHT}"),
        answer(f"np.kept = [getattr(np, 'kept', None), np.zeros(10_000_000)]\n{RIGHT}"),
    ],
    ids=["global", "cycle", "kept by a library"],
)
def test_memory_does_not_pile_up_between_cases(grade, text):
    assert grade(text, spec=TIGHT, hidden=MANY).score == 100


@linux_only
def test_a_case_still_has_only_its_own_memory(grade):
    assert set(verdicts(grade(answer(f"np.zeros(14_000_000)\n{RIGHT}"), spec=TIGHT))) == {"memory"}


@pytest.mark.parametrize(
    "body",
    [
        "import openpyxl, rich.console",
        "__import__('scipy' + '.signal')",
        "import pandas as pd\npd.Series(x).plot()",
    ],
)
def test_no_import_is_charged_to_a_case(grade, body):
    assert grade(answer(f"{body}\n{RIGHT}"), spec=TIGHT.replace("0.5", "0.3")).score == 100


@linux_only
def test_a_missing_library_is_named_to_the_instructor(tmp_path):
    text = "import not_installed\n" + answer("result = not_installed.add(x)")
    write(make_course(tmp_path), {f"in/{n}_total.py": text for n in (1, 2)})
    for _ in range(2):  # the second time, from the store
        done = run_grade("in", "--out", "out", cwd=tmp_path)
        for words in (done.stderr, (tmp_path / "out/index.html").read_text()):
            assert "Not installed: not_installed, which 2 of the answers import" in words


def large(expression):
    imports = "import numpy as np, pandas as pd\nfrom grader import Inputs, case"
    return f"{imports}\n@case\ndef large(rng):\n    return {expression}"


@pytest.mark.parametrize(
    ("inputs", "body"),
    [
        ("dict(x=np.ones(25_000_000))", "result = x * scale"),
        ("dict(x=pd.DataFrame(np.ones((5_000_000, 5))))", "result = x.sum()"),
        (
            "Inputs(dict(x='a'), files={'a': bytes(200_000_000)})",
            "result = len(open(x, 'rb').read())",
        ),
    ],
    ids=["array", "table", "file"],
)
def test_inputs_of_200_mb(grade, inputs, body):
    course = dict(spec="title: T\nentry: total", hidden=large(inputs), reference=answer(body))
    assert grade(answer(body), **course).score == 100


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ("dict(x=np.zeros(40_000_000))", "305.2 MB or more, and the limit is 256 MB"),
        ("dict(x=[rng])", "an input holds a Generator"),
    ],
)
def test_a_refused_input_is_named(grade, inputs, words):
    view = grade(answer(RIGHT), hidden=large(inputs), reveal=True)
    assert view.verdict == "grader-error"
    assert words in view.notes[-1]


def starting_with(monkeypatch, code):
    command = launch.command

    def changed(module):
        words = command(module)
        return [*words[:4], f"{code}\n{words[4]}", *words[5:]]

    monkeypatch.setattr(launch, "command", changed)


@linux_only
def test_the_jail_needs_no_memfd_create_of_pythons(monkeypatch):
    starting_with(monkeypatch, "import os; vars(os).pop('memfd_create', None)")
    choose.jail().close()


@linux_only
def test_the_cause_of_a_servers_death_is_shown(monkeypatch):
    starting_with(monkeypatch, "import sys; sys.modules['msgspec'] = None")
    with pytest.raises(SandboxError, match=r"ModuleNotFoundError.*msgspec") as raised:
        choose.jail()
    assert "WSL" not in str(raised.value)


@linux_only
@pytest.mark.parametrize("unreadable", [np.__file__, sys.modules["os"].__file__])
def test_a_jail_that_cannot_read_the_libraries_stops_at_once(unreadable):
    with pytest.raises(SandboxError, match="9p") as raised:
        choose.jail([Path(unreadable)])
    assert unreadable in str(raised.value)
