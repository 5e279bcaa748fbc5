"""The warm parent. It imports libraries, then forks a child whenever it is asked.

It is told paths and library names, never a case, a seed or a submission: each child gets those
over its own socket after it is jailed, so no child finds another's in its memory. For the same
reason, each child makes up the name of its own folder.
"""

import gc
import os
import signal
import socket
from contextlib import suppress
from typing import NoReturn

from msgspec import msgpack

from grader.sandbox.inside import file_calls, home, kernel, libraries, worker
from grader.sandbox.inside.channel import Channel
from grader.sandbox.inside.jail import Jail, NoJail, system_call_filter
from grader.sandbox.inside.memory import Memory
from grader.sandbox.inside.streams import Streams
from grader.sandbox.protocol import Ready
from grader.sandbox.removal import remove_folder


def main() -> None:
    control = socket.socket(fileno=0)
    libraries.preload_basics()
    # This much needs no settings, so it is done while the grader is still starting.
    with suppress(NoJail):  # which `Jail` finds again
        system_call_filter()
    memory = Memory()
    worker.rehearse(20, memory)  # the interpreter specialises code that has run a few times
    memory.close()
    settings = msgpack.decode(control.recv(1 << 22))
    libraries.preload(settings.pop("preload"))
    try:
        jail = Jail(**settings)
    except NoJail as error:
        control.send(msgpack.encode(["", str(error)]))
        return
    gc.freeze()  # or each child's collector would copy every page of ours
    children: set[int] = set()
    is_orphan = True
    with suppress(ConnectionError):
        control.send(msgpack.encode([jail.name, ""]))
        is_orphan = not _serve(control, jail, children)
    for pid in children:
        os.kill(pid, signal.SIGKILL)
    with suppress(ChildProcessError):
        while True:
            os.wait()
    if is_orphan:  # the grader was killed, and cannot clean up
        remove_folder(settings["scratch"])
    os._exit(0)


def _serve(control: socket.socket, jail: Jail, children: set[int]) -> bool:
    """True when told to stop, and False if the grader has gone."""
    ended: list[int] = []
    while True:
        request, descriptors, _, _ = socket.recv_fds(control, 1 << 16, 2)
        match msgpack.decode(request) if request else None:
            case ["fork", prove]:
                children.add(_fork(descriptors, jail, prove))
            case ["status", pid]:
                control.send(msgpack.encode(_status(pid)))
            case ["end", pid]:
                children.remove(pid)
                os.kill(pid, signal.SIGKILL)
                # Nobody waits while its memory is torn down: it is reaped with the next one.
                ended = [each for each in ended if not os.waitpid(each, os.WNOHANG)[0]] + [pid]
            case ["end and wait", pid]:
                children.remove(pid)
                os.kill(pid, signal.SIGKILL)
                control.send(msgpack.encode(os.waitpid(pid, 0)))
            case _:
                return bool(request)


def _fork(descriptors: list[int], jail: Jail, prove: bool) -> int:
    server = os.getpid()
    if not (pid := os.fork()):
        _be_child(descriptors, jail, server, prove)
    for descriptor in descriptors:
        os.close(descriptor)
    return pid


def _status(pid: int) -> int | None:
    # It is left unreaped, so that its id cannot be reused while the trusted side holds it.
    end = os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    return end and (end.si_status if end.si_code == os.CLD_EXITED else -end.si_status)


def _be_child(descriptors: list[int], jail: Jail, server: int, prove: bool) -> NoReturn:
    try:
        channel, folder = Channel(descriptors[0], descriptors[0]), ""
        try:
            streams = Streams(kernel.memory_file)  # takes over descriptor 0, the control socket
            memory = Memory()
            folder = jail.make_folder()
            home.move_into(folder)
            file_calls.connect(folder, descriptors[1] if descriptors[1:] else None)
            jail.enter(folder, server)
            if prove:
                jail.prove(folder)
        except Exception as error:
            problem = str(error) if isinstance(error, NoJail) else repr(error)
            channel.send(Ready(os.getpid(), folder, problem))
        else:
            worker.serve(channel, streams, memory, folder, forked=True)
    finally:
        os._exit(1)
