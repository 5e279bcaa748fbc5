"""One submission's tests, in a process of their own that pytest has already set up."""

import dataclasses
import faulthandler
import inspect
import os
import random
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from msgspec import msgpack

from grader.proxy import messages
from grader.proxy.handles import Handle, StudentsModule
from grader.proxy.listener import Listener
from grader.proxy.listing import described
from grader.proxy.messages import Collected, FromChild, Report, Start, ToChild
from grader.proxy.remote import Remote, Trace
from grader.sandbox.inside.channel import Channel

TO_TESTS = msgpack.Decoder(messages.ToTests)
MAX_MESSAGE_CHARS = 2000


class Tester:
    def __init__(
        self,
        session: pytest.Session,
        listener: Listener,
        channel: Channel,
        start: Start,
        home: Path,
    ) -> None:
        self._session, self._heard, self._channel = session, listener, channel
        self._start, self._home = start, home
        self._remote = Remote(self._exchange, start.suite, home)
        self._items: dict[str, pytest.Item] = {}

    def serve(self) -> None:
        suite, remote = self._start.suite, self._remote
        sys.modules[suite.module] = StudentsModule(suite.module, remote, suite.exported)
        for module, library in ((random, "random"), (np.random, "numpy")):
            vars(module)["seed"] = self._seeding_both(module.seed, library)
        for module, name in ((inspect, "isgeneratorfunction"), (dataclasses, "is_dataclass")):
            vars(module)[name] = self._asking_the_child(getattr(module, name))
        while not isinstance(message := self._channel.receive(TO_TESTS), messages.End):
            # The child's time is limited elsewhere. This is for a test that is stuck by itself.
            faulthandler.dump_traceback_later(self._start.seconds, exit=True, file=2)
            if isinstance(message, messages.Collect):
                self._channel.send(self._collect(message.file, message.lists_tests))
            else:
                self._channel.send(self._run(message.id))
            faulthandler.cancel_dump_traceback_later()

    def _exchange(self, message: bytes) -> FromChild:
        self._channel.send(ToChild(message))
        if isinstance(reply := self._channel.receive(TO_TESTS), FromChild):
            return reply
        os._exit(0)  # the child has been stopped, and no `except` in a test may outlive that

    def _seeding_both(self, seed: Callable[..., None], library: str) -> Callable[..., None]:
        def seed_both(*args: Any, **named: Any) -> None:
            seed(*args, **named)
            self._remote.ask("seed", library, *args, *named.values())

        vars(seed_both)["ours"] = seed
        return seed_both

    def _asking_the_child(self, question: Callable[[Any], bool]) -> Callable[[Any], bool]:
        def ask(value: Any) -> bool:
            if not isinstance(value, Handle):
                return question(value)
            there = self._remote.public(question.__module__, question.__name__)
            return self._remote.ask("call", there, value) is True

        return ask

    def _begin(self, name: str) -> Trace:
        """The test's own random numbers are the same for every student."""
        for module in (random, np.random):
            vars(module.seed)["ours"](zlib.crc32(name.encode(errors="replace")))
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
        return Collected(tests, error, trace.has_called)

    def _run(self, id: str) -> Report:
        if not (item := self._items.get(id)):
            return Report("the test could not be set up with this code")
        report, trace = self._run_item(item, id), self._remote.trace
        if trace.has_changed_arguments and not report.failure:
            # Changing an argument may be changing the expected value. Does the test depend on it?
            self._remote.copies_changes = False
            trace.liberties |= {"changes"} if self._run_item(item, id).failure else set()
            self._remote.copies_changes = True
        report.liberties, report.decoys = sorted(trace.liberties), trace.decoys
        report.constants = self._remote.constants
        return report

    def _run_item(self, item: pytest.Item, id: str) -> Report:
        trace, lent = self._begin(id), len(self._remote.lent)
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


def _words(error: BaseException | None) -> str:
    text = str(error) if error else "the test failed"
    is_assertion = isinstance(error, AssertionError | pytest.fail.Exception)
    named = text or "an assertion failed" if is_assertion else f"{type(error).__name__}: {text}"
    return named.replace(os.getcwd(), ".")[:MAX_MESSAGE_CHARS].encode(errors="replace").decode()  # noqa: PTH109
