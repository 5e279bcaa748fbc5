"""The trusted end of the fork server: start children, talk to them, end them."""

import os
import select
import signal
import socket
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import DecodeError, msgpack

from grader.errors import NoJailHere, SandboxError
from grader.resources import BUNDLED, PACKAGE, key_cache_folder
from grader.sandbox import broker, launch
from grader.sandbox.child import Exchange, Stopped, body_size
from grader.sandbox.folder import Folder
from grader.sandbox.meter import TICK, Meter
from grader.sandbox.protocol import HEADER_BYTES, Ready
from grader.sandbox.removal import remove_folder
from grader.sandbox.scratch import Scratch

START_SECONDS = 60


class JailSandbox:
    """One fork server for each set of heavy libraries that programs have asked for.

    `private` names the course, submissions and results: no child may read them.

    Where memory is short, BLOCKGRADE_MAX_SERVERS limits how many servers are kept. One that is
    stopped to make room has to import its libraries again when it is next needed.
    """

    def __init__(self, private: Iterable[Path] = ()) -> None:
        self._scratch = Scratch()
        self._settings = {
            "private": [str(path.resolve()) for path in private],
            "hidden": [
                str(PACKAGE),
                str(BUNDLED / "exercises"),
                str(BUNDLED / "solutions"),
                str(key_cache_folder()),
            ],
            "libraries": launch.library_folders(),
            "scratch": self._scratch.path,
        }
        self._servers: dict[frozenset[str], _Server] = {}  # the most recently used is last
        self._max_servers = int(os.environ.get("BLOCKGRADE_MAX_SERVERS") or 0)
        self._lock = threading.Lock()
        try:
            self.name = self._server(frozenset()).prove_the_jail()
        except BaseException:
            self.close()
            raise

    def prepare(self, libraries: frozenset[str]) -> None:
        with self._lock:
            self._server(libraries)

    def spawn(self, libraries: frozenset[str]) -> "JailedChild":
        with self._lock:
            server = self._server(libraries)
            server.in_use.add(booking := object())  # so that it is not stopped as idle meanwhile
        try:
            return JailedChild(server, server.take_child())
        finally:
            server.in_use.discard(booking)

    def close(self) -> None:
        while self._servers:
            self._servers.popitem()[1].close()
        self._scratch.close()

    def _server(self, heavy: frozenset[str]) -> "_Server":
        server = self._servers.pop(heavy, None)
        if not server or not server.alive():
            self._make_room()
            server = _Server(self._settings | {"preload": sorted(heavy)})
        self._servers[heavy] = server
        return server

    def _make_room(self) -> None:
        """A server whose children are at work is kept, even if that exceeds the limit."""
        for heavy, server in list(self._servers.items()):
            if 0 < self._max_servers <= len(self._servers) and not server.in_use:
                self._servers.pop(heavy).close()


class _Sockets(NamedTuple):
    channel: socket.socket
    broker: socket.socket | None  # only in the uid jail

    def close(self) -> None:
        for each in filter(None, self):
            each.close()


class _Server:
    def __init__(self, settings: dict[str, Any]) -> None:
        self._started = launch.take_server()
        self._lock = threading.Lock()
        self._spare: _Sockets | None = None
        self.in_use: set[object] = set()  # the children that were taken and are not closed
        self.jail = ""  # until it is ready
        self.tell(settings)

    def alive(self) -> bool:
        return self._started.process.poll() is None

    def prove_the_jail(self) -> str:
        """Have one child show that it can do what a right answer must be able to."""
        self._wait_until_ready()
        sockets, self._spare = self._fork(prove=True), self._fork()
        JailedChild(self, sockets).close()
        return self.jail

    def take_child(self) -> _Sockets:
        with self._lock:  # the next child jails itself while this one works
            self._wait_until_ready()
            sockets, self._spare = self._spare or self._fork(), self._fork()
        self.in_use.add(sockets)
        return sockets

    def ask(self, request: object) -> Any:
        with self._lock:
            self.tell(request)
            return self._answer()

    def tell(self, request: object, descriptors: Iterable[int] = ()) -> None:
        with suppress(OSError):  # if it has died, that shows when an answer is awaited
            socket.send_fds(self._started.control, [msgpack.encode(request)], list(descriptors))

    def death(self) -> SandboxError:
        return SandboxError(f"the fork server died: {self._started.cause_of_death()}")

    def close(self) -> None:
        if self._spare:
            self._spare.close()
        self.tell(["stop"])
        with suppress(OSError):
            self._started.control.settimeout(5 if self.jail else 0)
            self._started.control.recv(1)  # until it has reaped its children and gone
        self._started.stop()

    def _wait_until_ready(self) -> None:
        if not self.jail:
            self.jail, problem = self._answer()
            if problem:
                raise NoJailHere(problem)

    def _answer(self) -> Any:
        with suppress(OSError, DecodeError):
            return msgpack.decode(self._started.control.recv(1 << 16))
        raise self.death()

    def _fork(self, prove: bool = False) -> _Sockets:
        pairs = [socket.socketpair()]
        if self.jail == "uid":
            pairs.append(socket.socketpair(type=socket.SOCK_SEQPACKET))
            pairs[1][0].setblocking(False)
        self.tell(["fork", prove], [theirs.fileno() for _, theirs in pairs])
        for _, theirs in pairs:
            theirs.close()
        return _Sockets(pairs[0][0], pairs[1][0] if pairs[1:] else None)


class JailedChild:
    def __init__(self, server: _Server, sockets: _Sockets) -> None:
        self._server, self._sockets = server, sockets
        self._channel, self._broker = sockets
        self._channel.settimeout(START_SECONDS)
        try:
            ready = msgpack.decode(self._channel.recv(1 << 16)[HEADER_BYTES:], type=Ready)
        except (OSError, DecodeError):
            sockets.close()
            server.in_use.discard(sockets)
            raise server.death() from None
        self._channel.setblocking(False)
        self._pid, self.folder = ready.pid, Folder(ready.folder)
        self._received = bytearray()
        self._hung_up = False
        if ready.problem:
            self.close()
            # The uid jail stands in for Landlock, so whatever stops it comes from that lack.
            raise (NoJailHere if server.jail == "uid" else SandboxError)(ready.problem)

    def exchange(self, request: bytes, terms: Exchange) -> float:
        meter = Meter(self._pid, terms)
        unsent = memoryview(request)
        while True:
            unsent = unsent[self._send(unsent) :]
            if not unsent and (body := self._take_frame(terms)) is not None:
                if terms.is_last(body):
                    return meter.finish()
            elif self._hung_up:
                self._raise_if_dead()
                time.sleep(0.001)
            else:
                self._receive(terms, also_writable=bool(unsent))
            meter.watch()

    def close(self) -> None:
        self._sockets.close()
        try:
            if self.folder.path:
                os.rmdir(self.folder.path)  # noqa: PTH106 - a Path costs more than the call
        except OSError:
            with suppress(SandboxError):  # a dead server's children are dead too
                self._server.ask(["end and wait", self._pid])
            remove_folder(self.folder.path)
        else:
            self._server.tell(["end", self._pid])
        finally:
            self._server.in_use.discard(self._sockets)

    def _send(self, data: memoryview) -> int:
        try:
            return self._channel.send(data, socket.MSG_NOSIGNAL) if data else 0
        except (BlockingIOError, ConnectionError):
            return 0

    def _receive(self, terms: Exchange, also_writable: bool) -> None:
        # With a whole frame in hand, reading on would let the child fill our memory.
        readable = 0 if self._frame_end(terms) else select.POLLIN
        poll = select.poll()
        poll.register(self._channel, readable | (select.POLLOUT if also_writable else 0))
        if self._broker:
            poll.register(self._broker, select.POLLIN)
        for descriptor, events in poll.poll(TICK * 1000):
            if self._broker and descriptor == self._broker.fileno():
                if not broker.answer_one_request(self._broker, self.folder.path):
                    self._broker = None
            elif events != select.POLLOUT:
                try:
                    data = self._channel.recv(1 << 16)
                except ConnectionError:
                    data = b""
                self._received += data
                self._hung_up = not data

    def _frame_end(self, terms: Exchange) -> int:
        if len(self._received) < HEADER_BYTES:
            return 0
        end = HEADER_BYTES + body_size(self._received, terms)
        return end if len(self._received) >= end else 0

    def _take_frame(self, terms: Exchange) -> bytes | None:
        if not (end := self._frame_end(terms)):
            return None
        body = bytes(memoryview(self._received)[HEADER_BYTES:end])
        del self._received[:end]
        return body

    def _raise_if_dead(self) -> None:
        code = self._server.ask(["status", self._pid])
        if code == -signal.SIGKILL:  # the jail gives a child no way to send itself this one
            raise SandboxError("the child was killed from outside, perhaps for lack of memory")
        if code is not None:
            raise Stopped("crashed", f"exit {code}" if code >= 0 else signal.strsignal(-code) or "")
