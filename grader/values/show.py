"""Values written as Python, for people to read and paste."""

from collections.abc import Callable, Iterable
from typing import Any

from grader.values.limits import NotPlain
from grader.values.types import type_of

MAX_CHARS = 1500


def show(value: Any, limit: int = MAX_CHARS, exact: bool = False) -> str:
    """Rounded to nine digits unless `exact`, and cut off after `limit` characters."""
    writer = Writer(limit, exact)
    writer.value(value)
    return writer.finished()


def clipped(text: str, limit: int = MAX_CHARS) -> str:
    return text[:limit] + " …" * (len(text) > limit)


class Writer:
    """Collects text until it has no room left, so that a huge value costs no more than a small."""

    def __init__(self, limit: int, exact: bool) -> None:
        self.room, self.exact = limit, exact
        self._pieces: list[str] = []

    def text(self, text: str) -> None:
        self._pieces.append(text[: max(self.room, 0)])
        self.room -= len(text)

    def value(self, value: Any) -> None:
        try:
            type_of(value).write(value, self)
        except NotPlain:  # an author's check may show anything
            self.text(repr(value))

    def items(
        self,
        values: Iterable[Any],
        opening: str,
        closing: str,
        write: Callable[[Any], None] | None = None,
    ) -> None:
        self.text(opening)
        for number, each in enumerate(values):
            if self.room < 0:
                return
            if number:
                self.text(", ")
            (write or self.value)(each)
        self.text(closing)

    def finished(self) -> str:
        return "".join(self._pieces) + " …" * (self.room < 0)
