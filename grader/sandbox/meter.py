"""Watching a jailed child's time and threads from outside."""

import os
import signal
import time
from contextlib import suppress

from grader.errors import SandboxError
from grader.sandbox import turns
from grader.sandbox.child import Exchange, Stopped

TICK = 0.02
MAX_THREADS = 64
LARGE_PAGES = 8000  # that a child has grown by: 32 MB on most machines


class Meter:
    """Counts a child's CPU time, and the time it chooses to sleep. Waiting for a core is free."""

    def __init__(self, pid: int, terms: Exchange) -> None:
        self._pid, self._terms, self._turn = pid, terms, turns.current.get()
        if self._turn:
            self._turn.charge(0)
            self._turn.wait()
        self._start = self._last_cpu = self._cpu()
        self._last_look = time.monotonic()
        self._asleep = 0.0
        self._first_pages = 0

    def finish(self) -> float:
        """Gives the seconds of either kind."""
        cpu = self._check_cpu()
        if self._turn:
            self._turn.charge(cpu - self._last_cpu)
        return cpu - self._start + self._asleep

    def watch(self) -> None:
        now = time.monotonic()
        if now - self._last_look < TICK:
            return
        cpu = self._check_cpu()
        states, pages = self._look_at_threads()
        if len(states) > MAX_THREADS:
            raise Stopped("crashed", f"over {MAX_THREADS} threads")
        used, asleep = cpu - self._last_cpu, 0.0
        if not (is_awake := bool({"R", "D"} & set(states))):
            # At most two ticks, since we ourselves may have been kept waiting for a core.
            asleep = max(0.0, min(now - self._last_look, 2 * TICK) - used)
        self._asleep += asleep
        if self._asleep > self._terms.seconds:
            raise Stopped("asleep")
        self._terms.watch()
        if self._turn:
            self._first_pages = self._first_pages or pages
            self._turn.charge(used + asleep, is_awake, pages - self._first_pages > LARGE_PAGES)
            if is_awake and not self._turn.may_go():
                self._pause_until_its_turn(self._turn)
                now = time.monotonic()
        self._last_look, self._last_cpu = now, cpu

    def _pause_until_its_turn(self, turn: turns.Turn) -> None:
        with suppress(ProcessLookupError):  # the next look at its clock says so
            os.kill(self._pid, signal.SIGSTOP)
            turn.wait()
            os.kill(self._pid, signal.SIGCONT)

    def _check_cpu(self) -> float:
        cpu = self._cpu()
        if cpu - self._start > self._terms.seconds:
            raise Stopped("timeout")
        return cpu

    def _cpu(self) -> float:
        try:
            return time.clock_gettime((~self._pid << 3) | 2)  # as clock_getcpuclockid(3) gives
        except OSError as error:
            raise SandboxError("the fork server died") from error

    def _look_at_threads(self) -> tuple[list[str], int]:
        """The state of each, and the pages of memory that they hold. See proc_pid_stat(5)."""
        states, pages, folder = [], 0, f"/proc/{self._pid}/task"
        with suppress(OSError):
            for task in os.listdir(folder):  # noqa: PTH208 - a Path costs more than the call
                with suppress(OSError), open(f"{folder}/{task}/stat", "rb", 0) as file:  # noqa: PTH123
                    fields = file.read(2000).rpartition(b") ")[2].split()
                    states.append(fields[0].decode())
                    pages = int(fields[21])
        return states, pages
