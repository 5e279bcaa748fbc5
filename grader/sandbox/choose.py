"""Picking a sandbox. Other people's code never runs unjailed unless that was asked for."""

import sys
from collections.abc import Iterable
from pathlib import Path

from grader.errors import SandboxError
from grader.sandbox.child import Sandbox

WAYS_OUT = (
    "Grade under WSL 2 or with the project's Dockerfile. Only for code that you trust with your "
    "files, pass --no-sandbox."
)


def jail(private: Iterable[Path] = (), ways_out: str = WAYS_OUT) -> Sandbox:
    try:
        if sys.platform != "linux":
            raise SandboxError(f"it needs Linux, and this is {sys.platform}")
        from grader.sandbox.jailed import JailSandbox

        return JailSandbox(private)
    except SandboxError as error:
        raise SandboxError(f"No jail can be had here: {error}.\n{ways_out}") from error


def no_jail() -> Sandbox:
    from grader.sandbox.portable import PortableSandbox

    return PortableSandbox()


def for_own_code(private: Iterable[Path] = ()) -> Sandbox:
    """The jail where there is one, since it is faster and is what the real grading uses."""
    try:
        return jail(private)
    except SandboxError:
        return no_jail()
