"""The grader's side of a test run: it stands between a test process and the jailed child."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec import msgpack

from grader.errors import SandboxError
from grader.proxy import messages
from grader.proxy.messages import Collected, FromChild, Report, Shared, Suite, ToChild
from grader.resources import PACKAGE
from grader.sandbox.protocol import HEADER_BYTES, frame
from grader.sandbox.request import Outcome, Request
from grader.sandbox.session import Session

_FROM_TESTS = msgpack.Decoder(messages.FromTests)
MAX_PRINTED_CHARS = 4000
# The least that a call is charged, so that a test cannot go on calling for ever.
SECONDS_PER_CALL = 20e-6
T = TypeVar("T")


class _TestProcess:
    def __init__(self) -> None:
        self._folder = tempfile.mkdtemp(prefix="blockgrade-tests-")  # which only we may read
        environment = {x: y for x, y in os.environ.items() if not x.startswith("PYTEST")}
        environment |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONHASHSEED": "0"}
        environment |= {"MALLOC_ARENA_MAX": "2"}  # or each thread would reserve 64 MB
        environment |= {"OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "agg", "PYTHONUTF8": "1"}
        start = (
            f"import sys; sys.path.append({str(PACKAGE.parent)!r}); from grader.proxy import server"
        )
        command = [sys.executable, "-P", "-c", f"{start}; server.main(sys.argv[1])", self._folder]
        pipe = subprocess.PIPE
        self.log = Path(self._folder, "log")
        with self.log.open("wb") as log:
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=log, env=environment
            )
        atexit.register(self.close)

    def send(self, message: messages.ToTests) -> None:
        assert self._process.stdin
        with suppress(OSError):  # it has died, which the next `receive` finds
            self._process.stdin.write(frame(message))
            self._process.stdin.flush()

    def receive(self) -> messages.FromTests:
        assert self._process.stdout
        size = int.from_bytes(self._process.stdout.read(HEADER_BYTES), "big")
        return _FROM_TESTS.decode(self._process.stdout.read(size)) if size else messages.Died()

    def close(self) -> None:
        atexit.unregister(self.close)
        with suppress(OSError, ValueError):
            self._process.communicate()
        shutil.rmtree(self._folder, ignore_errors=True)


_idle: list[_TestProcess] = []


class _Ended(Exception):
    """The child or the test process has been stopped."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class TestRun:
    """One child and one test process, which last for as long as no test breaks a limit."""

    __test__ = False

    def __init__(self, session: Session, suite: Suite, opening: Request, seconds: float) -> None:
        self._session, self._opening, self._seconds = session, opening, seconds
        try:
            self._process: _TestProcess | None = _idle.pop()
        except IndexError:
            self._process = _TestProcess()
        self._process.send(messages.Start(suite, max(60, 30 * seconds)))
        self._collected: dict[str, Collected | Outcome] = {}
        self._raised: dict[int, Outcome] = {}  # by the number of the child's answer
        self._answers = 0
        self._step = Outcome("returned")  # gathers what the present step prints, and its time

    @property
    def is_over(self) -> bool:
        return self._process is None

    def collect(
        self, file: str, lists_tests: bool = False, allowed: Shared | None = None
    ) -> Collected | Outcome:
        """An outcome if the student's code broke a limit as the file was imported."""
        if file not in self._collected:
            try:
                question = messages.Collect(file, lists_tests, allowed)
                self._collected[file] = self._ask(question, Collected)
            except _Ended as ended:
                self._collected[file] = ended.outcome
        return self._collected[file]

    def run(self, id: str, allowed: Shared | None = None) -> Outcome:
        """Its value is the test's `Report`, unless the code raised or broke a limit."""
        if isinstance(found := self.collect(id.partition("::")[0], allowed=allowed), Outcome):
            return found
        if found.error:
            return Outcome("returned", Report(found.error, obstacle=found.obstacle))
        try:
            report = self._ask(messages.RunTest(id, allowed), Report)
        except _Ended as ended:
            return ended.outcome
        outcome = self._raised.get(report.raised_at or 0) or Outcome("returned", report)
        outcome.printed, outcome.seconds = self._step.printed, self._step.seconds
        return outcome

    def close(self) -> None:
        if self._process:
            self._process.send(messages.End())
            _idle.append(self._process) if hasattr(os, "fork") else self._process.close()
        self._process = None
        self._session.end_dialogue()

    def _ask(self, question: messages.ToTests, kind: type[T]) -> T:
        assert self._process
        self._step, self._raised = Outcome("returned"), {}
        self._process.send(question)
        while isinstance(message := self._process.receive(), ToChild):
            self._process.send(self._pass_on(message))
        if isinstance(message, kind):
            return message
        log = self._process.log.read_text(errors="replace")[-2000:]
        self._process.close()
        self._process = None
        self.close()
        if not self._answers:
            raise SandboxError(f"the tests' process died before it reached any code:\n{log}")
        raise _Ended(Outcome("timeout"))

    def _pass_on(self, message: ToChild) -> FromChild:
        step = self._step
        left = self._seconds - step.seconds
        reply = self._session.pass_on(self._opening, message.message, left) if left > 0 else None
        if not reply or not isinstance(reply.value, bytes):
            self.close()
            raise _Ended(reply or Outcome("timeout"))
        self._answers += 1
        step.seconds += max(reply.seconds, SECONDS_PER_CALL)
        step.printed += (reply.printed + reply.warned)[: MAX_PRINTED_CHARS - len(step.printed)]
        if reply.error:
            self._raised[self._answers] = Outcome("raised", error=reply.error, frames=reply.frames)
        return FromChild(reply.value, reply.printed, reply.warned)
