"""The decorators that an exercise's `hidden.py`, `check.py` and `plot.py` are written with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, overload

from grader.course.checks.base import ReadyCheck

Function = Callable[..., Any]


@dataclass(frozen=True)
class Inputs:
    """What a generator returns when a dict of arguments is not enough."""

    args: Mapping[str, Any] = field(default_factory=dict)
    call: str | None = None  # instead of the exercise's
    draws: int | None = None
    files: Mapping[str, str | bytes] = field(default_factory=dict)
    stdin: str = ""
    secret: Mapping[str, Any] = field(default_factory=dict)  # for the check; never sent


@dataclass(frozen=True)
class Generator:
    function: Function
    repeat: int = 1
    weight: float = 1.0
    name: str = ""
    zh: str = ""
    check: Function | None = None
    edge: bool = False


@dataclass(frozen=True)
class Plot:
    draw: Function
    inputs: Function
    en: str
    zh: str


@overload
def case(function: Function, /) -> Generator: ...
@overload
def case(
    *,
    repeat: int = 1,
    weight: float = 1,
    name: str = "",
    zh: str = "",
    check: Function | None = None,
    edge: bool = False,
) -> Callable[[Function], Generator]: ...
def case(function: Function | None = None, /, **options: Any) -> Any:
    """Make hidden cases from `function(rng)`, which returns the arguments by name.

    `edge` marks cases that probe one of the edges that the task page states.
    """
    if options.get("repeat", 1) < 1 or options.get("weight", 1) <= 0:
        raise ValueError("repeat and weight must be positive")
    return Generator(function, **options) if function else lambda f: Generator(f, **options)


def check(function: Function) -> Function:
    """Judge with this instead of equality. It raises `Wrong`, or returns nothing.

    It is passed what it asks for by name: `got`, `expected`, `written`, `figures`, `files`,
    `stdin`, and any argument or secret.
    """
    return _with_role(function, "check")


def valid(function: Function) -> Function:
    """Say whether inputs, passed by name, keep the task page's promises."""
    return _with_role(function, "valid")


def plot(inputs: Function, en: str, zh: str = "") -> Callable[[Function], Plot]:
    """Draw the result on `inputs(rng)`, under this caption.

    The function is passed what it asks for by name: `picture`, `got`, and any argument or secret.
    """
    return lambda function: Plot(function, inputs, en, zh)


def _with_role(function: Function, role: str) -> Function:
    if isinstance(function, ReadyCheck):
        raise TypeError("name a ready-made check in the spec, or pass it to @case(check=…)")
    vars(function)["role"] = role
    return function
