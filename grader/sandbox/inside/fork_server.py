"""The warm parent. It imports libraries, then forks a child whenever it is asked.

It is told paths and library names, never a case, a seed or a submission: each child gets those
over its own socket after it is jailed, so no child finds another's in its memory.
"""

import gc
import os
import signal
import socket
from contextlib import suppress
from typing import NoReturn

from msgspec import msgpack

from grader.sandbox.inside import libraries, worker
from grader.sandbox.inside.jail import Jail, NoJail
from grader.sandbox.inside.streams import Streams
from grader.sandbox.protocol import Ready


def main() -> None:
    control = socket.socket(fileno=0)
    libraries.preload_basics()
    settings = msgpack.decode(control.recv(1 << 22))
    libraries.preload(settings.pop("preload"))
    try:
        jail = Jail(**settings)
    except NoJail as error:
        control.send(msgpack.encode(["", str(error)]))
        return
    worker.rehearse(20)  # the interpreter specialises code that has run a few times
    gc.freeze()  # or each child's collector would copy every page of ours
    control.send(msgpack.encode([jail.name, ""]))
    ended: list[int] = []
    while True:
        request, descriptors, _, _ = socket.recv_fds(control, 1 << 16, 1)
        if not request:
            return  # the children die with us
        match msgpack.decode(request):
            case ["fork", folder]:
                _fork(descriptors[0], folder, jail)
            case ["status", pid]:
                control.send(msgpack.encode(_status(pid)))
            case ["end", pid]:
                os.kill(pid, signal.SIGKILL)
                # Nobody waits while its memory is torn down: it is reaped with the next one.
                ended = [each for each in ended if not os.waitpid(each, os.WNOHANG)[0]] + [pid]
            case ["stop"]:
                with suppress(ChildProcessError):
                    while True:
                        os.wait()
                os._exit(0)


def _fork(descriptor: int, folder: str | None, jail: Jail) -> None:
    server = os.getpid()
    if not os.fork():
        _be_child(descriptor, folder, jail, server)
    os.close(descriptor)


def _status(pid: int) -> int | None:
    # Left unreaped, so that its id cannot be reused while the trusted side holds it.
    end = os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    return end and (end.si_status if end.si_code == os.CLD_EXITED else -end.si_status)


def _be_child(descriptor: int, folder: str | None, jail: Jail, server: int) -> NoReturn:
    try:
        channel = worker.Channel(descriptor, descriptor)
        try:
            streams = Streams(_memory_file)  # takes over descriptor 0, the control socket
            memory = worker.MemoryGauge()
            jail.enter(folder, server)
        except (NoJail, OSError) as error:
            channel.send(Ready(os.getpid(), str(error)))
        else:
            worker.serve(channel, streams, memory)
    finally:
        os._exit(1)


def _memory_file() -> int:
    return os.memfd_create("stream")
