"""A small input on which an answer fails, found without touching a hidden case.

Inputs come from the level's generators, on a random stream of their own, and go to a child of their
own. The search counts draws and runs, not seconds, so it repeats exactly.
"""

import warnings
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np

from grader.course.cases import Case, draw_case, is_valid
from grader.course.declare import Generator
from grader.course.exercise import Exercise
from grader.feedback import shrink
from grader.judge.checks import find_fault
from grader.judge.key import AnswerKey
from grader.judge.result import Counterexample
from grader.judge.running import open_session, run_case
from grader.judge.verdicts import detail_of, judge_case
from grader.sandbox.child import Sandbox
from grader.sandbox.request import LARGE_INPUT_BYTES, Outcome
from grader.submission.program import Program
from grader.submission.readings import Reading
from grader.text import Text
from grader.values import codec
from grader.values.limits import INPUT
from grader.values.types import as_arrays

DRAWS_EACH = 12
MAX_DRAWS = 60
ROWS_TO_SETTLE_FOR = 8
CANDIDATES_PER_RUN = 15  # asking whether inputs are valid is far cheaper than running them
MAX_SECONDS = 10  # of the answer's CPU: no bound on work, but a guard against very slow code


class Draws:
    """An exercise's public inputs, drawn as they are needed and kept for the next student."""

    def __init__(self, exercise: Exercise, key: AnswerKey) -> None:
        self.exercise = exercise
        assert key.reference
        self.reference, self.drops_labels = key.reference, key.drops_labels
        # Inputs too large to show are not worth drawing again and again.
        large = {x.generator for x in key.cases if _size(x) > LARGE_INPUT_BYTES}
        self._generators = [each for each in exercise.generators if each not in large]
        self._hidden = {_identity(x) for x in key.cases if x.hidden and x.generator not in large}
        self._drawn: dict[tuple[Generator, int], Case] = {}

    def is_hidden(self, case: Case) -> bool:
        return _identity(case) in self._hidden

    def cases(self, first: Collection[Generator | None]) -> Iterator[Case]:
        """From the generators whose cases failed, in turn; then from the others."""
        every = self._generators
        for group in ([g for g in every if g in first], [g for g in every if g not in first]):
            varying = [each for each in group if self._varies(each)]
            for number in range(DRAWS_EACH):
                drawn = (self._draw(generator, number) for generator in varying)
                yield from (case for case in drawn if not self.is_hidden(case))

    def _varies(self, generator: Generator) -> bool:
        first = _identity(self._draw(generator, 0))
        return any(_identity(self._draw(generator, n)) != first for n in (1, 2))

    def _draw(self, generator: Generator, number: int) -> Case:
        if (generator, number) not in self._drawn:
            stream = ("counterexample", self.exercise.generators.index(generator), number)
            case = draw_case(self.exercise, generator, Text("counterexample"), stream, hidden=False)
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


@dataclass
class Failure:
    case: Case
    expected: Any
    outcome: Outcome

    @property
    def values(self) -> dict[str, Any]:
        """What can be cut: the arguments, and the lines of the input and of each file."""
        case = self.case
        files = {f"/{name}": data.splitlines(keepends=True) for name, data in case.files.items()}
        stdin = {"": case.stdin.splitlines(keepends=True)} if case.stdin else {}
        return {**case.args, **files, **stdin}

    def case_with(self, values: dict[str, Any]) -> Case:
        return replace(
            self.case,
            args={name: values[name] for name in self.case.args},
            files={name: b"".join(values[f"/{name}"]) for name in self.case.files},
            stdin="".join(values.get("", [])),
        )

    @property
    def size(self) -> tuple[int, int]:
        return shrink.rows(self.values), shrink.size(self.values)


def search(
    sandbox: Sandbox, draws: Draws, reading: Reading, failed: Collection[Generator | None]
) -> Failure | None:
    with ExitStack() as stack:
        return _Search(sandbox, draws, reading, stack).run(failed)


def described(found: Failure, exercise: Exercise, program: Program) -> Counterexample:
    facts = (exercise, found.case, found.expected, found.outcome, program)
    return Counterexample(
        judge_case(*facts).message,
        detail_of(*facts),
        exercise.kind.snippet(found.case),
        found.size[0],
    )


class _Search:
    def __init__(self, sandbox: Sandbox, draws: Draws, reading: Reading, stack: ExitStack) -> None:
        self._draws, self._exercise = draws, draws.exercise
        self._theirs, self._ours = (
            stack.enter_context(open_session(sandbox, self._exercise, each))
            for each in (reading, draws.reference)
        )
        self._runs_left = float(self._exercise.spec.search)
        self._seconds = 0.0

    def run(self, failed: Collection[Generator | None]) -> Failure | None:
        best: Failure | None = None
        for case in islice(self._draws.cases(failed), MAX_DRAWS):
            if self._is_spent():
                break
            can_shrink = bool(self._exercise.hidden("valid") and not case.secret)
            if failure := self._try(case):
                failure = self._shrunk(failure) if can_shrink else failure
                best = min(best or failure, failure, key=lambda each: each.size)
                if best.size[0] <= ROWS_TO_SETTLE_FOR:
                    break
                self._runs_left -= 0 if can_shrink else self._exercise.spec.search // 5
        return best

    def _is_spent(self) -> bool:
        return self._runs_left <= 0 or self._seconds > MAX_SECONDS

    def _shrunk(self, failure: Failure) -> Failure:
        while better := self._first_failure(failure, shrink.smaller(failure.values)):
            failure = better
        self._runs_left = max(self._runs_left, 0) + 2  # always worth trying
        rounded = self._first_failure(failure, shrink.rounder(failure.values))
        self._runs_left -= 2
        return rounded or failure

    def _first_failure(
        self, failure: Failure, candidates: Iterable[dict[str, Any]]
    ) -> Failure | None:
        for values in candidates:
            if self._is_spent():
                break
            self._runs_left -= 1 / CANDIDATES_PER_RUN
            case = failure.case_with(values)
            found = self._is_allowed(case) and self._try(case)
            # A crash on some degenerate input would be another fault than the one that was found.
            if found and found.outcome.status == failure.outcome.status:
                return found
        return None

    def _is_allowed(self, case: Case) -> bool:
        try:
            with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
                return is_valid(self._exercise, case) and not self._draws.is_hidden(case)
        except Exception:  # as a predicate may, on arrays that no longer fit together
            return False

    def _try(self, case: Case) -> Failure | None:
        self._runs_left -= 1
        ours = run_case(self._ours, self._exercise, case)
        if ours.status != "returned":
            return None
        ours.value = as_arrays(ours.value) if self._draws.drops_labels else ours.value
        theirs = run_case(self._theirs, self._exercise, case)
        self._seconds += (
            MAX_SECONDS + 1 if theirs.status in ("timeout", "asleep") else theirs.seconds
        )
        if theirs.status == "returned" and not find_fault(self._exercise, case, theirs, ours.value):
            return None
        is_fair = not find_fault(self._exercise, case, ours, ours.value)
        return Failure(case, ours.value, theirs) if is_fair else None
