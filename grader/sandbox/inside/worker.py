"""The child's loop: take a job, then do what each message asks."""

import marshal
import os
import sys
import warnings
from collections.abc import Callable
from functools import cache
from typing import Any, NoReturn

import numpy as np
from msgspec import msgpack

from grader.sandbox import old_numpy, protocol
from grader.sandbox.dialogue import Answer
from grader.sandbox.inside import home, libraries, old_libraries, seeding
from grader.sandbox.inside.channel import Channel
from grader.sandbox.inside.memory import Memory
from grader.sandbox.inside.runner import Runner
from grader.sandbox.inside.streams import Streams
from grader.sandbox.protocol import Begin, Call, Draw, Job, Load, Notice, Prepared, Relay, Reply
from grader.values import codec, limits

if sys.platform != "win32":
    import resource

_JOB = msgpack.Decoder(Job)
_MESSAGE = msgpack.Decoder(Begin | Load | Call | Relay | Draw | None)
_ANSWER = msgpack.encode(Answer())[:8]  # how every answer begins
_TYPICAL = """
import numpy as np
def f(x, y):
    found, d = np.zeros(len(x), dtype=int), np.sqrt(((x - x[0]) ** 2).sum(axis=1))
    table = {y[j]: 1 / (d[j] + 1e-9) for j in np.argsort(d)[:3]}
    found[0] = max(table, key=table.get) + np.array([np.linalg.norm(x, axis=1).argmax()])[0]
    return found
"""

seeding.install()
old_numpy.restore()
# Python's own format would show a line of ours, or of "<answer>".
warnings.formatwarning = lambda message, category, *_, **__: f"{category.__name__}: {message}\n"


def serve(
    channel: Channel, streams: Streams, memory: Memory, folder: str, forked: bool
) -> NoReturn:
    """`forked` says that heavy libraries are better had from another fork server than imported."""
    sys.dont_write_bytecode = True
    sys.argv = ["answer.py"]
    channel.send(protocol.Ready(os.getpid(), folder))
    # The child before this one is still at work, so this is the time for whatever needs no job.
    seeding.reset(0)
    rehearse(1, memory, streams)
    runner = _prepare(channel, memory, folder, forked)
    while True:
        _obey(channel.receive(_MESSAGE), runner, streams, channel)


def _obey(message: object, runner: Runner, streams: Streams, channel: Channel) -> None:
    def send(reply: Reply) -> None:
        reply.printed, reply.warned = streams.collect()
        if reply.printed or reply.warned:
            streams.discard_output()
        channel.send(reply)

    def obey(inner: object) -> None:
        _obey(inner, runner, streams, channel)

    match message:
        case Begin():
            streams.reset(message.stdin, message.keep_printed)
            runner.begin(message)
        case Load():
            reply = runner.load(message, lambda place: channel.send(Notice(place)))
            streams.discard_output()  # what trials print is no part of any case
            channel.send(reply)
        case Call():
            inputs = codec.decode(message.inputs, limits.INPUT) if message.draws is None else {}
            if message.pauses:
                channel.send(Reply())
                channel.receive(_MESSAGE)
            reply = runner.call(message, inputs)
            reply.printed, reply.warned = streams.collect()
            channel.send(reply)
        case Relay():
            send(
                runner.relay(
                    message.message, lambda asking: _call_back(asking, send, obey, channel)
                )
            )
        case Draw():
            channel.send(runner.draw())


def _call_back(
    asking: bytes, send: Callable[[Reply], None], obey: Callable[[object], None], channel: Channel
) -> bytes:
    """The test's function may itself ask things of the program, before it answers."""
    send(Reply(value=asking))
    while not (message := channel.receive(_MESSAGE)).message.startswith(_ANSWER):
        obey(message)
    return bytes(message.message)


def _prepare(channel: Channel, memory: Memory, folder: str, forked: bool) -> Runner:
    job: Job = channel.receive(_JOB)
    announcer: Any = _ImportAnnouncer(channel, is_on=forked)
    sys.meta_path.insert(0, announcer)
    missing = libraries.load(job.libraries)
    if job.old_numpy and job.libraries:
        old_libraries.restore()
    libraries.keep_pools_in_threads()
    announcer.is_on = True
    if not forked:  # only now, or Matplotlib would look for its cache there, and build it anew
        home.move_into(folder)
    runner = Runner(job, folder, memory)
    if runner.loader.has_modules:
        finder: Any = runner.loader
        sys.meta_path.insert(0, finder)
    memory.set_ceiling(job.memory_mb << 20, job.spare_bytes)
    if sys.platform != "win32":  # standard input is a file too, and may be large
        size = (job.disk_mb << 20) + job.spare_bytes + protocol.MAX_PRINTED_BYTES
        if not 0 <= resource.getrlimit(resource.RLIMIT_FSIZE)[1] < size:
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
    channel.send(Prepared(missing))
    return runner


class _ImportAnnouncer:
    """Tells the trusted side of each import, so that no case need be charged for one."""

    def __init__(self, channel: Channel, is_on: bool) -> None:
        self._channel, self.is_on = channel, is_on

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if self.is_on:
            self._channel.send(Notice(module=name[:200]))


def rehearse(times: int, memory: Memory, streams: Streams | None = None) -> None:
    """Run a made-up case, to fill Python's caches and copy the pages that real ones will write."""
    job, call = _made_up()
    for _ in range(times):
        runner = Runner(_JOB.decode(job), ".", memory)
        runner.begin(Begin(0, "", 0, []))
        message = _MESSAGE.decode(call)
        protocol.frame(runner.call(message, codec.decode(message.inputs)))
        if streams:
            streams.reset("", 0)
            streams.collect()


@cache
def _made_up() -> tuple[bytes, bytes]:
    def code(text: str, mode: str = "exec") -> bytes:
        return marshal.dumps(compile(text, "<call>", mode))

    answer = protocol.Module([protocol.Unit(code(_TYPICAL))])
    job = Job([answer], ["f"], [], memory_mb=1, disk_mb=1)
    inputs = memoryview(codec.encode({"x": np.eye(30), "y": np.arange(30)}))
    call = Call(code(""), code("f(x, y)", "eval"), inputs, None, limits.RESULT)
    return msgpack.encode(job), msgpack.encode(call)
