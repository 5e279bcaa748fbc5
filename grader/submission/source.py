"""A student's text, and where each of its lines came from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from grader.text import Text, joined, say


class Unreadable(Exception):
    """The file cannot become a program; the student can mend that."""

    def __init__(self, message: Text, advice: Text | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.message, self.advice, self.line = message, advice, line


class Place(NamedTuple):
    line: int
    cell: int = 0  # of a notebook

    def describe(self) -> Text:
        if self.cell:
            return say("cell {cell}, line {line}", cell=self.cell, line=self.line)
        return say("line {line}", line=self.line)


@dataclass(frozen=True)
class Source:
    text: str
    places: tuple[Place | None, ...] | None = None  # None: the lines are the file's own
    notes: tuple[Text, ...] = ()
    file: str = ""  # its path, unless it is the answer itself
    # For a name whose definition was left out with its notebook cell, why it was.
    problems: Mapping[str, Text] = field(default_factory=dict)

    def changed(self, text: str, note: Text) -> "Source":
        """With other text on the same lines, and a note that says so."""
        return replace(self, text=text, notes=(*self.notes, note))

    def problem_with(self, names: Iterable[str]) -> Unreadable | None:
        return next((Unreadable(self.problems[x]) for x in names if x in self.problems), None)

    def about(self, note: Text) -> Text:
        """A note that says which file it is about, unless that is the answer."""
        return say("{file}: {reason}", file=self.file, reason=note) if self.file else note

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, line: int) -> Place | None:
        """Where a line of `text` is in the student's file. The stub's lines are nowhere."""
        if not 1 <= line <= len(self._lines):
            return None
        return self.places[line - 1] if self.places else Place(line)

    def where(self, line: int) -> Text:
        place = self.place(line)
        if place and self.file:
            return say("{file}, {place}", file=self.file, place=place.describe())
        return place.describe() if place else say("the stub's own lines")

    def line(self, number: int) -> str:
        return self._lines[number - 1].strip() if 1 <= number <= len(self._lines) else ""

    def spans(self, lines: Iterable[int]) -> Text:
        """Lines as "3, 7-9", or the notebook cells that they are in."""
        places = sorted({place for line in lines if (place := self.place(line))})
        if cells := sorted({place.cell for place in places} - {0}):
            parts = [
                say("{lines} of cell {cell}", cell=cell, lines=_ranges(places, cell))
                for cell in cells[:20]
            ]
            return joined(parts, "; ")
        return Text(_ranges(places, 0))


def _ranges(places: list[Place], cell: int) -> str:
    numbers = [place.line for place in places if place.cell == cell]
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda x: x[1] - x[0])]
    shown = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs[:20]]
    return ", ".join(shown + ["…"] * (len(runs) > 20))
