"""One submission's tests, in a process of their own that pytest has already set up."""

import dataclasses
import hashlib
import inspect
import os
import random
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from msgspec import msgpack

from grader.proxy import messages, unpickling
from grader.proxy.handles import Handle, StudentsModule, Unsupported
from grader.proxy.listener import Listener
from grader.proxy.listing import described
from grader.proxy.messages import Collected, FromChild, Obstacle, Report, Start, ToChild
from grader.proxy.remote import Remote, Trace
from grader.proxy.watched_channel import WatchedChannel
from grader.sandbox.inside import seeding

TO_TESTS = msgpack.Decoder(messages.ToTests)
MAX_MESSAGE_CHARS = 2000
# These look inside an object, so for a handle they are run where the object is.
_ASKED_IN_THE_CHILD = [
    (inspect, "isgeneratorfunction"),
    *((dataclasses, name) for name in ("is_dataclass", "asdict", "astuple")),
]


class Tester:
    def __init__(
        self,
        session: pytest.Session,
        listener: Listener,
        channel: WatchedChannel,
        start: Start,
        home: Path,
    ) -> None:
        self._session, self._heard, self._channel = session, listener, channel
        self._start, self._home = start, home
        self._remote = listener.remote = Remote(self._exchange, start.suite, home)
        self._items: dict[str, pytest.Item] = {}
        self._shares_seeds = True

    def serve(self) -> None:
        suite, remote = self._start.suite, self._remote
        sys.modules[suite.module] = StudentsModule(suite.module, remote, suite.exported)
        # The generator of temporary names is made now, so that it takes none of a test's numbers.
        next(tempfile._get_candidate_names())  # type: ignore[attr-defined]
        seeding.install()
        unpickling.forbid(self._home, remote.refuse)
        for module, library in ((random, "random"), (np.random, "numpy")):
            vars(module)["seed"] = self._seeding_both(module.seed, library)
        for module, name in _ASKED_IN_THE_CHILD:
            vars(module)[name] = self._asking_the_child(getattr(module, name))
        # Between tests the channel is ours, even if a test has left a thread running.
        remote.one_at_a_time.acquire()
        while True:
            message = self._channel.next_request(TO_TESTS, self._start.seconds)
            if isinstance(message, messages.End):
                return
            remote.allowed = message.allowed
            remote.one_at_a_time.release()
            if isinstance(message, messages.Collect):
                reply: object = self._collect(message.file, message.lists_tests)
            else:
                reply = self._run(message.id)
            remote.one_at_a_time.acquire()
            self._channel.send(reply)

    def _exchange(self, message: bytes) -> FromChild:
        self._channel.send(ToChild(message))
        if isinstance(reply := self._channel.receive(TO_TESTS), FromChild):
            return reply
        os._exit(0)  # the child has been stopped, and no `except` in a test may outlive that

    def _seeding_both(self, seed: Callable[..., None], library: str) -> Callable[..., None]:
        def seed_both(*args: Any, **named: Any) -> None:
            seed(*args, **named)
            if self._shares_seeds:
                self._remote.ask("seed", library, *args, *named.values())

        return seed_both

    def _asking_the_child(self, question: Callable[..., Any]) -> Callable[..., Any]:
        def ask(value: Any, **named: Any) -> Any:
            if not isinstance(value, Handle):
                return question(value, **named)
            there = self._remote.public(question.__module__, question.__name__)
            return self._remote.ask("call", there, value, **named)

        return ask

    def _begin(self, name: str) -> Trace:
        """The test's own random numbers are the same for every student."""
        secret = self._start.suite.seeds.get(name.partition("::")[0])
        self._shares_seeds = False
        seeding.reset(int.from_bytes(hashlib.sha256(ascii((secret, name)).encode()).digest()[:16]))
        self._shares_seeds = True
        self._heard.forget()
        self._remote.trace = Trace(name)
        return self._remote.trace

    def _collect(self, file: str, lists_tests: bool) -> Collected:
        trace, self._remote.is_importing = self._begin(file), True
        found: Any = []
        with suppress(pytest.UsageError):  # its cause is in the reports
            found = self._session.perform_collect([str(self._home / file)])
        self._remote.is_importing = False
        items = {f"{file}::{each.nodeid.partition('::')[2]}": each for each in found}
        self._items |= items
        failure = next((str(x.longrepr) for x in self._heard.reports if x.failed), "").strip()
        tests = described(items) if lists_tests else []
        error = _words(trace.refusal) if trace.refusal else failure.rpartition("\n")[2]
        return Collected(tests, error, trace.has_called, _obstacle_in(trace))

    def _run(self, id: str) -> Report:
        if not (item := self._items.get(id)):
            return Report("the test could not be set up with this code")
        report, trace = self._run_item(item, id), self._remote.trace
        stray = self._remote.put_files_back()
        if trace.changed:
            # Changing an argument may be changing the expected value, this test's or a later one's.
            # So the change is undone, unless the test depends on it.
            as_changed = trace.originals.put_back()
            if not report.failure and not self._passes_again(item, id, copies_changes=False):
                trace.liberties.add("changes")
                as_changed.put_back()
                self._remote.left_changed |= trace.changed
        # Code could pass by emptying the file from which the test works out what it expects.
        if stray and not report.failure and not self._passes_again(item, id, takes_files=False):
            trace.liberties.add("files")
        report.liberties, report.decoys = sorted(trace.liberties), trace.decoys
        report.constants, report.spared = self._remote.constants, sorted(self._remote.mirror.spared)
        report.obstacle = _obstacle_in(trace)
        if self._remote.allowed is None:
            fixtures = getattr(item, "fixturenames", ())
            report.shared = trace.shared | self._remote.shared_before(fixtures)
        return report

    def _passes_again(
        self, item: pytest.Item, id: str, copies_changes: bool = True, takes_files: bool = True
    ) -> bool:
        """Without the code's changes to its arguments, or without its stray changes to files."""
        remote = self._remote
        remote.copies_changes, remote.takes_stray_changes = copies_changes, takes_files
        report = self._run_item(item, id)
        remote.copies_changes = remote.takes_stray_changes = True
        remote.put_files_back()
        return not report.failure

    def _run_item(self, item: pytest.Item, id: str) -> Report:
        trace, lent = self._begin(id), len(self._remote.lent)
        # The test itself may change its parameters, and may have to run again.
        trace.originals.keep_within(getattr(getattr(item, "callspec", None), "params", {}).values())
        # Which test is next is not known yet, so a class's and a module's fixtures are kept
        # after each test, and torn down here if this one is of another.
        with suppress(Exception):
            self._session._setupstate.teardown_exact(item)
        item.ihook.pytest_runtest_protocol(item=item, nextitem=item.parent)
        self._remote.take_back(lent)
        error = trace.refusal or next(iter(self._heard.errors), None)
        if any(each.skipped for each in self._heard.reports) and not trace.refusal:
            return Report("the test was skipped", was_skipped=True)
        if error or not all(each.passed for each in self._heard.reports):
            return Report(_words(error), raised_at=vars(error).get("_raised_at") if error else None)
        return Report()


def _obstacle_in(trace: Trace) -> Obstacle:
    return trace.refusal.obstacle if isinstance(trace.refusal, Unsupported) else ""


def _words(error: BaseException | None) -> str:
    text = str(error) if error else "the test failed"
    # Students cannot pass pytest's options.
    text = re.sub(r"\n *Use -v to get more diff|,? use '-vv' to show", "", text)
    is_assertion = isinstance(error, AssertionError | pytest.fail.Exception)
    named = text or "an assertion failed" if is_assertion else f"{type(error).__name__}: {text}"
    return named.replace(os.getcwd(), ".")[:MAX_MESSAGE_CHARS].encode(errors="replace").decode()  # noqa: PTH109
