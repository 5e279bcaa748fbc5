"""Standard input and output for one case at a time, as real descriptors that hold little."""

import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any


class _Bounded(io.RawIOBase):
    """Passes on so many bytes and swallows the rest, so that heavy printing is no error."""

    def __init__(self, descriptor: int, room: int) -> None:
        self._descriptor, self._room = descriptor, room

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def write(self, data: Any) -> int:
        if self._room > 0:
            self._room -= os.write(self._descriptor, data[: self._room])
        return len(data)


class Streams:
    def __init__(self, new_file: Callable[[], int]) -> None:
        self._files = [new_file() for _ in range(3)]
        self._writers: list[io.TextIOWrapper] = []
        self._keep = 0
        self._attach()

    def reset(self, stdin: str, keep: int) -> None:
        for file in self._files:
            if os.lseek(file, 0, os.SEEK_END):
                os.ftruncate(file, 0)
                os.lseek(file, 0, os.SEEK_SET)
        if stdin:
            os.write(self._files[0], stdin.encode())
            os.lseek(self._files[0], 0, os.SEEK_SET)
        self._attach()
        self._keep = keep
        sys.stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, closefd=False)), "utf-8")
        sys.stdout, sys.stderr = self._writers = [
            io.TextIOWrapper(io.BufferedWriter(_Bounded(number, keep + 1)), "utf-8", "replace", "")
            for number in (1, 2)
        ]

    def collect(self) -> tuple[bytes, bytes, bool]:
        """What was printed, what went to standard error, and whether there was more."""
        for stream in (sys.stdout, sys.stderr, *self._writers):
            with suppress(Exception):  # the program may have closed or replaced it
                stream.flush()
        printed, warned = (self._read(file) for file in self._files[1:])
        return printed[: self._keep], warned[: self._keep], len(printed) > self._keep

    def _attach(self) -> None:
        # Done for every case: `open(0).read()` closes its descriptor.
        for number, file in enumerate(self._files):
            os.dup2(file, number)

    def _read(self, file: int) -> bytes:
        size = min(os.lseek(file, 0, os.SEEK_END), self._keep + 1)
        if not size:
            return b""
        os.lseek(file, 0, os.SEEK_SET)
        return os.read(file, size)
