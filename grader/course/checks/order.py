"""Results whose items or rows may come in any order."""

from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.course.checks.base import ReadyCheck
from grader.text import Text, say
from grader.values.arrays import numeric
from grader.values.compare import Comparison, Ignorable, as_parts
from grader.values.show import show
from grader.values.tables.comparing import is_row_numbers
from grader.values.types import sort_key, type_of
from grader.values.wrong import wrong_at, wrong_shape


class AnyOrder(ReadyCheck, frozen=True, eq=False):
    def judge(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        if type_of(expected).library == "pandas" and hasattr(expected, "index"):
            ignore: list[Ignorable] = [*comparison.ignore, "row_order"]
            if is_row_numbers(expected.index):  # which would only tell the order
                ignore.append("index")
            Comparison(comparison.tolerance, ignore).compare(got, expected, path)
            return
        if isinstance(expected, dict):  # whose order never counts
            comparison.compare(got, expected, path)
            return
        if not isinstance(expected, list | tuple | set | frozenset | np.ndarray):
            raise ValueError(f"any-order needs items or rows, not {show(expected, 80)}")
        wanted = list(expected)
        items = _items_like(got, wanted, path)
        items, wanted = sorted(items, key=_rough_order), sorted(wanted, key=_rough_order)
        pairing = _Pairing(len(items), lambda a, b: comparison.is_same(items[a], wanted[b]), wanted)
        for place, item in enumerate(wanted):
            if not pairing.add(place):
                raise wrong_at(path, _objection(item, items, wanted, comparison), "values")


def _objection(missing: Any, items: list[Any], wanted: list[Any], comparison: Comparison) -> Text:
    shown = show(missing, 80)
    if any(comparison.is_same(each, missing) for each in items):
        return say(
            "{item} should appear more often. Any order will do, but repeats count.", item=shown
        )
    known = set(map(_rough_order, wanted))
    if strays := [each for each in items if _rough_order(each) not in known]:
        stray = _nearest(missing, strays)
        if not any(comparison.is_same(stray, each) for each in wanted):
            return say(
                "{item} is missing, and {other} is not expected. Any order will do.",
                item=shown,
                other=show(stray, 80),
            )
    return say("{item} is missing. Any order will do.", item=shown)


def _items_like(got: Any, wanted: list[Any], path: str) -> list[Any]:
    if isinstance(got, set | frozenset):
        got = list(got)
    items = as_parts(got, len(wanted), name=path)
    have, want = numeric(items), numeric(wanted)
    if have is not None and want is not None and have.shape != want.shape:
        raise wrong_shape(have.shape, want.shape, path)
    return items


def _rough_order(item: Any) -> Any:
    """Puts items that differ only by rounding side by side, which makes pairing them quick."""
    numbers = numeric(item)
    is_inexact = numbers is not None and numbers.dtype.kind == "f"
    return sort_key(np.round(item, 4).tolist() if is_inexact else item)


def _nearest(item: Any, others: list[Any]) -> Any:
    want, have = numeric(item), numeric(others)
    if want is None or have is None or have.shape[1:] != want.shape:
        return others[0]
    return others[np.abs(have * 1.0 - want).reshape(len(others), -1).sum(axis=1).argmin()]


class _Pairing:
    """Gives each expected item a student's item of its own, by their places in the two lists.

    Within a tolerance, one item may fit several. So when none that fits is free, earlier pairs are
    changed to free one: this is the usual search for an augmenting path.
    """

    def __init__(self, count: int, fits: Callable[[int, int], bool], wanted: list[Any]) -> None:
        self._free = deque(range(count))
        self._fits, self._wanted = fits, wanted
        self._owners: dict[int, int] = {}  # for each of the student's items that is taken

    def add(self, place: int) -> bool:
        """Whether this expected item could be paired too."""
        # Each entry is an expected item that needs a partner, and the changes that led to it.
        waiting: deque[tuple[int, dict[int, int]]] = deque([(place, {})])
        searched, reached = set(), set()
        while waiting:
            seeker, changes = waiting.popleft()
            if (key := sort_key(self._wanted[seeker])) in searched:
                continue  # an equal item has found all that this one could
            searched.add(key)
            if (found := next((n for n in self._free if self._fits(n, seeker)), None)) is not None:
                self._free.remove(found)
                self._owners |= {**changes, found: seeker}
                return True
            for taken, owner in self._owners.items():
                if taken not in reached and self._fits(taken, seeker):
                    reached.add(taken)
                    waiting.append((owner, {**changes, taken: seeker}))
        return False
