"""In a worker: adding the explanation to a verdict that the student already has.

The queue is only in memory. If the worker dies, the verdict stands without one.
"""

import logging
import queue
import time
from typing import NamedTuple

from msgspec import msgpack

from grader.feedback.explain import Explainer
from grader.judge.result import Result
from grader.judge.run import Run
from grader.sandbox.turns import Turn, Turns
from grader.web.models import Attempt

PATIENCE_SECONDS = 120  # for which a page waits
MAX_WAITING = 500
HURRY_AFTER_SECONDS = 15  # in the queue: then there are no experiments, until it has caught up

logger = logging.getLogger(__name__)


class _Job(NamedTuple):
    attempt: Attempt
    explainer: Explainer
    verdict: Result
    run: Run
    queued: float


class Explanations:
    def __init__(self, turns: Turns) -> None:
        self._turns = turns
        self._jobs: queue.Queue[_Job] = queue.Queue()

    def has_room(self) -> bool:
        return self._jobs.qsize() < MAX_WAITING

    def add(self, attempt: Attempt, explainer: Explainer, verdict: Result, run: Run) -> None:
        self._jobs.put(_Job(attempt, explainer, verdict, run, time.monotonic()))

    def work_off(self) -> None:
        while not self._jobs.empty():
            self.do_next()

    def do_next(self) -> None:
        """It waits for one, and gives way whenever a verdict is being worked out."""
        job, turn = self._jobs.get(), Turn(self._turns, in_background=True)
        self._turns.wait_for_a_lull()  # in a rush, the web server needs the cores too
        turn.wait()
        same_run = Attempt.objects.filter(pk=job.attempt.pk, claim=job.attempt.claim)
        if same_run.exists():
            in_a_hurry = time.monotonic() > job.queued + HURRY_AFTER_SECONDS
            with turn:
                result = job.explainer.explained(job.verdict, job.run, in_a_hurry)
            same_run.update(result=msgpack.encode(result), explanation_due=None)
            for problem in result.feedback_errors:
                logger.warning("Feedback on %s failed: %s", job.attempt.level, problem)
