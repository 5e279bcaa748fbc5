"""Marking students on several cores. A worker does all that one student needs, report included."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.queues import SimpleQueue
from typing import Any, TypeVar

Task = TypeVar("Task")
Done = TypeVar("Done")

_work: Callable[[Any], Any]


def in_processes(
    set_up: Callable[[], Callable[[Task], Done]],
    tasks: Iterable[Task],
    jobs: int,
    split: Callable[[Task], list[Task]],
    lost: Callable[[Task], Done],
) -> Iterator[Done]:
    """Each task's outcome, in any order.

    If a worker dies, the tasks in hand are `split` and tried one at a time, so that only the
    part that kills a worker again is `lost`.
    """
    remaining = iter(tasks)
    while True:
        suspects: list[Task] = []
        yield from _until_broken(set_up, remaining, jobs, 2 * jobs, suspects)
        if not suspects:
            return
        parts = deque(part for task in suspects for part in split(task))
        while parts:
            culprits: list[Task] = []
            one_by_one = (parts.popleft() for _ in range(len(parts)))
            yield from _until_broken(set_up, one_by_one, 1, 1, culprits)
            yield from map(lost, culprits)


def _until_broken(
    set_up: Callable[[], Callable[[Task], Done]],
    tasks: Iterator[Task],
    jobs: int,
    ahead: int,
    unfinished: list[Task],
) -> Iterator[Done]:
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    cores: SimpleQueue[int | None] = context.SimpleQueue()
    for core in _cores_for(jobs):
        cores.put(core)
    pool = ProcessPoolExecutor(jobs, context, initializer=_start, initargs=(set_up, cores))
    running: dict[Future[Done], Task] = {}
    try:
        while True:
            while not unfinished and len(running) < ahead and (task := next(tasks, None)):
                try:
                    running[pool.submit(_do, task)] = task
                except BrokenProcessPool:
                    unfinished.append(task)
            if not running:
                return
            for future in wait(running, return_when="FIRST_COMPLETED").done:
                task = running.pop(future)
                try:
                    yield future.result()
                except BrokenProcessPool:
                    unfinished.append(task)
    finally:
        if running:  # interrupted: do not sit out their time limits
            for worker in list(pool._processes.values()):
                worker.kill()
        pool.shutdown(cancel_futures=True)


def _cores_for(jobs: int) -> Sequence[int | None]:
    """A worker and its children take turns, and are a tenth quicker if they stay on one core."""
    cores = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
    return cores if len(cores) == jobs else [None] * jobs


def _start(set_up: Callable[[], Callable[[Any], Any]], cores: "SimpleQueue[int | None]") -> None:
    global _work
    if (core := cores.get()) is not None and sys.platform == "linux":
        with suppress(OSError):  # a container may not allow it
            os.sched_setaffinity(0, [core])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _work = set_up()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(task: Any) -> Any:
    return _work(task)
