"""A condition on a case's arguments, and what part each argument plays."""

import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.submission.lexer import code_only
from grader.text import Text

Args = Mapping[str, Any]
Arrays = dict[str, Any]  # the arguments, with rectangular lists as arrays

_LABELS = re.compile(r"(?i)label|class|target|(^|_)y(_|$)")


@dataclass(frozen=True, eq=False)
class Condition:
    about: str  # two conditions on one thing are not tried together
    holds: Text  # as it reads after "It works when"
    impose: Callable[[Arrays], Arrays]  # gives the arguments that must change
    otherwise: Text | None = None  # as it reads after "but not when"
    is_degenerate: bool = False  # many mistakes vanish under it, so it says little
    only_for_exceptions: bool = False  # it says nothing unless the code raised without it
    often_comes_with_another: bool = False

    @property
    def is_written_into_code(self) -> bool:
        """As a number of classes or columns is, and a mean or a scale is not."""
        return self.about not in ("statistics", "type")

    def imposed_on(self, args: Args) -> Args | None:
        """The very same object if they meet it already. None if they cannot be made to."""
        before = arrays_in(args)
        try:
            with np.errstate(all="raise"), warnings.catch_warnings(action="error"):
                after = self.impose(before)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, Warning):
            return None  # a case may lack an argument, or have one of another kind
        changed = {
            name: value.tolist() if isinstance(args[name], list) else value
            for name, value in after.items()
            if not _is_identical(value, before[name])
        }
        return {**args, **changed} if changed else args

    def is_met_by(self, args: Args) -> bool:
        return self.imposed_on(args) is args


class Roles:
    """The arguments' names, by what they hold in most of the cases."""

    def __init__(self, cases: Sequence[Args], code: str) -> None:
        self.cases = [arrays_in(each) for each in cases]
        vectors = self._having(lambda x: _is_array(x, 1, "iuf"))
        self.labels = [
            name for name in self._having(lambda x: _is_array(x, 1, "iu")) if _LABELS.search(name)
        ]
        self.tables = self._having(lambda x: _is_array(x, 2, "iuf"))
        self.data = self.tables + [name for name in vectors if name not in self.labels]
        self.categorical = self._having(lambda x: _is_array(x, 2, "iu"))
        self.settings = self._having(lambda x: type(x) in (int, float))
        numbers = re.findall(r"(?<![\w.])\d{1,4}(?![\w.])", code_only(code))
        self.numbers_in_code = list(dict.fromkeys(map(int, numbers)))[:12]

    def _having(self, test: Callable[[Any], bool]) -> list[str]:
        every = Counter(name for case in self.cases for name in case)
        found = Counter(name for case in self.cases for name in case if test(case[name]))
        return [name for name in every if 2 * found[name] > every[name]]


def arrays_in(args: Args) -> Arrays:
    return {name: _as_array(x) if isinstance(x, list) else x for name, x in args.items()}


def for_each(names: Iterable[str], change: Callable[[Any], Any]) -> Callable[[Arrays], Arrays]:
    return lambda args: {name: change(args[name]) for name in names}


def listed(names: Iterable[str]) -> Text:
    quoted = [f"`{name}`" for name in names]
    return Text(" and ".join(quoted), " 和 ".join(quoted))


def _as_array(items: list[Any]) -> Any:
    try:
        return np.array(items)
    except (ValueError, OverflowError):  # its rows differ in length
        return items


def _is_array(value: Any, axes: int, kinds: str) -> bool:
    return isinstance(value, np.ndarray) and value.ndim == axes and value.dtype.kind in kinds


def _is_identical(one: Any, other: Any) -> bool:
    return np.asarray(one).dtype.kind == np.asarray(other).dtype.kind and np.array_equal(one, other)
