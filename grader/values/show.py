"""Values as text: as Python, except that tables and dates are laid out for reading."""

from collections.abc import Callable, Iterable
from typing import Any

from grader.values.limits import NotPlain
from grader.values.types import sort_key, type_of

MAX_CHARS = 1500


def show(value: Any, limit: int = MAX_CHARS, exact: bool = False) -> str:
    """Rounded to nine digits unless `exact`, and cut off after `limit` characters."""
    writer = Writer(limit, exact, as_code=False)
    writer.value(value)
    return writer.finished()


def as_code(value: Any, limit: int) -> str:
    """Python that makes the value again. It may use `np`, `pd`, `sparse` and `datetime`."""
    writer = Writer(limit, exact=True, as_code=True)
    writer.value(value)
    return writer.finished()


def clipped(text: str, limit: int = MAX_CHARS) -> str:
    return text[:limit] + " …" * (len(text) > limit)


class Writer:
    """Collects text until it has no room left, so that a huge value costs no more than a small."""

    def __init__(self, limit: int, exact: bool, as_code: bool) -> None:
        self.room, self.exact, self.as_code = limit, exact, as_code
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
        separator: str = ", ",
    ) -> None:
        self.text(opening)
        for number, each in enumerate(values):
            if self.room < 0:
                return
            if number:
                self.text(separator)
            (write or self.value)(each)
        self.text(closing)

    def block(self, lines: list[str]) -> None:
        """Lines that must stand under each other, so they do not begin in the middle of one."""
        self.text("\n" * bool(self._pieces) + "\n".join(lines))

    def aside(self, value: Any, limit: int) -> str:
        """A part as text of its own, for the caller to lay out."""
        return show(value, limit, self.exact)

    def in_order(self, values: Iterable[Any]) -> list[Any]:
        return sorted(values, key=sort_key)

    def finished(self) -> str:
        return "".join(self._pieces) + " …" * (self.room < 0)
