"""Recognising a known mistake whose tie-breaks or free choices differ from the student's.

The results then differ as wholes, so they are compared item by item: wherever the known mistake
is wrong, the student must nearly always be wrong in the same way, and not so for any other mistake.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.feedback.experiments import Experiments
from grader.feedback.known_mistakes import KnownMistake
from grader.judge.run import Run
from grader.judge.running import open_session, run_case
from grader.text import Text
from grader.values.arrays import are_close, numeric
from grader.values.compare import Tolerance

OFTEN, NEARLY_ALWAYS = 0.55, 0.8  # shares of a known mistake's wrong items
# It must also explain a share of the student's wrong items, of which tie-breaks may make the rest.
# That share is higher where no experiment has ruled out other causes.
EXPLAINS, EXPLAINS_UNAIDED = 0.3, 0.6
ENOUGH_ITEMS, ENOUGH_CASES = 10, 3
FRESH_EACH = 4
SHARE_OF_BUDGET = 0.4
_LOOSE = Tolerance(1e-4, 1e-6)


@dataclass
class _Likeness:
    mistake: KnownMistake
    explains: float
    alike: int = 0
    theirs: int = 0  # items that the student gets wrong
    known: int = 0  # and that the known mistake does
    cases: int = 0  # in which some are alike

    @property
    def share(self) -> float:
        """Of the known mistake's wrong items, if it explains enough of the student's."""
        return self.alike / max(self.known, 1) if self.alike >= self.explains * self.theirs else 0.0

    def add(self, expected: Any, theirs: Any, known: Any) -> None:
        before = self.alike
        for want, one, other in _arrays(expected, theirs, known):
            wrong, also_wrong = (~are_close(each, want, _LOOSE) for each in (one, other))
            self.alike += int((wrong & also_wrong & are_close(one, other, _LOOSE)).sum())
            self.theirs += int(wrong.sum())
            self.known += int(also_wrong.sum())
        self.cases += self.alike > before


def most_like(
    run: Run, known: Sequence[KnownMistake], experiments: Experiments | None
) -> Text | None:
    """By the level's cases, and with `experiments`, by fresh inputs too."""
    found = [_Likeness(each, EXPLAINS if experiments else EXPLAINS_UNAIDED) for each in known]
    for likeness in found:
        rows = zip(run.key.expected, run.outcomes, likeness.mistake.behaviour, strict=True)
        for expected, theirs, other in rows:
            likeness.add(expected, theirs and theirs.value, other.value)
    found = [each for each in found if each.share >= OFTEN]
    if experiments:
        for likeness in found:
            _add_fresh_inputs(likeness, experiments)
    match [each for each in found if each.share >= OFTEN]:
        case [only] if only.share >= NEARLY_ALWAYS:
            has_evidence = only.alike >= ENOUGH_ITEMS and only.cases >= ENOUGH_CASES
            return only.mistake.sentence if has_evidence else None
    return None


def _add_fresh_inputs(likeness: _Likeness, experiments: Experiments) -> None:
    exercise, limit = experiments.exercise, experiments.limit_for(SHARE_OF_BUDGET)
    with open_session(experiments.sandbox, exercise, likeness.mistake.reading) as session:
        for case in experiments.fresh(FRESH_EACH):
            if not experiments.is_past(limit) and (trial := experiments.attempt(case)):
                other = run_case(session, exercise, case)
                if other.status != "returned":
                    return
                likeness.add(trial.expected, trial.outcome.value, other.value)


def _arrays(expected: Any, *results: Any) -> Iterator[tuple[np.ndarray, ...]]:
    """The expected value's arrays of numbers, each with the results' own, where those fit it."""
    if (want := numeric(expected)) is not None:
        found = [x for x in map(numeric, results) if x is not None and x.size == want.size]
        if len(found) == len(results):
            yield tuple(each.ravel() for each in (want, *found))
    elif isinstance(expected, dict | list | tuple):
        for key in expected if isinstance(expected, dict) else range(len(expected)):
            yield from _arrays(expected[key], *(_part(each, key) for each in results))


def _part(value: Any, key: Any) -> Any:
    try:
        return value[key]
    except (LookupError, TypeError):
        return None
