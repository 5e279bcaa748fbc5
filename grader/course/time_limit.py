"""Stopping an author's code that never ends.

The code runs in a thread of its own, and the caller waits only so long for it. That needs no
signal, so it works from any thread and on Windows. An overdue thread is told to exit; the caller
goes on even if it cannot, as when it is asleep.
"""

import contextvars
import ctypes
import sys
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from grader.errors import CourseError

T = TypeVar("T")
_SECONDS_BETWEEN_STOPS = 0.01
_MOST_STOPS = 6000
_lent = threading.local()  # `seconds`: what other threads have spent on behalf of this one


class NeverEnded(CourseError):
    """An author's code was stopped."""


def within(seconds: float, work: Callable[[], T], path: Path, what: str) -> T:
    """The result of `work`, which runs `what` of the file at `path`. Raises what it raises."""
    results: list[T] = []
    errors: list[BaseException] = []
    spent = [seconds]

    def run() -> None:
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)
        spent[0] = time.thread_time()

    # The context carries NumPy's error settings and the level's tolerance.
    thread = threading.Thread(target=contextvars.copy_context().run, args=(run,), daemon=True)
    thread.start()
    thread.join(min(seconds, threading.TIMEOUT_MAX))
    _lent.seconds = getattr(_lent, "seconds", 0.0) + spent[0]
    if errors:
        raise errors.pop()
    if results:
        return results[0]
    where = _line_of(thread, path)
    threading.Thread(target=_stop, args=(thread,), daemon=True).start()
    raise NeverEnded(
        path,
        f"{what} was still running after {seconds:g} s{where}, and was stopped. Look for a loop "
        "that never ends, or raise limits.author_seconds",
    )


def thread_time() -> float:
    """As `time.thread_time`, but with the authors' code that this thread has waited for."""
    return time.thread_time() + float(getattr(_lent, "seconds", 0.0))


def _line_of(thread: threading.Thread, path: Path) -> str:
    frame = sys._current_frames().get(thread.ident or 0)
    stack = traceback.extract_stack(frame) if frame else []
    lines = [each.lineno for each in stack if each.filename == str(path)]
    return f", at line {lines[-1]}" if lines else ""


def _stop(thread: threading.Thread) -> None:
    """Raise SystemExit in it again and again, since a bare `except` may swallow it."""
    for _ in range(_MOST_STOPS):
        if not thread.is_alive():
            return
        identity = ctypes.c_ulong(thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(identity, ctypes.py_object(SystemExit))
        thread.join(_SECONDS_BETWEEN_STOPS)
