"""A process that starts pytest once, and then forks for each submission.

So a submission costs no start-up, and leaves nothing behind for the next. Where there is no fork,
it serves one submission and ends.
"""

import gc
import os
import shutil
import sys
import tempfile
import threading
import traceback
import warnings
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import pytest

from grader.proxy import gradescope
from grader.proxy.listener import Listener
from grader.proxy.messages import Died, Start, Suite
from grader.proxy.tester import TO_TESTS, Tester
from grader.proxy.watched_channel import WatchedChannel
from grader.sandbox.inside.memory import Memory
from grader.writing import write_files

# Of pytest's own plugins, these report, or watch for what happens only in the jail.
UNUSED_PLUGINS = (
    "terminal cacheprovider faulthandler stepwise junitxml unraisableexception threadexception "
    "doctest logging warnings pastebin setuponly setupplan"
)
PRELOADED = ("numpy.random", "unittest", "unittest.mock")
THREAD_STACK_BYTES = 1 << 20  # so that a test can start a thousand
MEMORY_BYTES = 3 << 30  # a reply may describe more data than there is room for


class _Server:
    def __init__(self, root: Path, channel: WatchedChannel, listener: Listener) -> None:
        self._root, self._channel, self._listener = root, channel, listener

    def pytest_configure(self, config: pytest.Config) -> None:
        config.addinivalue_line("markers", "weight(points): the test's share of the level")
        config.addinivalue_line("markers", "title(en, zh): what a report calls the test")
        vars(config.option).update(
            verbose=0,
            tbstyle="native",
            fulltrace=False,
            showlocals=False,
            setupshow=False,
            setuponly=False,
            setupplan=False,
        )

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> NoReturn:
        gc.freeze()  # or a collection in the fork would copy every page
        while True:
            start: Start = self._channel.receive(TO_TESTS)
            home, work = self._home_of(start.suite), Path(tempfile.mkdtemp(dir=self._root))
            if not hasattr(os, "fork") or not (pid := os.fork()):
                self._test(session, start, home, work)
            status = os.waitpid(pid, 0)[1]
            shutil.rmtree(work, ignore_errors=True)
            if status:
                self._channel.send(Died())

    def _home_of(self, suite: Suite) -> Path:
        """It lasts, so that pytest can keep the test files as it has compiled them."""
        if not (home := self._root / "tests" / suite.digest[:16]).exists():
            write_files(home, suite.files)
        return home

    def _test(self, session: pytest.Session, start: Start, home: Path, work: Path) -> NoReturn:
        try:
            threading.stack_size(THREAD_STACK_BYTES)
            Memory().set_ceiling(MEMORY_BYTES, 0)
            write_files(work, {x: y for x, y in start.suite.files.items() if not x.endswith(".py")})
            os.chdir(work)
            tempfile.tempdir = os.getcwd()  # noqa: PTH109
            Tester(session, self._listener, self._channel, start, home).serve()
            os._exit(0)
        except BaseException:
            traceback.print_exc(file=sys.__stderr__)
            os._exit(1)


def main(folder: str) -> None:
    root = Path(folder).resolve()
    channel = WatchedChannel(os.dup(0), os.dup(1))
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    sys.dont_write_bytecode = False
    gradescope.install()
    for name in PRELOADED:
        import_module(name)
    listener = Listener()
    (root / "tests").mkdir()
    (root / "pytest.ini").touch()
    os.chdir(root)
    options = ["--capture=sys", *(f"-pno:{name}" for name in UNUSED_PLUGINS.split())]
    warnings.simplefilter("ignore")
    pytest.main([*options, str(root / "tests")], [_Server(root, channel, listener), listener])
