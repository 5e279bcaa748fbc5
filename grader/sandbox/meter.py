"""Watching a jailed child's time and threads from outside."""

import time
from contextlib import suppress
from pathlib import Path

from grader.errors import SandboxError
from grader.sandbox.child import Exchange, Stopped

TICK = 0.02
MAX_THREADS = 64


class Meter:
    """Counts a child's CPU time, and the time it chooses to sleep. Waiting for a core is free."""

    def __init__(self, pid: int, terms: Exchange) -> None:
        self._pid, self._terms = pid, terms
        self._start = self._last_cpu = self._cpu()
        self._last_look = time.monotonic()
        self._asleep = 0.0

    def spent(self) -> float:
        """Seconds of either kind."""
        return self._check_cpu() - self._start + self._asleep

    def watch(self) -> None:
        now = time.monotonic()
        if now - self._last_look < TICK:
            return
        cpu = self._check_cpu()
        states = self._thread_states()
        if len(states) > MAX_THREADS:
            raise Stopped("crashed", f"over {MAX_THREADS} threads")
        if not {"R", "D"} & set(states):
            # At most two ticks, since we ourselves may have been kept waiting for a core.
            self._asleep += max(0.0, min(now - self._last_look, 2 * TICK) - (cpu - self._last_cpu))
        if self._asleep > self._terms.seconds:
            raise Stopped("asleep")
        self._terms.watch()
        self._last_look, self._last_cpu = now, cpu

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

    def _thread_states(self) -> list[str]:
        states = []
        with suppress(OSError):
            for task in Path(f"/proc/{self._pid}/task").iterdir():
                with suppress(OSError):  # the thread has just ended
                    states.append(chr((task / "stat").read_bytes().rpartition(b") ")[2][0]))
        return states
