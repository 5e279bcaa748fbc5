"""Running a job's program on one case, and putting what happened into a reply."""

import atexit
import gc
import marshal
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import CodeType, TracebackType
from typing import Any

import numpy as np
from msgspec import msgpack

from grader.sandbox import old_numpy, protocol
from grader.sandbox.dialogue import Answer, Ask
from grader.sandbox.inside import home, seeding
from grader.sandbox.inside.figures import Figures
from grader.sandbox.inside.guard import Forbidden, Guard
from grader.sandbox.inside.loader import Loader
from grader.sandbox.inside.memory import Memory
from grader.sandbox.inside.objects import Objects
from grader.sandbox.protocol import Begin, Call, Frame, Job, Load, Reply, StatementId
from grader.values import codec, limits


class Runner:
    def __init__(self, job: Job, folder: str, memory: Memory) -> None:
        self._job, self._folder, self._memory = job, folder, memory
        self._guard = Guard(job.forbidden)
        self.loader = Loader(job, self._guard)
        self._figures = Figures()
        self._files: set[str] = set()
        self._objects: Objects | None = None  # that a test has handles on
        self._has_own_modules = False  # among the case's files
        self._module_bytes = 0  # that a kept module holds
        # Seeding takes as long as a small case, so code that cannot be random goes without.
        self._reseeds = any(
            name.partition(".")[0] not in sys.stdlib_module_names for name in job.libraries
        ) or any(b"random" in unit.code for module in job.modules for unit in module.units)
        if not job.old_numpy:
            old_numpy.take_away()

    def begin(self, begin: Begin) -> None:
        self._files = set(begin.files)
        self._figures.forget()
        given = {module.path for module in self._job.modules}
        self._has_own_modules = any(x.endswith(".py") and x not in given for x in begin.files)
        if self._has_own_modules:  # once imported they stay, so the child serves no further case
            sys.path.insert(0, self._folder)
        if self._reseeds:
            seeding.reset(begin.seed)

    def load(self, load: Load, before_statement: Callable[[StatementId], None]) -> Reply:
        self.loader.unload()
        os.chdir(self._folder)
        before = self._memory.used()
        self._memory.limit()
        self.loader.load(set(load.skipped), before_statement)
        self._memory.lift()
        self._module_bytes = self._memory.used() - before if self._job.keeps_module else 0
        return Reply(left_out=self._left_out())

    def call(self, call: Call, inputs: dict[str, Any]) -> Reply:
        self._guard.tripped, self._figures.describes_cleared = "", call.wants_figures
        failed_before = set(self.loader.failures)
        self._memory.limit()
        try:
            reply = self._result_of(call, inputs)
        except BaseException as error:
            self._memory.lift()
            reply = self._failure(error)
        if self._guard.tripped:
            reply.status, reply.error = "forbidden", self._guard.tripped[:200]
        reply.left_out = [each for each in self._left_out() if each[0] not in failed_before]
        reply.has_figures = bool(self._figures)
        inputs.clear()
        if call.wants_written:
            self._flush_as_at_exit()
        if not self._job.keeps_module or call.wants_written:
            self.loader.unload()
            os.chdir(self._folder)
        if call.wants_written:
            gc.collect()  # a file that was never closed is flushed, as it would be at exit
            with suppress(OSError):
                reply.written = home.written(self._folder, self._files, self._job.disk_mb << 20)
        reply.needs_new_child = (
            reply.status == "memory"
            or self._has_own_modules
            or threading.active_count() > 1
            or self._memory.has_grown(besides=self._module_bytes)
        )
        return reply

    def relay(self, message: bytes, call_back: Callable[[bytes], bytes]) -> Reply:
        """The program stays loaded, since the tests hold on to its objects."""
        if not self._objects:
            self._objects = Objects(
                self._folder, lambda x: msgpack.decode(call_back(msgpack.encode(x)), type=Answer)
            )
        self._memory.limit()
        try:
            if self.loader.names is None:
                self.loader.load()
            answer = self._objects.answer(msgpack.decode(message, type=Ask), sys.modules["answer"])
        except BaseException as error:
            self._memory.lift()
            return self._failure(error)
        self._memory.lift()
        if self._guard.tripped:
            return Reply("forbidden", error=self._guard.tripped[:200])
        reply = self._failure(self._objects.failure) if self._objects.failure else Reply()
        reply.status, reply.value = "returned", msgpack.encode(answer)
        return reply

    def draw(self) -> Reply:
        """The figures that are still there; if there are none, the pictures that it saved."""
        pictures = self._figures.pictures(protocol.MAX_PICTURES) or home.saved_pictures(
            self._folder, self._files, protocol.MAX_PICTURE_BYTES
        )
        small = [each for each in pictures if len(each) <= protocol.MAX_PICTURE_BYTES]
        return Reply(pictures=small[: protocol.MAX_PICTURES])

    def _flush_as_at_exit(self) -> None:
        if self._job.as_main:
            atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.stderr):  # which the program may have pointed at a file
            with suppress(Exception):
                stream.flush()

    def _result_of(self, call: Call, inputs: dict[str, Any]) -> Reply:
        names = self.loader.load() if self.loader.names is None else self.loader.names
        exported = {name: names[name] for name in self._job.exports if name in names}
        statements, expression = marshal.loads(call.statements), marshal.loads(call.expression)
        libraries = _libraries_for(statements, expression)

        def evaluate(variables: dict[str, Any]) -> object:
            scope = {**libraries, **exported, **variables}
            exec(statements, scope)
            return eval(expression, scope)

        def drawn() -> object:
            """Copied at once, in case the program returns the same array each time."""
            result = evaluate(codec.decode(call.inputs, limits.INPUT))
            return codec.decode(codec.encode(result, call.budget), call.budget)

        value = evaluate(inputs) if call.draws is None else [drawn() for _ in range(call.draws)]
        self._memory.lift()
        reply = Reply(value=codec.encode(value if call.wants_value else None, call.budget))
        if call.wants_figures:
            reply.figures = codec.encode(self._figures.described(), protocol.FIGURES)
        return reply

    def _failure(self, error: BaseException) -> Reply:
        error = self.loader.cause_of(error)
        if isinstance(error, limits.TooLarge):
            return Reply("too-large", excess=error.excess)
        if isinstance(error, limits.NotPlain):
            return Reply("not-plain", error=str(error)[:200])
        frames = _frames(error.__traceback__)
        if isinstance(error, MemoryError):
            return Reply("memory", frames=frames)
        if isinstance(error, Forbidden):
            return Reply("forbidden", error=str(error)[:200], frames=frames)
        # The folder's name is random, and the same file must get the same report.
        summary = _summary(error).replace(self._folder, ".")
        return Reply("raised", error=summary[: protocol.MAX_ERROR_CHARS], frames=frames)

    def _left_out(self) -> list[tuple[StatementId, str]]:
        failures = list(self.loader.failures.items())[: protocol.MAX_LEFT_OUT]
        return [(place, _summary(error)[:200]) for place, error in failures]


def _libraries_for(*script: CodeType) -> dict[str, object]:
    """A call's script has `np`, and `pd` if it uses that."""

    def uses_pandas(code: object) -> bool:
        is_code = isinstance(code, CodeType)
        return is_code and ("pd" in code.co_names or any(map(uses_pandas, code.co_consts)))  # type: ignore[attr-defined]

    return {"np": np} | ({"pd": import_module("pandas")} if any(map(uses_pandas, script)) else {})


def _summary(error: BaseException) -> str:
    try:
        words = str(error).encode(errors="replace").decode()
    except Exception:
        words = ""
    return f"{type(error).__name__}: {words}".removesuffix(": ")


def _frames(traceback: TracebackType | None) -> list[Frame]:
    """Those in the program's own files, each once, since runaway recursion repeats them."""
    found: dict[Frame, None] = {}
    while traceback:
        code = traceback.tb_frame.f_code
        owner, _, path = code.co_filename.partition("/")
        if owner in (protocol.ANSWER_FILE, protocol.GIVEN_FILE):
            frame = Frame(traceback.tb_lineno or 0, code.co_name[:100], path[:500])
            found.pop(frame, None)
            found[frame] = None
        traceback = traceback.tb_next
    return list(found)[-protocol.MAX_FRAMES :]
