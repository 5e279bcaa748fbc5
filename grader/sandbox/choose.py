"""Picking a sandbox. Other people's code never runs unjailed unless that was asked for."""

import sys
from collections.abc import Iterable
from pathlib import Path

from grader.errors import NoJailHere, SandboxError
from grader.sandbox.child import Sandbox
from grader.text import Text, joined, say

WAYS_OUT = say(
    "Grade under WSL 2 or with the project's Dockerfile. Only for code that you trust with your "
    "files, pass --no-sandbox."
)


def jail(private: Iterable[Path] = (), ways_out: Text = WAYS_OUT) -> Sandbox:
    try:
        if sys.platform != "linux":
            raise NoJailHere(f"it needs Linux, and this is {sys.platform}")
        from grader.sandbox.jailed import JailSandbox

        return JailSandbox(private)
    except SandboxError as error:
        cause = say("No jail can be had here: {cause}.", cause=error)
        advice = ways_out if isinstance(error, NoJailHere) else Text()
        raise SandboxError(joined([cause, advice], "\n")) from error


def no_jail() -> Sandbox:
    from grader.sandbox.portable import PortableSandbox

    return PortableSandbox()


def for_own_code(private: Iterable[Path] = ()) -> Sandbox:
    """The jail where there is one, since it is faster and is what the real grading uses."""
    try:
        return jail(private)
    except SandboxError:
        return no_jail()
