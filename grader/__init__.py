"""blockgrade. The names here are what an exercise's own Python files import."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader.course.checks.named import (
        accuracy,
        any_order,
        r2,
        same_partition,
        up_to_scale,
        up_to_sign,
    )
    from grader.course.declare import Inputs, case, check, plot, valid
    from grader.values.compare import as_array, as_parts, assert_same
    from grader.values.wrong import Wrong

__all__ = [
    "Inputs",
    "Wrong",
    "accuracy",
    "any_order",
    "as_array",
    "as_parts",
    "assert_same",
    "case",
    "check",
    "plot",
    "r2",
    "same_partition",
    "up_to_scale",
    "up_to_sign",
    "valid",
]


def __getattr__(name: str) -> object:
    # Lazy, because the fork server and the command's first moments import this package too.
    if name in ("Inputs", "case", "check", "plot", "valid"):
        return getattr(import_module("grader.course.declare"), name)
    if name in ("Wrong", "as_array", "as_parts", "assert_same"):
        return getattr(import_module("grader.values.compare"), name)
    if name in __all__:
        return getattr(import_module("grader.course.checks.named"), name)
    raise AttributeError(f"module 'grader' has no attribute {name!r}")
