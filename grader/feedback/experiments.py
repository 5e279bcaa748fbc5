"""Running a wrong answer on public inputs, beside the reference.

The children here have seen no hidden input, so whatever they return, print or raise may be shown.
"""

import warnings
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self
from weakref import WeakKeyDictionary

import numpy as np

from grader.course.cases import Case, is_valid
from grader.course.time_limit import thread_time
from grader.feedback.draws import Draws
from grader.judge.checks import find_fault
from grader.judge.run import Run
from grader.judge.running import open_session, run_case
from grader.sandbox.child import Sandbox
from grader.sandbox.request import Outcome
from grader.values.types import as_arrays

SURVEY_EACH = 2  # draws from each generator
SURVEY_SHARE = 0.4
# All of an explanation's experiments get this much CPU, and more if the answer itself is slow.
LEAST_SECONDS, MOST_SECONDS, TIMES_ITS_GRADING = 0.4, 5, 2

# The reference's outcome on a case, or None if that is no fair test, for as long as the case lives.
_expected: WeakKeyDictionary[Case, Outcome | None] = WeakKeyDictionary()


@dataclass(frozen=True)
class Trial:
    """What the answer did on one public input."""

    case: Case
    expected: Any
    outcome: Outcome
    passed: bool

    @property
    def has_raised(self) -> bool:
        return self.outcome.status == "raised"


def trials_on_samples(run: Run) -> list[Trial]:
    rows = zip(run.key.cases, run.key.expected, run.outcomes, run.cases, strict=True)
    return [
        Trial(case, expected, outcome, judged.verdict == "passed")
        for case, expected, outcome, judged in rows
        if outcome and not case.hidden and judged.verdict != "skipped"
    ]


class Experiments(ExitStack):
    """Its users count their runs, so that they repeat. `seconds` is a guard against slow code."""

    def __init__(self, sandbox: Sandbox, run: Run, draws: Draws) -> None:
        super().__init__()
        assert run.key.reference
        self.sandbox, self.run, self.exercise, self.draws = sandbox, run, run.exercise, draws
        self._theirs, self._ours = (
            self.enter_context(open_session(sandbox, run.exercise, each))
            for each in (run.reading, run.key.reference)
        )
        self._tried: dict[Case, Trial | None] = {}
        self.seconds_on_changed_code = 0.0
        self._began = thread_time()
        own = sum(each.seconds for each in run.outcomes if each)
        self._budget = min(LEAST_SECONDS + TIMES_ITS_GRADING * own, MOST_SECONDS)
        self.has_timed_out = False
        self.counterexample: Trial | None = None

    def __enter__(self) -> Self:
        return self

    @property
    def seconds(self) -> float:
        """Of CPU so far, so that a busy machine gives the same feedback as an idle one."""
        in_children = self._theirs.seconds + self._ours.seconds + self.seconds_on_changed_code
        return in_children + thread_time() - self._began

    def limit_for(self, share: float) -> float:
        """What `seconds` may come to in a step that begins now with this share of the budget."""
        return min(self.seconds + share * self._budget, self._budget)

    def is_past(self, seconds: float) -> bool:
        return self.has_timed_out or self.seconds > seconds

    def fresh(self, each: int) -> Iterator[Case]:
        """First from the generators whose hidden cases it failed."""
        cases = zip(self.run.key.cases, self.run.cases, strict=True)
        return self.draws.cases(each, {x.generator for x, y in cases if y.verdict != "passed"})

    @cached_property
    def survey(self) -> list[Trial]:
        """The samples, and a few draws from every generator."""
        trials, limit = trials_on_samples(self.run), self.limit_for(SURVEY_SHARE)
        for case in self.fresh(SURVEY_EACH):
            if self.is_past(limit):
                break
            if trial := self.attempt(case):
                trials.append(trial)
        if self.counterexample and all(each.passed for each in trials):
            trials.append(self.counterexample)
        return trials

    @property
    def failures(self) -> list[Trial]:
        return [each for each in self.survey if not each.passed]

    def attempt(self, case: Case) -> Trial | None:
        """None if the reference cannot pass it either."""
        if case not in self._tried:
            ours = self.expected_on(case)
            self._tried[case] = self._run(case, ours.value) if ours else None
        return self._tried[case]

    def expected_on(self, case: Case) -> Outcome | None:
        if case not in _expected:
            ours = run_case(self._ours, self.exercise, case)
            ours.value = as_arrays(ours.value) if self.run.key.drops_labels else ours.value
            if ours.is_overdue:
                self.has_timed_out = True
                return None
            _expected[case] = ours if self.is_right(case, ours, ours.value) else None
        return _expected[case]

    def is_right(self, case: Case, outcome: Outcome, expected: Any) -> bool:
        is_back = outcome.status == "returned"
        return is_back and not find_fault(self.exercise, case, outcome, expected)

    def is_fair(self, case: Case) -> bool:
        """For an input that we have altered: whether it still keeps the task page's promises."""
        try:
            with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
                return is_valid(self.exercise, case) and not self.draws.is_hidden(case)
        except Exception:  # as a predicate may, on arrays that no longer fit together
            return False

    def _run(self, case: Case, expected: Any) -> Trial:
        outcome = run_case(self._theirs, self.exercise, case)
        self.has_timed_out |= outcome.is_overdue
        return Trial(case, expected, outcome, self.is_right(case, outcome, expected))
