"""A plain subprocess with a time limit, for one's own code on any system. It is no jail."""

import queue
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, msgpack

from grader.errors import SandboxError
from grader.sandbox import launch
from grader.sandbox.child import Stopped, body_size
from grader.sandbox.protocol import HEADER_BYTES, Ready, frame

# Only the clock on the wall is portable, and a busy laptop must not fail a right answer.
WALL_FACTOR = 2
START_SECONDS = 60


class PortableSandbox:
    name = "none"

    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._lock = threading.Lock()
        self._spare = PortableChild()  # always one ahead, to hide the interpreter's start

    def spawn(self, libraries: list[str], folder: Path | None) -> "PortableChild":
        with self._lock:
            child, self._spare = self._spare, PortableChild()
        try:
            body, _ = child.exchange(frame(str(folder or self._scratch.name)), START_SECONDS)
            msgpack.decode(body, type=Ready)
        except (Stopped, DecodeError) as error:
            child.close()
            raise SandboxError("the Python subprocess did not start") from error
        return child

    def close(self) -> None:
        self._spare.close()
        self._scratch.cleanup()


class PortableChild:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            launch.command("grader.sandbox.inside.standalone"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=launch.environment(),
        )

    def exchange(self, request: bytes, seconds: float) -> tuple[bytes, float]:
        # Windows cannot poll a pipe, so a thread does the blocking.
        answers: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        threading.Thread(target=lambda: answers.put(self._talk(request)), daemon=True).start()
        start = time.monotonic()
        try:
            body = answers.get(timeout=seconds * WALL_FACTOR)
        except queue.Empty:
            raise Stopped("timeout") from None
        if body is None:
            with suppress(subprocess.TimeoutExpired):
                raise Stopped("crashed", f"exit {self._process.wait(1)}")
            raise Stopped("crashed")
        return body, time.monotonic() - start

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()

    def _talk(self, request: bytes) -> bytes | None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError, ValueError, Stopped):
            self._process.stdin.write(request)
            self._process.stdin.flush()
            header = self._process.stdout.read(HEADER_BYTES)
            body = self._process.stdout.read(body_size(header))
            if len(header) == HEADER_BYTES and len(body) == body_size(header):
                return body
        return None
