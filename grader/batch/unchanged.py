"""Ending a rerun at once, when nothing that the last run read or wrote has changed since.

This is imported before anything that grades, which takes longer to load than such a rerun takes.
"""

import hashlib
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from grader.stamps import engine_version, stamp_of

_RECORD = ".last-run"
_COARSEST_CLOCK_NS = 2 * 10**9  # FAT's


class Ending(msgspec.Struct):
    """What such a rerun prints, and its exit status."""

    opening: list[str]
    summary: list[str]
    notices: list[str]
    status: int


class Rerun:
    def __init__(self, out: Path, inputs: Iterable[Path], course: Path, options: object) -> None:
        """It notes the state of the inputs now, so that an edit during the run counts as one."""
        self._out = out.resolve()
        paths = [each.resolve() for each in inputs]
        files = stamp_of(*paths, skipped=[str(self._out)], follows_links=False)
        files += stamp_of(course / "exercises", course / "solutions")
        # Where times are in whole seconds, a second edit so soon would leave no trace.
        recently = time.time_ns() - _COARSEST_CLOCK_NS
        self._is_sure = not any(x > recently and not x % 10**9 for _, _, x, _ in files)
        self._inputs = ascii((engine_version(), options, files))

    def ending(self) -> Ending | None:
        with suppress(OSError, msgspec.DecodeError):
            data = (self._out / _RECORD).read_bytes()
            state, others, ending = msgspec.msgpack.decode(data, type=tuple[str, list[str], Ending])
            return ending if state == self._state(others) else None
        return None

    def record(self, ending: Ending, others: list[str]) -> None:
        """`others` has any more files that the run has turned out to depend on."""
        if self._is_sure:
            with suppress(OSError, UnicodeError):
                data = msgspec.msgpack.encode((self._state(others), others, ending))
                (self._out / _RECORD).write_bytes(data)

    def _state(self, others: list[str]) -> str:
        results = stamp_of(self._out, *others, skipped=[_RECORD])
        return hashlib.sha256((self._inputs + ascii(results)).encode()).hexdigest()
