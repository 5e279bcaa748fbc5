"""Fresh inputs from a level's generators, on a random stream of their own.

They are public: none equals a hidden case, and a student may be shown any of them.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from grader.course.cases import Case, draw_case
from grader.course.declare import Generator
from grader.course.exercise import Exercise
from grader.judge.key import AnswerKey
from grader.sandbox.request import LARGE_INPUT_BYTES
from grader.text import Text
from grader.values import codec
from grader.values.limits import INPUT


class Draws:
    """They are drawn as they are needed, and kept for the next student."""

    def __init__(self, exercise: Exercise, key: AnswerKey) -> None:
        self._exercise = exercise
        # Inputs too large to show are not worth drawing again and again.
        large = {x.generator for x in key.cases if _size(x) > LARGE_INPUT_BYTES}
        self._generators = [each for each in exercise.generators if each not in large]
        self._hidden = {_identity(x) for x in key.cases if x.hidden and x.generator not in large}
        self._drawn: dict[tuple[Generator, int], Case] = {}

    def is_hidden(self, case: Case) -> bool:
        return _identity(case) in self._hidden

    def cases(self, each: int, first: Collection[Generator | None] = ()) -> Iterator[Case]:
        """So many from each generator: from those in `first` in turn, and then from the others."""
        every = self._generators
        for group in ([g for g in every if g in first], [g for g in every if g not in first]):
            for number in range(each):
                drawn = (self._draw(x, number) for x in group if self._varies(x))
                yield from (case for case in drawn if not self.is_hidden(case))

    def _varies(self, generator: Generator) -> bool:
        first = _identity(self._draw(generator, 0))
        return any(_identity(self._draw(generator, n)) != first for n in (1, 2))

    def _draw(self, generator: Generator, number: int) -> Case:
        if (generator, number) not in self._drawn:
            stream = ("counterexample", self._exercise.generators.index(generator), number)
            case = draw_case(self._exercise, generator, Text("a new input"), stream, hidden=False)
            # Its child's seed can be printed, so it must not depend on the course's.
            self._drawn[generator, number] = replace(case, seed=number)
        return self._drawn[generator, number]


def _size(case: Case) -> int:
    return case.request.input_bytes + sum(map(len, case.files.values()))


def _identity(case: Case) -> tuple[object, ...]:
    return (
        codec.encode(sorted(case.args.items()), INPUT),
        case.stdin,
        tuple(sorted(case.files.items())),
    )
