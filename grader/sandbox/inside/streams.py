"""Standard input and output for one case at a time, as real descriptors that hold little."""

import io
import os
import sys
from collections.abc import Callable
from typing import Any


class _Bounded(io.RawIOBase):
    """Passes on so many bytes and swallows the rest, so that heavy printing is no error."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor, self.room = descriptor, 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def write(self, data: Any) -> int:
        if self.room > 0:
            self.room -= os.write(self._descriptor, data[: self.room])
        return len(data)


class Streams:
    def __init__(self, new_file: Callable[[], int]) -> None:
        self._files = [new_file() for _ in range(3)]
        self._keep, self._used = 0, False
        self._sinks: tuple[_Bounded, ...] = ()
        self._open()

    def reset(self, stdin: str, keep: int) -> None:
        # Opening costs as much as a small case, so it is done only if they may have been spoilt.
        streams = (sys.stdin, sys.stdout, sys.stderr)
        if stdin or self._used or streams != self._streams or self._any_closed():
            for file in self._files:
                os.ftruncate(file, 0)
                os.lseek(file, 0, os.SEEK_SET)
            os.write(self._files[0], stdin.encode())
            os.lseek(self._files[0], 0, os.SEEK_SET)
            self._open()
        self._keep, self._used = keep, bool(stdin)
        for sink in self._sinks:
            sink.room = keep + 1

    def discard_output(self) -> None:
        self.collect()
        for file in self._files[1:]:
            os.ftruncate(file, 0)
            os.lseek(file, 0, os.SEEK_SET)
        for sink in self._sinks:
            sink.room = self._keep + 1

    def collect(self) -> tuple[bytes, bytes]:
        """What was printed, and what went to standard error."""
        for stream in (sys.stdout, sys.stderr, *self._streams[1:]):
            try:  # noqa: SIM105 - suppress() is slow, and this runs for every case
                stream.flush()
            except Exception:  # the program may have closed or replaced it
                pass
        printed, warned = self._read(self._files[1]), self._read(self._files[2])
        self._used |= bool(printed or warned)
        return printed, warned

    def _open(self) -> None:
        for number, file in enumerate(self._files):
            os.dup2(file, number)  # again each time: `open(0).read()` closes its descriptor
        self._used = False
        self._sinks = _Bounded(1), _Bounded(2)
        self._streams: tuple[Any, ...] = (
            io.TextIOWrapper(io.BufferedReader(io.FileIO(0, closefd=False)), "utf-8"),
            *(io.TextIOWrapper(io.BufferedWriter(x), "utf-8", "replace", "") for x in self._sinks),
        )
        sys.stdin, sys.stdout, sys.stderr = self._streams

    def _any_closed(self) -> bool:
        try:
            return any(stream.closed for stream in self._streams)
        except ValueError:  # detached
            return True

    def _read(self, file: int) -> bytes:
        size = min(os.lseek(file, 0, os.SEEK_END), self._keep + 1)
        if not size:
            return b""
        os.lseek(file, 0, os.SEEK_SET)
        return os.read(file, size)
