"""What a test and the jailed code say to each other. The grader only passes it on.

The test sends an `Ask`. The child sends an `Answer`, or first any number of `Callback`s, each of
which the test meets with an `Answer` of its own. Values are packed as in `wire`.
"""

import operator
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from msgspec import Struct

Files = dict[str, bytes | None]  # what has changed in the working folder; None is for a removal

_ARITHMETIC = "add sub mul matmul truediv floordiv mod pow lshift rshift and or xor"
# Special methods that are given a value of the test's, and so could answer to suit it.
OPERATORS = frozenset(
    f"__{name}__"
    for name in (
        *(side + each for each in _ARITHMETIC.split() for side in ("", "r", "i")),
        *("divmod", "rdivmod", "eq", "ne", "lt", "le", "gt", "ge", "contains"),
    )
)
_OTHERS = (
    "len iter next reversed getitem setitem delitem call enter exit hash "
    "neg pos abs invert int float complex index round bytes format array"
)
SPECIAL_METHODS = OPERATORS | {f"__{name}__" for name in _OTHERS.split()}
# Functions that a test may pass to the code by name, since they hold nothing of the test's.
PUBLIC_MODULES = ("builtins", "operator", "_operator", "math")
# Types that the code may give a test. Any other class of the code's stays behind a handle.
DATA_TYPES = {
    x.__name__: x for x in (bool, int, float, complex, str, bytes, list, tuple, dict, set, object)
}
# An object of a subclass of one of these stays behind a handle, but is compared as plain data.
EXTENDED_TYPES: dict[str, type] = {x.__name__: x for x in (list, dict, set, Fraction, Decimal)}

ACTIONS: dict[str, Callable[..., Any]] = {
    "call": operator.call,
    "special": lambda target, name, *rest, **named: getattr(type(target), name)(
        target, *rest, **named
    ),
    "getattr": getattr,
    "setattr": setattr,
    "delattr": delattr,
    "isinstance": isinstance,
    "issubclass": issubclass,
    "str": str,
    "repr": repr,
    "bool": bool,
    "dir": dir,
}


class Ask(Struct, array_like=True, tag=True):
    action: str  # one of `ACTIONS`, or one of the child's own
    args: list[Any]
    named: dict[str, Any] = {}
    files: Files = {}
    folder: str = ""  # the test's, as it appears in paths
    patches: dict[str, Any] = {}  # such as "builtins.input", for the length of this call
    stdin: str | None = None


class Raised(Struct, array_like=True):
    kind: Any  # its class
    args: list[Any]
    text: Any
    itself: Any = None
    cause: "Raised | None" = None


class Answer(Struct, array_like=True, tag=True):
    value: Any = None
    raised: Raised | None = None
    changed: dict[int, list[Any]] = {}  # the new contents of arguments, by their numbers
    files: Files = {}
    stdin_read: int = 0  # characters


class Callback(Struct, array_like=True, tag=True):
    number: int
    args: list[Any]
    named: dict[str, Any]
