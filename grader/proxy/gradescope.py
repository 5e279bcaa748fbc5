"""gradescope-utils' decorators, for tests that use them, whether or not it is installed."""

import sys
from collections.abc import Callable
from functools import wraps
from types import ModuleType
from typing import Any

Decorator = Callable[[Any], Any]


def _noting(attribute: str) -> Callable[..., Decorator]:
    def decorator_for(value: Any = None, *_: Any) -> Decorator:
        def decorate(test: Any) -> Any:
            setattr(test, attribute, value)
            return test

        return decorate

    return decorator_for


def _partial_credit(points: float) -> Decorator:
    """A case is right or wrong, so the test passes only with all of its points."""

    def decorate(test: Any) -> Any:
        @wraps(test)
        def run(self: Any) -> None:
            scores = [points]
            test(self, set_score=scores.append)
            assert scores[-1] >= points, f"it earned {scores[-1]} of {points} points"

        return _noting("__weight__")(points)(run)

    return decorate


def _leaderboard(*_: Any, **__: Any) -> Decorator:
    def decorate(test: Any) -> Any:
        return wraps(test)(lambda self: test(self, set_leaderboard_value=lambda _: None))

    return decorate


def install() -> None:
    decorators = {
        name: _noting(f"__{name}__")
        for name in ("weight", "visibility", "number", "tags", "hide_errors")
    }
    path = ""
    for part in ("gradescope_utils", "autograder_utils", "decorators"):
        path = f"{path}.{part}".lstrip(".")
        sys.modules[path] = ModuleType(path)
    vars(sys.modules[path]).update(
        decorators, partial_credit=_partial_credit, leaderboard=_leaderboard
    )
