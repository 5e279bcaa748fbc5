"""What a test's lists, dicts, sets and arrays held before the code changed them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from grader.sandbox import wire


class Originals:
    def __init__(self) -> None:
        self._kept: dict[int, tuple[Any, Any]] = {}  # each value and its copy, by the value's id

    def keep(self, value: Any) -> None:
        if id(value) not in self._kept:
            self._kept[id(value)] = value, value.copy()

    def keep_within(self, values: Iterable[Any]) -> None:
        """These values and whatever is nested in them. It asks nothing of a handle."""
        for value in values:
            cls = type(value)
            if id(value) in self._kept or cls.__module__.startswith("grader."):
                continue
            if wire.is_changeable(value):
                self.keep(value)
            if cls in (list, tuple, dict):
                self.keep_within(value.values() if cls is dict else value)

    def put_back(self) -> "Originals":
        """Gives what the values held until now, which can be put back in its turn."""
        latest = Originals()
        for value, _ in self._kept.values():
            latest.keep(value)
        for value, copy in reversed(self._kept.values()):
            with suppress(ValueError):  # a read-only array cannot have changed
                wire.overwrite(value, copy)
        return latest
