"""A worker process: it takes attempts from the queue and grades them in the jail."""

import logging
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from typing import NoReturn

from django.db import close_old_connections
from django.utils import timezone

from grader.course.course import Course
from grader.errors import CourseError, GraderError
from grader.feedback.explain import Explainer
from grader.judge.grader import Grader, blank_result
from grader.judge.own_input import run_on_own_input
from grader.judge.result import Result
from grader.judge.run import Options, Run
from grader.sandbox.child import Sandbox
from grader.sandbox.turns import Turn, Turns
from grader.submission.files import Submission
from grader.web import exams, jobs, level_health
from grader.web.courses import current_course
from grader.web.explanations import PATIENCE_SECONDS, Explanations
from grader.web.lti.sending import send_what_is_due
from grader.web.models import Attempt, Launch, RateCount, Receipt
from grader.web.standings import record_missing_maxima

MOST_IN_HAND = 40  # nearly all of them paused or asleep
POLL_SECONDS = 0.01
HEARTBEAT_SECONDS = 2

logger = logging.getLogger(__name__)

_Graded = tuple[Result, Run | None, Explainer | None]


class Worker:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._claims: set[str] = set()
        self._turns = Turns()
        self._graders = ThreadPoolExecutor(MOST_IN_HAND)
        # One thread stores every result, so that a worker needs few connections to the database.
        self._recorder = ThreadPoolExecutor(1)
        self.explanations = Explanations(self._turns)
        self._checker = level_health.Checker()
        self._explainer = lru_cache(maxsize=2)(self._new_explainer)

    def run(self) -> NoReturn:
        os.nice(5)  # in a rush, taking work in comes before grading it
        # Each in its own thread, so that a slow one cannot make this worker look dead.
        for chore in (self._keep_queue_moving, self.check_levels, _tidy_up, send_what_is_due):
            threading.Thread(target=_repeat, args=[chore], daemon=True).start()
        threading.Thread(target=_repeat, args=[self.explanations.do_next, 0], daemon=True).start()
        _repeat(self._take_next, 0)

    def handle(self, attempt_id: int) -> None:
        """Grade one attempt in this thread, without the queue."""
        if attempt := jobs.claim(attempt_id):
            self._record(attempt, *self._grade(attempt, Turn(self._turns)))

    def _take_next(self) -> None:
        self._turns.wait_for_room(MOST_IN_HAND)
        while (attempt_id := jobs.next_nudge()) is None:
            time.sleep(POLL_SECONDS)
        with self._turns.expecting_a_run():
            close_old_connections()
            if attempt := jobs.claim(attempt_id):
                self._claims.add(attempt.claim)
                graded = self._graders.submit(self._grade, attempt, Turn(self._turns))
                graded.add_done_callback(
                    lambda done: self._recorder.submit(self._finish, attempt, done)
                )

    def _finish(self, attempt: Attempt, graded: Future[_Graded]) -> None:
        """If this fails, the claim falls silent, and the sweep queues the attempt again."""
        try:
            close_old_connections()
            self._record(attempt, *graded.result())
        except Exception:
            logger.exception("Attempt %s was not recorded", attempt.pk)
        self._claims.discard(attempt.claim)

    def _grade(self, attempt: Attempt, turn: Turn) -> _Graded:
        try:
            with turn:
                if attempt.tries > jobs.MAX_TRIES:
                    raise GraderError(f"a worker died {jobs.MAX_TRIES} times while grading this")
                course = current_course(fresh=bool(attempt.verdict))  # a regrade follows a mend
                explainer = self._explainer(course, attempt.samples_only)
                return *self._judge(explainer.grader, attempt, turn), explainer
        except (GraderError, OSError) as error:
            result = blank_result(None, "")
            result.fail(str(error))
            return result, None, None

    def _judge(self, grader: Grader, attempt: Attempt, turn: Turn) -> tuple[Result, Run | None]:
        exercise = grader.course.one(attempt.level)
        submission = Submission.typed(attempt.code, attempt.files)
        if attempt.own_input is not None:
            return run_on_own_input(self._sandbox, exercise, submission, attempt.own_input), None
        with turn.set_aside(), suppress(CourseError):  # judging reports that
            grader.key(exercise)
        return grader.judge(exercise, submission)

    def _record(
        self, attempt: Attempt, result: Result, run: Run | None, explainer: Explainer | None
    ) -> None:
        """The verdict is stored at once. Its explanation follows."""
        if names := ", ".join(result.missing_libraries):
            logger.warning(
                "An answer to %s imports what is not installed: %s", attempt.level, names
            )
        if run and explainer and explainer.has_work_on(run) and self.explanations.has_room():
            jobs.finish(attempt, result, time.time() + PATIENCE_SECONDS)
            self.explanations.add(attempt, explainer, result, run)
        else:
            jobs.finish(attempt, result)

    def _new_explainer(self, course: Course, samples_only: bool) -> Explainer:
        grader = Grader(course, self._sandbox, Options(samples_only, figures=True, uses_cache=True))
        return Explainer(grader, experiments=not samples_only, pictures=True)

    def check_levels(self) -> None:
        record_missing_maxima()
        self._checker.check_levels_in_use(self._explainer(current_course(), False).grader)

    def _keep_queue_moving(self) -> None:
        jobs.keep_alive(list(self._claims))
        jobs.sweep()


def _tidy_up() -> None:
    exams.collect_where_time_is_up()
    for table in (RateCount, Receipt, Launch):
        if (expired := table.objects.filter(expires_at__lt=timezone.now())).exists():
            expired.delete()


def _repeat(chore: Callable[[], None], pause: float = HEARTBEAT_SECONDS) -> NoReturn:
    while True:
        try:
            close_old_connections()
            chore()
        except Exception as error:  # the database or the queue may be restarting
            logger.warning("Housekeeping failed: %s", error)
            time.sleep(HEARTBEAT_SECONDS - pause)
        time.sleep(pause)
