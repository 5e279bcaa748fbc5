"""The pytest plugin through which a test process hears how its tests end."""

import tempfile
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

from grader.proxy.remote import Remote


class Listener:
    def __init__(self) -> None:
        self.reports: list[pytest.TestReport | pytest.CollectReport] = []
        self.errors: list[BaseException] = []
        self.remote: Remote | None = None

    def forget(self) -> None:
        self.reports, self.errors = [], []

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        report = yield
        if call.excinfo and report.failed:
            self.errors.append(call.excinfo.value)
        return report

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Generator[None, Any, Any]:
        assert self.remote
        before = self.remote.lasting_fixture
        self.remote.lasting_fixture = fixturedef.argname if fixturedef.scope != "function" else ""
        try:
            return (yield)
        finally:
            self.remote.lasting_fixture = before

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.reports.append(report)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self.reports.append(report)

    @pytest.fixture
    def tmp_path(self) -> Path:
        """Inside the working folder, which the code sees too."""
        return Path(tempfile.mkdtemp(prefix="tmp"))
