"""The course being served, read again when its files change."""

import threading
import time
from functools import lru_cache

from django.conf import settings
from markupsafe import Markup

from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.report import task_page
from grader.stamps import Stamp, stamp_of
from grader.text import Language

LOOK_EVERY_SECONDS = 3


class _Watched:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._looked = -float("inf")
        self._stamp: object = None
        self._course: Course
        self.problem = ""

    def get(self, fresh: bool) -> Course:
        with self._lock:
            if fresh or time.monotonic() - self._looked > LOOK_EVERY_SECONDS:
                self._look()
                self._looked = time.monotonic()
            return self._course

    def _look(self) -> None:
        """A slip in an edit must not turn submissions away: the last sound course stays."""
        try:
            if (stamp := _stamp()) != self._stamp:
                course = Course(settings.COURSE)
                course.exercises  # noqa: B018 - which fails if a listed level is missing
                self._course, self._stamp = course, stamp
            self.problem = ""
        except (GraderError, OSError) as error:
            if self._stamp is None:
                raise
            self.problem = str(error)


def _stamp() -> Stamp:
    folders = (settings.COURSE / part for part in ("exercises", "solutions"))
    return stamp_of(*folders, skipped=["accepted"])


_watched = _Watched()


def current_course(fresh: bool = False) -> Course:
    return _watched.get(fresh)


def course_problem() -> str:
    """Why the course's files are not the ones being served, if they are not."""
    return _watched.problem


@lru_cache(maxsize=256)
def task_html(exercise: Exercise, language: Language, whole: bool) -> Markup:
    return task_page.as_html(task_page.markdown(exercise, language, whole))
