"""Which run goes first, when a worker has several in hand."""

import time
from concurrent.futures import ThreadPoolExecutor

from support import RIGHT, SPEC, answer, linux_only

from grader.sandbox.turns import Turn, Turns


def test_the_least_served_goes_first_and_then_the_oldest():
    turns = Turns()
    runs, explaining = [Turn(turns) for _ in range(3)], Turn(turns, in_background=True)

    def going():
        return [each.may_go() for each in (*runs, explaining)]

    runs[0].charge(1), runs[1].charge(1)
    assert going() == [False, False, True, False]
    runs[2].charge(0.1, is_awake=False)
    assert going() == [True, False, True, True]
    runs[0].charge(1)
    assert going() == [False, True, True, True]
    runs[0].charge(0, is_large=True)
    assert going()[:2] == [True, False]


@linux_only
def test_being_paused_for_longer_than_the_limit_changes_no_verdict(grade):
    turns = Turns()
    slow, quick = Turn(turns), Turn(turns)
    body = "import time\nend = time.process_time() + 0.1\nwhile time.process_time() < end: pass\n"

    def graded():
        with slow:
            return grade(answer(body + RIGHT), spec=SPEC.replace("0.5", "0.3"))

    with ThreadPoolExecutor(1) as pool:
        with quick:
            view = pool.submit(graded)
            while slow.may_go() and not view.done():
                time.sleep(0.01)
            time.sleep(0.7)
            assert slow.seconds < 0.1
        assert view.result().score == 100


def test_while_a_run_is_expected_only_the_background_waits():
    turns = Turns()
    slow, background = Turn(turns), Turn(turns, in_background=True)
    slow.charge(1)
    with turns.expecting_a_run():
        assert (slow.may_go(), background.may_go()) == (True, False)
    assert background.may_go()
