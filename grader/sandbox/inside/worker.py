"""The child's loop: load the program afresh for each call, run the call, report what happened."""

import marshal
import os
import sys
import threading
import warnings
from functools import cache
from types import CodeType, ModuleType, TracebackType
from typing import Any, NoReturn, TypeVar

import numpy as np
from msgspec import msgpack

from grader.sandbox import old_numpy, protocol
from grader.sandbox.inside import libraries, seeding
from grader.sandbox.inside.guard import Guard
from grader.sandbox.inside.streams import Streams
from grader.sandbox.protocol import Call, Job, Ready, Reply
from grader.values import codec, limits

T = TypeVar("T")
_TYPICAL = """
import numpy as np
def f(x, y):
    found, d = np.zeros(len(x), dtype=int), np.sqrt(((x - x[0]) ** 2).sum(axis=1))
    table = {y[j]: 1 / (d[j] + 1e-9) for j in np.argsort(d)[:3]}
    found[0] = max(table, key=table.get) + np.array([np.linalg.norm(x, axis=1).argmax()])[0]
    return found
"""

seeding.install()
# Python's own format would show a line of ours, or of "<answer>".
warnings.formatwarning = lambda message, category, *_, **__: f"{category.__name__}: {message}\n"


class Channel:
    def __init__(self, incoming: int, outgoing: int) -> None:
        self._incoming, self._outgoing = incoming, outgoing

    def receive(self, kind: type[T]) -> T:
        size = int.from_bytes(self._read(protocol.HEADER_BYTES), "big")
        return msgpack.decode(self._read(size), type=kind)

    def send(self, message: object) -> None:
        data = memoryview(protocol.frame(message))
        while data:
            data = data[os.write(self._outgoing, data) :]

    def _read(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            if not (more := os.read(self._incoming, size - len(data))):
                os._exit(0)
            data += more
        return data


class MemoryGauge:
    """Opened before the jail hides /proc, and read once the libraries have taken their share."""

    def __init__(self) -> None:
        if sys.platform == "linux":
            self._statm = os.open("/proc/self/statm", os.O_RDONLY)

    def allow(self, megabytes: int) -> None:
        if sys.platform == "linux":
            import resource

            used = int(os.read(self._statm, 100).split()[0]) * resource.getpagesize()
            os.close(self._statm)
            limit = used + (megabytes << 20)
            if 0 <= (ceiling := resource.getrlimit(resource.RLIMIT_AS)[1]) < limit:
                limit = ceiling
            resource.setrlimit(resource.RLIMIT_AS, (limit, limit))


def serve(channel: Channel, streams: Streams, memory: MemoryGauge) -> NoReturn:
    sys.dont_write_bytecode = True
    sys.argv = ["answer.py"]
    channel.send(Ready(os.getpid()))
    rehearse(1)  # the child before is still at work: copy the pages now that a case will write to
    job = channel.receive(Job)
    libraries.load(job.libraries)
    runner = _Runner(job)
    memory.allow(job.memory_mb)
    channel.send(None)
    while True:
        call = channel.receive(Call)
        streams.reset(call.stdin, call.keep_printed)
        reply = runner.run(call)
        reply.printed, reply.warned = streams.collect()
        channel.send(reply)


def rehearse(times: int) -> None:
    """Run a made-up case, to fill caches of Python's and NumPy's ahead of the real ones."""
    job, call = _made_up()
    for _ in range(times):
        runner = _Runner(msgpack.decode(job, type=Job))
        protocol.frame(runner.run(msgpack.decode(call, type=Call)))


@cache
def _made_up() -> tuple[bytes, bytes]:
    def code(text: str, mode: str = "exec") -> bytes:
        return marshal.dumps(compile(text, "<call>", mode))

    job = Job([(code(_TYPICAL), False)], ["f"], [], memory_mb=1, as_main=False, old_numpy=False)
    inputs = codec.encode({"x": np.eye(30), "y": np.arange(30)})
    call = Call(code(""), code("f(x, y)", "eval"), inputs, "", 0, None, 0)
    return msgpack.encode(job), msgpack.encode(call)


class _Runner:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._units: list[tuple[CodeType, bool]] = [
            (marshal.loads(code), tolerant) for code, tolerant in job.units
        ]
        self._guard = Guard(job.forbidden)
        self._passed_over: Exception | None = None
        # Seeding takes as long as a small case, so code that never says "random" gets it once.
        seeding.reset(0)
        self._reseed = bool(job.libraries) or any(b"random" in code for code, _ in job.units)
        if job.old_numpy:
            old_numpy.restore()

    def run(self, call: Call) -> Reply:
        if self._reseed:
            seeding.reset(call.seed)
        self._guard.tripped, self._passed_over = "", None
        try:
            reply = Reply("returned", codec.encode(self._evaluate(call)))
        except MemoryError as error:
            reply = Reply("memory", frames=_frames(error.__traceback__))
        except BaseException as error:
            # A missing name is best explained by the top-level line that failed to bind it.
            cause = self._passed_over if isinstance(error, NameError) else None
            reply = _raised(cause or error)
        if self._guard.tripped:
            reply.status, reply.error = "forbidden", self._guard.tripped[:200]
        return reply

    def _evaluate(self, call: Call) -> object:
        names = self._load()
        exported = {name: names[name] for name in self._job.exports if name in names}
        statements, expression = marshal.loads(call.statements), marshal.loads(call.expression)

        def once() -> object:
            scope = {"np": np, **exported, **codec.decode(call.inputs)}
            exec(statements, scope)
            return eval(expression, scope)

        if call.draws is None:
            return once()
        # Copied at once, in case the program returns the same array each time.
        return [codec.decode(codec.encode(once())) for _ in range(call.draws)]

    def _load(self) -> dict[str, Any]:
        module = ModuleType("__main__" if self._job.as_main else "answer")
        sys.modules[module.__name__] = module
        names = vars(module)
        names.update(__builtins__=self._guard.builtins, __file__="answer.py")
        for code, tolerant in self._units:
            try:
                exec(code, names)
            except SystemExit as stop:
                if not self._job.as_main or stop.code:
                    raise
                break
            except Exception as error:
                if not tolerant:
                    raise
                self._passed_over = self._passed_over or error
        for thread in threading.enumerate() if self._job.as_main else ():  # as Python does at exit
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
        return names


def _raised(error: BaseException) -> Reply:
    if isinstance(error, limits.NotPlain):
        status: protocol.Status = "too-large" if isinstance(error, limits.TooLarge) else "not-plain"
        return Reply(status, error=str(error)[:200])
    try:
        words = str(error).encode(errors="replace").decode()
    except Exception:
        words = ""
    summary = f"{type(error).__name__}: {words}".removesuffix(": ")
    return Reply(
        "raised", error=summary[: protocol.MAX_ERROR_CHARS], frames=_frames(error.__traceback__)
    )


def _frames(traceback: TracebackType | None) -> list[tuple[int, str]]:
    """The student's own frames, each once: runaway recursion repeats them."""
    found: dict[tuple[int, str], None] = {}
    while traceback:
        code = traceback.tb_frame.f_code
        if code.co_filename == protocol.ANSWER_FILE:
            place = (traceback.tb_lineno or 0, code.co_name[:100])
            found.pop(place, None)
            found[place] = None
        traceback = traceback.tb_next
    return list(found)[-protocol.MAX_FRAMES :]
