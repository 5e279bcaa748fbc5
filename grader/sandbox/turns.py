"""Sharing a core among many runs, so that a quick one never waits for a slow one.

Each run has a thread. The run that has had the least time goes first, and of runs that have had
about as much, the oldest. The others' children are paused. Limits count only the time that a child
really runs, so this changes no verdict.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

QUICK_SECONDS = 0.015  # a run is new, in tier 0, until it has had this. Later tiers double
NEW_AT_ONCE = 2  # while one waits for its child, the other can use the grader
LULL_SECONDS = 0.15  # without a new run
SLOW_TIER = 6  # from half a second. Work in the background does not wait for such runs

current: ContextVar["Turn | None"] = ContextVar("turn", default=None)


class Turns:
    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.runs: list[Turn] = []  # the oldest first
        self.is_expecting = False
        self._last_came = 0.0

    @contextmanager
    def expecting_a_run(self) -> Iterator[None]:
        """Work in the background waits meanwhile."""
        self.is_expecting, self._last_came = True, time.monotonic()
        try:
            yield
        finally:
            with self.changed:
                self.is_expecting = False
                self.changed.notify_all()

    def wait_for_a_lull(self) -> None:
        while (left := self._last_came + LULL_SECONDS - time.monotonic()) > 0:
            time.sleep(left)

    def wait_for_room(self, most: int) -> None:
        """Until one more run could begin at once, and there are fewer than `most`."""

        def has_room() -> bool:
            new = sum(each.is_awake and not each.tier for each in self.runs)
            return new < NEW_AT_ONCE and len(self.runs) < most

        with self.changed:
            self.changed.wait_for(has_room)


class Turn:
    """One run's place. As a context, it applies to every child that its thread talks to."""

    def __init__(self, turns: Turns, in_background: bool = False) -> None:
        self._turns, self._in_background = turns, in_background
        self.seconds, self.tier, self.is_awake = 0.0, 0, True
        if not in_background:
            with turns.changed:
                turns.runs.append(self)

    def __enter__(self) -> None:
        self._token = current.set(self)

    def __exit__(self, *_: object) -> None:
        current.reset(self._token)
        if not self._in_background:
            with self._turns.changed:
                self._turns.runs.remove(self)
                self._turns.changed.notify_all()

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """For work that other runs may be waiting for, and so must never be paused."""
        token = current.set(None)
        self.charge(0, is_awake=False)
        try:
            yield
        finally:
            current.reset(token)
            self.charge(0)

    def charge(self, seconds: float, is_awake: bool = True, is_large: bool = False) -> None:
        """A large child goes ahead of other slow ones, so that few hold much memory at a time."""
        self.seconds += seconds
        tier = int(self.seconds / QUICK_SECONDS).bit_length()
        tier = min(tier, SLOW_TIER) if is_large else tier
        if (tier, is_awake) != (self.tier, self.is_awake) and not self._in_background:
            with self._turns.changed:
                self.tier, self.is_awake = tier, is_awake
                self._turns.changed.notify_all()

    def may_go(self) -> bool:
        awake = [each for each in list(self._turns.runs) if each.is_awake]
        if self._in_background:
            return not self._turns.is_expecting and all(x.tier >= SLOW_TIER for x in awake)
        if not self.is_awake or not self.tier:
            return True
        return min(awake, key=lambda each: each.tier) is self

    def wait(self) -> None:
        with self._turns.changed:
            self._turns.changed.wait_for(self.may_go)
