"""Running one program on one case after another.

A child serves case after case until it dies, writes a file or grows. The next case then gets a new
child with a new folder, so no case is charged for an earlier one or sees what it left behind.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol, Self

from msgspec import DecodeError, msgpack
from msgspec.structs import replace

from grader.errors import SandboxError
from grader.sandbox import protocol
from grader.sandbox.child import Child, Exchange, Sandbox, Stopped
from grader.sandbox.preloads import NeedsLibrary, Preloads
from grader.sandbox.protocol import (
    Draw,
    Job,
    Load,
    Notice,
    Prepared,
    Relay,
    Reply,
    StatementId,
    frame,
)
from grader.sandbox.request import LARGE_INPUT_BYTES, Outcome, Request, is_small_png
from grader.values.limits import RESULT

LIBRARY_SECONDS = 60
DRAWING_SECONDS = 10
SLOW_LOAD_SECONDS = 0.05
MAX_IMPORT_RETRIES = 2
MAX_NOTICES = 200_000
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


class Companion(Protocol):
    """Something that lasts from case to case and ends with the session, as a test process does."""

    def close(self) -> None: ...


class Session:
    def __init__(self, sandbox: Sandbox, job: Job, rules: Rules) -> None:
        self._sandbox, self._job, self._rules = sandbox, job, rules
        self._child: Child | None = None
        self._preloads = Preloads(job.libraries)
        self._import_retries = 0
        self._spare_bytes = 0
        self._statement: StatementId | None = None  # the top-level statement that is running
        self._overran: set[StatementId] = set()
        # The case for which the child last loaded the program, and whether it has since called it.
        self._loaded_for: Request | None = None
        self._has_been_called = self._is_in_dialogue = False
        self.companion: Companion | None = None
        self.call_seconds = rules.seconds  # the limit on each call
        self.has_seen_hidden = False
        self.seconds = 0.0  # that the program has taken in all, loading included
        self.is_slow_to_load = False
        self.has_reused_module = False
        self.missing_libraries: list[str] = []
        # Top-level statements that failed, and how. Students see it, so hidden cases add nothing.
        self.left_out: dict[StatementId, str] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.companion:
            self.companion.close()
        self._end_child()

    def prepare(self) -> None:
        self._sandbox.prepare(self._preloads.heavy)

    def with_less_time(self, seconds: float) -> "Session":
        """Another for the same program, which knows what this one has learnt of it."""
        other = Session(
            self._sandbox, replace(self._job, libraries=self._preloads.modules), self._rules
        )
        other.call_seconds, other._overran = seconds, set(self._overran)
        return other

    def load(self, request: Request) -> None:
        """Run the top-level statements once, ahead of `run`, to find out `is_slow_to_load`."""
        if self._rules.loads_apart:
            self._learn_from(self._attempt(request, only_load=True))

    def run(self, request: Request) -> Outcome:
        while True:
            outcome = self._attempt(request)
            if not self._learn_from(outcome):
                return outcome

    def pass_on(self, opening: Request, message: bytes, seconds: float) -> Outcome:
        """A test's message. The outcome's value is the child's answer, unless the child is gone.

        The first one begins `opening`, a case with no script. The status "restart" says that the
        child is gone through no fault of its own, and that the test should begin again.
        """
        try:
            unsent = b""
            if not self._is_in_dialogue:
                while self._rules.loads_apart and self._learn_from(self._attempt(opening, True)):
                    pass
                unsent, self._is_in_dialogue = self._begin(opening), True
            room = opening.budget.bytes + (self._job.disk_mb << 20)
            reply, spent = self._exchange(unsent + frame(Relay(message)), seconds, room)
        except NeedsLibrary:
            self._end_child()
            return Outcome("restart")
        except Stopped as stop:
            self._end_child()
            outcome = Outcome(stop.status, error=stop.how)
            return Outcome("restart") if self._learn_from(outcome) else outcome
        printed, warned = (x.decode(errors="replace") for x in (reply.printed, reply.warned))
        value = reply.value if reply.status == "returned" else None
        if value is None:
            self._end_child()
        return Outcome(
            reply.status,
            value,
            reply.error,
            reply.frames,
            reply.excess,
            printed,
            warned,
            seconds=spent,
        )

    def end_dialogue(self) -> None:
        self._end_child()

    def _learn_from(self, outcome: Outcome) -> bool:
        """Note what the case should not have been charged for. True if it deserves another try."""
        has_imported = self._preloads.add(self._preloads.take_reported())
        statement, self._statement = self._statement, None
        is_over_a_limit = outcome.status in ("timeout", "memory")
        if has_imported and is_over_a_limit and self._import_retries < MAX_IMPORT_RETRIES:
            self._import_retries += 1
            return True
        if statement is None or len(self._overran) >= self._rules.max_overruns:
            return False
        self.is_slow_to_load = True
        self._overran.add(statement)
        self._note_left_out([(statement, outcome.status)])
        return True

    def _attempt(self, request: Request, only_load: bool = False) -> Outcome:
        while True:
            try:
                unsent = self._begin(request)
                return Outcome("returned") if only_load else self._call(request, unsent)
            except NeedsLibrary:
                self._statement = None
                self._end_child()
            except Stopped as stop:
                self._end_child()
                outcome = Outcome(stop.status, error=stop.how)
                self.seconds += self.call_seconds * outcome.is_overdue
                return outcome

    def _begin(self, request: Request) -> bytes:
        """Get a child ready for the call. Gives the frame that it has still to be sent, if any."""
        assert request.hidden or not self.has_seen_hidden, "it could print a hidden input"
        self.has_seen_hidden = request.hidden
        self._have_child_for(request)
        last, self._loaded_for = self._loaded_for, request
        if last is request and not self._has_been_called:
            return b""
        self._has_been_called = False
        if not self._rules.loads_apart:
            return request.begin
        if self._keeps_module_for(request) and last and last.files == request.files:
            self.has_reused_module = True
            return request.begin
        load = frame(Load(sorted(self._overran)))
        reply, seconds = self._exchange(request.begin + load, self._rules.seconds, is_load=True)
        self._statement = None
        self.is_slow_to_load |= seconds > SLOW_LOAD_SECONDS
        self._note_left_out(reply.left_out)
        if self._child and self._keeps_module_for(request):
            self._check_folder()
            self._child.folder.keep_what_is_there()
        return b""

    def _keeps_module_for(self, request: Request) -> bool:
        """As in an ordinary test run, a module that is slow to load is not loaded for each case."""
        judges_what_is_left = request.wants_written or request.wants_figures
        return self._job.keeps_module and self.is_slow_to_load and not judges_what_is_left

    def _have_child_for(self, request: Request) -> None:
        spare_bytes = self._spare_bytes_for(request)
        if self._preloads.add(sorted(request.libraries)) or spare_bytes > self._spare_bytes:
            self._end_child()
        if self._child:
            with suppress(OSError):  # on Windows, if it has kept the last case's file open
                if self._child.folder.lay_out(request.files):
                    return
            self._end_child()
        self._start_child(spare_bytes).folder.lay_out(request.files)

    def _spare_bytes_for(self, request: Request) -> int:
        """Decoded inputs and encoded results take memory that the case is not charged for."""
        beyond_usual = request.budget.bytes - RESULT.bytes  # which is twice the inputs
        for_values = 6 * beyond_usual if beyond_usual > LARGE_INPUT_BYTES else 0
        return for_values + 4 * self._bytes_beside_result(request)

    def _bytes_beside_result(self, request: Request) -> int:
        written = (self._job.disk_mb << 20) * request.wants_written
        return written + protocol.FIGURES.bytes * request.wants_figures

    def _start_child(self, spare_bytes: int) -> Child:
        self._child = self._sandbox.spawn(self._preloads.heavy)
        self._spare_bytes = spare_bytes
        job = replace(self._job, libraries=self._preloads.modules, spare_bytes=spare_bytes)
        try:
            prepared, _ = self._receive(frame(job), LIBRARY_SECONDS, _FRAME_OVERHEAD)
        except Stopped as stop:
            self._end_child()
            # Without them, the import that did this happens in a case, and fails that case.
            if self._preloads.keep_only_heavy():
                return self._start_child(spare_bytes)
            raise SandboxError(f"a child died before it ran any student code: {stop}") from None
        assert isinstance(prepared, Prepared)
        named = {name.partition(".")[0] for name in self._job.libraries}
        self.missing_libraries = [name for name in prepared.missing if name in named]
        self._preloads.take_reported()  # these came with the preloads, and will again
        if job.libraries:
            self._child.folder.clear()  # a library may have made a cache in its home
        return self._child

    def _call(self, request: Request, unsent: bytes) -> Outcome:
        assert self._child
        frames, self._has_been_called = unsent + request.call, True
        if request.input_bytes > LARGE_INPUT_BYTES:
            self._exchange(frames, self._rules.seconds + request.input_bytes / 10e6)
            frames = frame(None)
        room = request.budget.bytes + self._bytes_beside_result(request)
        reply, seconds = self._exchange(frames, self.call_seconds, room)
        has_written = not self._child.folder.is_as_laid_out()
        if has_written:
            self._check_folder()
        self._note_left_out(reply.left_out)
        outcome = Outcome.of(reply, request, seconds)
        if self._rules.pictures and not request.hidden and (reply.has_figures or has_written):
            outcome.pictures = self._pictures()
        # A whole program may leave anything behind, in `fileinput` or on descriptor 0.
        if has_written or reply.needs_new_child or self._job.as_main:
            self._end_child()
        return outcome

    def _pictures(self) -> list[bytes]:
        """They are drawn after the case is over, so they cost it nothing."""
        try:
            reply, _ = self._exchange(frame(Draw()), DRAWING_SECONDS)
        except (Stopped, NeedsLibrary):
            self._end_child()
            return []
        return [picture for picture in reply.pictures if is_small_png(picture)]

    def _exchange(
        self, frames: bytes, seconds: float, room: int = 0, is_load: bool = False
    ) -> tuple[Reply, float]:
        reply, spent = self._receive(frames, seconds, _FRAME_OVERHEAD + room, is_load)
        if not isinstance(reply, Reply):
            raise Stopped("crashed")
        self.seconds += spent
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
                self._preloads.report(message.module)
            elif is_load:
                self._statement = message.statement
            return bool(replies)

        spent = self._child.exchange(
            frames, Exchange(seconds, frame_bytes, is_last, self._check_folder)
        )
        return replies[0], spent

    def _note_left_out(self, failures: Iterable[tuple[StatementId, str]]) -> None:
        if not self.has_seen_hidden:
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
        self._is_in_dialogue = False
