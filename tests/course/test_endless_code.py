"""An author's code that never ends is stopped, named, and costs no student a mark."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import HIDDEN, RIGHT, SPEC, answer

from grader.course.time_limit import NeverEnded, within

HASTY = SPEC.replace("timeouts: 1", "timeouts: 1, author_seconds: 0.3")
# The loops end by themselves after a while, in case stopping them fails.
LOOP = "for _ in range(10**9): pass"
ENDLESS = {
    "the generator endless": f"@case\ndef endless(rng):\n    {LOOP}",
    "the @valid function endless": f"@valid\ndef endless(x):\n    {LOOP}",
    "the check endless": f"@check\ndef endless(got):\n    if got == 7:\n        {LOOP}",
    "the file": LOOP,
}


@pytest.mark.parametrize("what", ENDLESS)
def test_it_is_a_grader_error_that_names_the_code(grade, what):
    hidden = f"{HIDDEN}from grader import check, valid\n{ENDLESS[what]}\n"
    view = grade(answer("result = 7"), reveal=True, spec=HASTY, hidden=hidden)
    assert (view.verdict, view.score) == ("grader-error", None)
    assert f"hidden.py: {what} was still running" in view.notes[-1]
    assert f"at line {len(hidden.splitlines())}," in view.notes[-1]
    assert grade(answer(RIGHT)).score == 100  # no lock is left held


def test_from_any_thread_the_work_is_really_stopped_though_it_catches_once():
    workers = []

    def stubborn():
        workers.append(threading.current_thread())
        end = time.monotonic() + 20
        try:
            while time.monotonic() < end:
                pass
        except BaseException:
            while time.monotonic() < end:
                pass

    with ThreadPoolExecutor(1) as pool, pytest.raises(NeverEnded):
        pool.submit(within, 0.1, stubborn, Path("hidden.py"), "it").result()
    workers[0].join(5)
    assert not workers[0].is_alive()


def test_work_that_is_asleep_is_not_waited_for():
    woken = threading.Event()
    with pytest.raises(NeverEnded):
        within(0.05, lambda: woken.wait(20), Path("hidden.py"), "it")
    woken.set()
