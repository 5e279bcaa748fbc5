"""Running the reference in the sandbox, on inputs that no level has yet."""

from collections import Counter
from typing import Self

from grader.authoring.solved_file import Derived
from grader.course.declare import Inputs
from grader.course.spec import Limits
from grader.errors import CourseError
from grader.judge.running import session_for
from grader.sandbox.child import Sandbox
from grader.sandbox.protocol import MAX_PRINTED_BYTES
from grader.sandbox.request import Outcome, Request
from grader.submission.encodings import decode
from grader.submission.files import is_module
from grader.submission.modules import parse_module
from grader.submission.program import Task, build_program
from grader.submission.source import Source, Unreadable
from grader.submission.stub import Stub

SECONDS = 1.5  # for one run


class Bench:
    def __init__(self, derived: Derived, sandbox: Sandbox, seconds: float = SECONDS) -> None:
        self.derived, self.sandbox = derived, sandbox
        self.errors = Counter[str]()
        entries = [*derived.entries, *derived.helpers]
        try:
            given = [parse_module(k, v, True) for k, v in derived.given.items() if is_module(k)]
            task = Task(Stub(derived.stub), entries, is_script=not entries, given=given)
            readings = build_program(Source(derived.reference), task).readings
        except Unreadable as error:
            raise CourseError(derived.path, str(error.message)) from None
        if not readings:
            raise CourseError(derived.path, "has no code that could be graded")
        self._session = session_for(sandbox, task, readings[0], Limits(seconds=seconds))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._session.__exit__()

    @property
    def seconds(self) -> float:
        """The processor time that the solved code has used so far."""
        return self._session.seconds

    def run(self, inputs: Inputs, seed: int = 0, output: str = "") -> Outcome:
        """A whole program's value is the text of its `output` file, or else what it prints."""
        files = {k: v.encode() if isinstance(v, str) else v for k, v in inputs.files.items()}
        request = Request.of(
            inputs.call or "",
            inputs.args,
            stdin=inputs.stdin,
            files={**self.derived.given, **files},
            seed=seed,
            keep_printed=MAX_PRINTED_BYTES,
            wants_written=bool(output),
        )
        outcome = self._session.run(request)
        if outcome.status == "returned" and not inputs.call:
            outcome.value = decode(outcome.written.get(output, b"")) if output else outcome.printed
        return outcome
