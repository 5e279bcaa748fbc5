"""Running one program on one case after another.

A child serves case after case until it dies, writes a file or grows. The next case then gets a new
child with a new folder, so no case is charged for an earlier one or sees what it left behind.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from msgspec import DecodeError, msgpack
from msgspec.structs import replace

from grader.errors import SandboxError
from grader.sandbox import protocol
from grader.sandbox.child import HEAVY_LIBRARIES, Child, Sandbox, Stopped, Terms
from grader.sandbox.protocol import Draw, Job, Load, Notice, Place, Prepared, Reply, frame
from grader.sandbox.request import LARGE_INPUT_BYTES, Outcome, Request
from grader.values import codec
from grader.values.limits import RESULT, NotPlain

LIBRARY_SECONDS = 120
DRAWING_SECONDS = 10
SLOW_LOAD_SECONDS = 0.05
MAX_IMPORT_RETRIES = 2
MAX_LATE_IMPORTS = 3000
MAX_NOTICES = 200_000
MAX_PICTURE_SIDE = 4000
_FRAME_OVERHEAD = 4 << 20  # for all of a reply but its result and its files
_MESSAGE = msgpack.Decoder(Reply | Notice | Prepared)


@dataclass(frozen=True)
class Rules:
    """What the trusted side enforces, beyond the limits that a `Job` has the child set itself."""

    seconds: float
    max_files: int
    max_overruns: int  # top-level statements that may be left out for never finishing
    loads_apart: bool = False  # top-level statements have a time limit of their own
    pictures: bool = False  # of the figures that visible cases draw


class _NeedsLibrary(Exception):
    """The child has begun to import a heavy library that its fork server lacks."""


class Session:
    def __init__(self, sandbox: Sandbox, job: Job, rules: Rules) -> None:
        self._sandbox, self._job, self._rules = sandbox, job, rules
        self._child: Child | None = None
        self._libraries = dict.fromkeys(job.libraries)  # that each child loads, in order
        self._late_imports: list[str] = []  # that the child has added to those in this attempt
        self._import_retries = 0
        self._spare_bytes = 0
        self._statement: Place | None = None  # the top-level one that is running
        self._overran: dict[Place, str] = {}
        self._loaded_for: Request | None = None  # the case that the child's module was loaded for
        self._has_been_called = False  # that module
        self._has_seen_hidden = False
        self.is_slow_to_load = False
        self.missing_libraries: list[str] = []
        # Top-level statements that failed, and how. Students see it, so hidden cases add nothing.
        self.left_out: dict[Place, str] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._end_child()

    def load(self, request: Request) -> None:
        """Run the top-level statements once, ahead of `run`, to find out `is_slow_to_load`."""
        if self._rules.loads_apart:
            self._learn_from(self._attempt(request, only_load=True))

    def run(self, request: Request) -> Outcome:
        while True:
            outcome = self._attempt(request)
            if not self._learn_from(outcome):
                return outcome

    def _learn_from(self, outcome: Outcome) -> bool:
        """Note what the case should not have been charged for. True if it deserves another try."""
        late, self._late_imports = self._late_imports, []
        self._libraries |= dict.fromkeys(late)
        statement, self._statement = self._statement, None
        is_over_a_limit = outcome.status in ("timeout", "memory")
        if late and is_over_a_limit and self._import_retries < MAX_IMPORT_RETRIES:
            self._import_retries += 1
            return True
        if statement is None or len(self._overran) >= self._rules.max_overruns:
            return False
        self.is_slow_to_load = True
        self._overran[statement] = outcome.status
        self._note_left_out([(statement, outcome.status)])
        return True

    def _attempt(self, request: Request, only_load: bool = False) -> Outcome:
        while True:
            try:
                unsent = self._begin(request)
                return Outcome("returned") if only_load else self._call(request, unsent)
            except _NeedsLibrary:
                self._statement = None
                self._end_child()
            except Stopped as stop:
                self._end_child()
                return Outcome(stop.status, error=stop.how)

    def _begin(self, request: Request) -> bytes:
        """Get a child ready for the call. Gives the frame that it has still to be sent, if any."""
        assert request.hidden or not self._has_seen_hidden, "it could print a hidden input"
        self._has_seen_hidden = request.hidden
        self._have_child_for(request)
        last, self._loaded_for = self._loaded_for, request
        if last is request and not self._has_been_called:
            return b""
        self._has_been_called = False
        # As in an ordinary test run, a module that is slow to load is not loaded for every case.
        is_kept = self._job.keeps_module and self.is_slow_to_load and not request.wants_written
        if not self._rules.loads_apart or (is_kept and last and last.files == request.files):
            return request.begin
        load = frame(Load(list(self._overran)))
        reply, seconds = self._exchange(request.begin + load, self._rules.seconds, is_load=True)
        self._statement = None
        self.is_slow_to_load |= seconds > SLOW_LOAD_SECONDS
        self._note_left_out(reply.left_out)
        return b""

    def _have_child_for(self, request: Request) -> None:
        spare_bytes = self._spare_bytes_for(request)
        if spare_bytes > self._spare_bytes or request.libraries - self._libraries.keys():
            self._end_child()
            self._libraries |= dict.fromkeys(sorted(request.libraries))
        if self._child:
            with suppress(OSError):  # on Windows, if it has kept the last case's file open
                self._child.folder.lay_out(request.files)
                return
            self._end_child()
        self._start_child(spare_bytes).folder.lay_out(request.files)

    def _spare_bytes_for(self, request: Request) -> int:
        """Decoded inputs and encoded results take memory that the case is not charged for."""
        beyond_usual = request.budget.bytes - RESULT.bytes  # which is twice the inputs
        for_values = 6 * beyond_usual if beyond_usual > LARGE_INPUT_BYTES else 0
        return for_values + (4 * self._job.disk_mb << 20) * request.wants_written

    def _start_child(self, spare_bytes: int) -> Child:
        self._child = self._sandbox.spawn(_heavy(self._libraries))
        self._spare_bytes = spare_bytes
        job = replace(self._job, libraries=list(self._libraries), spare_bytes=spare_bytes)
        try:
            prepared, _ = self._receive(frame(job), LIBRARY_SECONDS, _FRAME_OVERHEAD)
        except Stopped as stop:
            if len(self._libraries) > len(self._job.libraries):  # the child chose those itself
                raise
            names = ", ".join(sorted({name.partition(".")[0] for name in job.libraries}))
            raise SandboxError(f"importing {names} in the sandbox failed: {stop}") from None
        assert isinstance(prepared, Prepared)
        asked_for = {name.partition(".")[0] for name in self._job.libraries}
        self.missing_libraries = [name for name in prepared.missing if name in asked_for]
        self._late_imports = []
        if job.libraries:
            self._child.folder.clear()  # of their caches
        return self._child

    def _call(self, request: Request, unsent: bytes) -> Outcome:
        assert self._child
        frames, self._has_been_called = unsent + request.call, True
        if request.input_bytes > LARGE_INPUT_BYTES:
            self._exchange(frames, self._rules.seconds + request.input_bytes / 10e6)
            frames = frame(None)
        room = 2 * request.budget.bytes + (self._job.disk_mb << 20) * request.wants_written
        reply, seconds = self._exchange(frames, self._rules.seconds, room)
        has_written = not self._child.folder.is_as_laid_out()
        if has_written:
            self._check_folder()
        self._note_left_out(reply.left_out)
        outcome = _outcome(reply, request, seconds)
        if self._rules.pictures and not request.hidden and (reply.has_figures or has_written):
            outcome.pictures = self._pictures()
        # A whole program may leave anything behind, in `fileinput` or on descriptor 0.
        if has_written or reply.is_worn_out or self._job.as_main:
            self._end_child()
        elif reply.has_figures or request.wants_written:
            self._loaded_for = None
        return outcome

    def _pictures(self) -> list[bytes]:
        """They are drawn after the case is over, so they cost it nothing."""
        try:
            reply, _ = self._exchange(frame(Draw()), DRAWING_SECONDS)
        except (Stopped, _NeedsLibrary):
            self._end_child()
            return []
        return [picture for picture in reply.pictures if _is_small_png(picture)]

    def _exchange(
        self, frames: bytes, seconds: float, room: int = 0, is_load: bool = False
    ) -> tuple[Reply, float]:
        reply, spent = self._receive(frames, seconds, _FRAME_OVERHEAD + room, is_load)
        if not isinstance(reply, Reply):
            raise Stopped("crashed")
        return reply, spent

    def _receive(
        self, frames: bytes, seconds: float, frame_bytes: int, is_load: bool = False
    ) -> tuple[Reply | Prepared, float]:
        assert self._child
        replies: list[Reply | Prepared] = []
        notices = 0

        def is_last(body: bytes) -> bool:
            nonlocal notices
            try:
                message = _MESSAGE.decode(body)
            except (DecodeError, ValueError, RecursionError):
                raise Stopped("crashed") from None
            if not isinstance(message, Notice):
                replies.append(message)
            elif (notices := notices + 1) > MAX_NOTICES:
                raise Stopped("crashed")
            elif message.module:
                self._note_import(message.module)
            elif is_load:
                self._statement = message.statement
            return bool(replies)

        spent = self._child.exchange(
            frames, Terms(seconds, frame_bytes, is_last, self._check_folder)
        )
        return replies[0], spent

    def _note_import(self, module: str) -> None:
        if module in HEAVY_LIBRARIES and module not in _heavy(self._libraries):
            self._libraries[module] = None
            raise _NeedsLibrary
        is_new = module not in self._libraries and "__main__" not in module
        if is_new and len(self._libraries) + len(self._late_imports) < MAX_LATE_IMPORTS:
            self._late_imports.append(module)

    def _note_left_out(self, failures: Iterable[tuple[Place, str]]) -> None:
        if not self._has_seen_hidden:
            for place, how in failures:
                self.left_out.setdefault(place, how)

    def _check_folder(self) -> None:
        assert self._child
        if self._child.folder.is_over(self._job.disk_mb << 20, self._rules.max_files):
            raise Stopped("disk")

    def _end_child(self) -> None:
        if self._child:
            self._child.close()
        self._child = self._loaded_for = None


def _heavy(libraries: Iterable[str]) -> frozenset[str]:
    return HEAVY_LIBRARIES.intersection(name.partition(".")[0] for name in libraries)


def _outcome(reply: Reply, request: Request, seconds: float) -> Outcome:
    try:
        value = codec.decode(reply.value, request.budget) if reply.status == "returned" else None
        figures = codec.decode(reply.figures, request.budget) if reply.figures else []
    except NotPlain:
        raise Stopped("crashed") from None
    printed, warned = (data.decode(errors="replace") for data in (reply.printed, reply.warned))
    return Outcome(
        reply.status,
        value,
        reply.error,
        reply.frames,
        reply.excess,
        printed,
        warned,
        reply.written,
        figures,
        seconds=seconds,
    )


def _is_small_png(data: bytes) -> bool:
    sides = (int.from_bytes(data[start : start + 4], "big") for start in (16, 20))
    is_png = data.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    return is_png and len(data) <= protocol.MAX_PICTURE_BYTES and max(sides) <= MAX_PICTURE_SIDE
