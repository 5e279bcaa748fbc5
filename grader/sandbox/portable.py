"""A plain subprocess with a time limit, for one's own code on any system. It is no jail."""

import os
import queue
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress

from grader.errors import SandboxError
from grader.sandbox import launch
from grader.sandbox.child import Exchange, Stopped, body_size
from grader.sandbox.folder import Folder
from grader.sandbox.protocol import HEADER_BYTES, frame
from grader.sandbox.removal import remove_folder

# Only the clock on the wall is portable, and a busy laptop must not fail a right answer.
WALL_FACTOR = 2
START_SECONDS = 60
WATCH_EVERY_SECONDS = 0.05


class _PlainScratch:
    """Unlike Linux's, it is left behind if the grader is killed."""

    def __init__(self) -> None:
        self.path = tempfile.mkdtemp(prefix="blockgrade-")

    def close(self) -> None:
        remove_folder(self.path)


class PortableSandbox:
    name = "none"

    def __init__(self) -> None:
        if sys.platform == "linux":
            from grader.sandbox.scratch import Scratch

            self._scratch = Scratch()
        else:
            self._scratch = _PlainScratch()
        self._lock = threading.Lock()
        self._spare = PortableChild(self._scratch.path)  # started ahead, since starting is slow

    def prepare(self, libraries: frozenset[str]) -> None:
        """Each child loads its own."""

    def spawn(self, libraries: frozenset[str]) -> "PortableChild":
        with self._lock:
            child, self._spare = self._spare, PortableChild(self._scratch.path)
        try:
            terms = Exchange(START_SECONDS, 1 << 16, is_last=lambda _: True, watch=lambda: None)
            child.exchange(frame(child.folder.path), terms)
        except Stopped as error:
            child.close()
            raise SandboxError(f"the Python subprocess did not start: {error}") from error
        return child

    def close(self) -> None:
        self._spare.close()
        self._scratch.close()


class PortableChild:
    def __init__(self, scratch: str) -> None:
        self.folder = Folder(os.path.realpath(tempfile.mkdtemp(dir=scratch)))
        self._process = subprocess.Popen(
            launch.command("grader.sandbox.inside.standalone"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=launch.environment(),
        )

    def exchange(self, request: bytes, terms: Exchange) -> float:
        start = time.monotonic()
        while not terms.is_last(self._next_frame(request, terms, start)):
            request = b""
        return time.monotonic() - start

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
        remove_folder(self.folder.path)

    def _next_frame(self, request: bytes, terms: Exchange, start: float) -> bytes:
        # Windows cannot poll a pipe, so a thread does the blocking.
        answers: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        threading.Thread(
            target=lambda: answers.put(self._talk(request, terms)), daemon=True
        ).start()
        while time.monotonic() - start < terms.seconds * WALL_FACTOR:
            try:
                body = answers.get(timeout=WATCH_EVERY_SECONDS)
            except queue.Empty:
                terms.watch()
                continue
            if body is not None:
                return body
            with suppress(subprocess.TimeoutExpired):
                raise Stopped("crashed", f"exit {self._process.wait(1)}")
            raise Stopped("crashed")
        raise Stopped("timeout")

    def _talk(self, request: bytes, terms: Exchange) -> bytes | None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError, ValueError, Stopped):
            self._process.stdin.write(request)
            self._process.stdin.flush()
            header = self._process.stdout.read(HEADER_BYTES)
            size = body_size(header, terms)
            body = self._process.stdout.read(size)
            if len(header) == HEADER_BYTES and len(body) == size:
                return body
        return None
