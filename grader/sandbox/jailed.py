"""The trusted end of the fork server: start children, watch their limits, end them."""

import os
import select
import signal
import socket
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import DecodeError, msgpack

from grader.errors import SandboxError
from grader.resources import BUNDLED, PACKAGE
from grader.sandbox import launch
from grader.sandbox.child import Stopped, body_size
from grader.sandbox.protocol import HEADER_BYTES, Ready

TICK = 0.02
MAX_THREADS = 64
START_SECONDS = 60


class JailSandbox:
    """One fork server for each set of heavy libraries that programs have asked for.

    `private` names the course, submissions and results: no child may read them.
    """

    def __init__(self, private: Iterable[Path] = ()) -> None:
        self._settings = {
            "private": [str(path.resolve()) for path in private],
            "hidden": [str(PACKAGE), str(BUNDLED / "exercises"), str(BUNDLED / "solutions")],
            "libraries": launch.library_folders(),
            "max_abi": int(os.environ.get("BLOCKGRADE_LANDLOCK_ABI", "99")),
        }
        self._servers: dict[frozenset[str], _Server] = {}
        self._lock = threading.Lock()
        try:
            self.name = self._server(frozenset()).jail
            self.spawn([], None).close()
        except BaseException:
            self.close()
            raise

    def spawn(self, libraries: list[str], folder: Path | None) -> "JailedChild":
        heavy = frozenset(name.partition(".")[0] for name in libraries) - {"numpy"}
        return self._server(heavy).child(folder)

    def close(self) -> None:
        while self._servers:
            self._servers.popitem()[1].close()

    def _server(self, heavy: frozenset[str]) -> "_Server":
        with self._lock:
            if heavy not in self._servers or not self._servers[heavy].alive():
                self._servers[heavy] = _Server(self._settings | {"preload": sorted(heavy)})
            return self._servers[heavy]


class _Server:
    def __init__(self, settings: dict[str, Any]) -> None:
        self._started = launch.take_server()
        self._lock = threading.Lock()
        self._spare: socket.socket | None = None
        self.jail, problem = self.ask(settings)
        if problem:
            self.close()
            raise SandboxError(problem)

    def alive(self) -> bool:
        return self._started.process.poll() is None

    def child(self, folder: Path | None) -> "JailedChild":
        if folder:
            return JailedChild(self, self._fork(folder))
        with self._lock:  # always one ahead: it jails itself while this one works
            channel, self._spare = self._spare or self._fork(None), self._fork(None)
        return JailedChild(self, channel)

    def ask(self, request: object) -> Any:
        with self._lock:
            self.tell(request)
            with suppress(OSError, DecodeError):
                return msgpack.decode(self._started.control.recv(1 << 16))
        raise SandboxError("the fork server died")

    def tell(self, request: object, descriptors: Iterable[int] = ()) -> None:
        with suppress(OSError):  # its death shows when an answer is awaited
            socket.send_fds(self._started.control, [msgpack.encode(request)], list(descriptors))

    def close(self) -> None:
        if self._spare:
            self._spare.close()  # on which that child ends itself
        self.tell(["stop"])
        with suppress(OSError):
            self._started.control.settimeout(1)
            self._started.control.recv(1)  # until it has reaped its children and gone
        self._started.stop()

    def _fork(self, folder: Path | None) -> socket.socket:
        ours, theirs = socket.socketpair()
        with theirs:
            self.tell(["fork", folder and str(folder)], [theirs.fileno()])
        return ours


class JailedChild:
    def __init__(self, server: _Server, channel: socket.socket) -> None:
        self._server, self._channel = server, channel
        channel.settimeout(START_SECONDS)
        try:
            ready = msgpack.decode(channel.recv(1 << 16)[HEADER_BYTES:], type=Ready)
        except (OSError, DecodeError):
            channel.close()
            raise SandboxError("the fork server died, or the jail did not start") from None
        channel.setblocking(False)
        self._pid = ready.pid
        self._received = bytearray()
        self._hung_up = False
        if ready.problem:
            self.close()
            raise SandboxError(ready.problem)

    def exchange(self, request: bytes, seconds: float) -> tuple[bytes, float]:
        meter = _Meter(self._pid, seconds)
        unsent = memoryview(request)
        while True:
            unsent = unsent[self._send(unsent) :]
            if not unsent and (body := self._take_frame()) is not None:
                return body, meter.spent()
            if self._hung_up:
                self._raise_if_dead()
                time.sleep(0.001)
            else:
                self._receive(also_writable=bool(unsent))
            meter.watch()

    def close(self) -> None:
        self._channel.close()
        self._server.tell(["end", self._pid])

    def _send(self, data: memoryview) -> int:
        try:
            return self._channel.send(data, socket.MSG_NOSIGNAL) if data else 0
        except (BlockingIOError, ConnectionError):
            return 0

    def _receive(self, also_writable: bool) -> None:
        # With a whole frame in hand, reading on would let the child fill our memory.
        readable = 0 if self._frame_end() else select.POLLIN
        poll = select.poll()
        poll.register(self._channel, readable | (select.POLLOUT if also_writable else 0))
        if any(events != select.POLLOUT for _, events in poll.poll(TICK * 1000)):
            try:
                data = self._channel.recv(1 << 16)
            except ConnectionError:
                data = b""
            self._received += data
            self._hung_up = not data

    def _frame_end(self) -> int:
        if len(self._received) < HEADER_BYTES:
            return 0
        end = HEADER_BYTES + body_size(self._received)
        return end if len(self._received) >= end else 0

    def _take_frame(self) -> bytes | None:
        if not (end := self._frame_end()):
            return None
        body = bytes(self._received[HEADER_BYTES:end])
        del self._received[:end]
        return body

    def _raise_if_dead(self) -> None:
        code = self._server.ask(["status", self._pid])
        if code == -signal.SIGKILL:  # which the jail gives a child no way to send itself
            raise SandboxError("the child was killed from outside, perhaps for lack of memory")
        if code is not None:
            raise Stopped("crashed", f"exit {code}" if code >= 0 else signal.strsignal(-code) or "")


class _Meter:
    """Counts a child's CPU time, and the time it chooses to sleep. Waiting for a core is free."""

    def __init__(self, pid: int, seconds: float) -> None:
        self._pid, self._limit = pid, seconds
        self._start = self._last_cpu = self._cpu()
        self._last_look = time.monotonic()
        self._asleep = 0.0

    def spent(self) -> float:
        seconds = self._cpu() - self._start
        if seconds > self._limit:
            raise Stopped("timeout")
        return seconds

    def watch(self) -> None:
        now = time.monotonic()
        if now - self._last_look < TICK:
            return
        cpu = self._start + self.spent()
        states = self._thread_states()
        if len(states) > MAX_THREADS:
            raise Stopped("crashed", f"over {MAX_THREADS} threads")
        if not {"R", "D"} & set(states):
            # Capped, since we ourselves may have been kept waiting.
            self._asleep += max(0.0, min(now - self._last_look, 2 * TICK) - (cpu - self._last_cpu))
        if self._asleep > self._limit:
            raise Stopped("asleep")
        self._last_look, self._last_cpu = now, cpu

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
