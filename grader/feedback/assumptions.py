"""What an answer takes for granted, found by making the inputs that it fails simpler.

A condition is named if most inputs without it fail, and those same inputs pass once it is imposed.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Literal

from grader.course.cases import Case
from grader.feedback.conditions import Condition, conditions_for
from grader.feedback.experiments import Experiments, Trial
from grader.feedback.shrink import size
from grader.text import Text, say

ENOUGH, PLENTY = 3, 6  # inputs that the condition mends
USUALLY = 0.6
MAX_RUNS = 250
SHARE_OF_BUDGET = 0.5

Effect = Literal["mended", "missed", "doubtful", "none"]


class Assumptions:
    def __init__(self, experiments: Experiments) -> None:
        self._experiments = experiments
        # A secret may describe the arguments, so those cannot be changed without it.
        self._trials = [x for x in experiments.survey if x.case.args and not x.case.secret]
        self._failures = [each for each in self._trials if not each.passed]
        self._conditions = conditions_for(experiments.run, self._trials) if self._failures else []
        self._runs_left = MAX_RUNS
        self._fair: set[Case] = set()
        self._seconds_limit = experiments.limit_for(SHARE_OF_BUDGET)
        self._imposed: dict[tuple[int, tuple[Condition, ...]], Trial | None] = {}

    def likely(self) -> Text | None:
        """The conditions that people do write code for, alone or two together."""
        likely = [each for each in self._conditions if not each.is_degenerate]
        for chosen in self._alone_and_in_pairs(likely):
            if self._mends(chosen, lambda trial: trial.passed):
                return _sentence(chosen)
        return None

    def behind_an_exception(self) -> Text | None:
        """Where the code has another fault too, the condition may still be what a line needs."""
        raising = [each for each in self._failures if each.has_raised and each.outcome.frames]
        if not raising:
            return None
        frame = raising[0].outcome.frames[-1]
        there = [each for each in raising if each.outcome.frames[-1] == frame]
        for condition in (each for each in self._conditions if not each.is_degenerate):
            if self._mends((condition,), lambda trial: not trial.has_raised, there):
                where = self._experiments.run.program.source_of(frame.path).where(frame.line)
                return say(
                    "There is no error in {where} when {holds}.", where=where, holds=condition.holds
                )
        return None

    def degenerate(self) -> Text | None:
        """Such as k = 1. Many mistakes vanish there, so it says less."""
        for condition in (each for each in self._conditions if each.is_degenerate):
            if self._mends((condition,), lambda trial: trial.passed):
                return _sentence((condition,))
        return None

    def _alone_and_in_pairs(self, conditions: list[Condition]) -> Iterator[tuple[Condition, ...]]:
        yield from ((each,) for each in conditions)
        # A pair begins with a condition that gets the code past an exception, or is on the labels.
        conditions = [each for each in conditions if each.is_written_into_code]
        for one in conditions:
            first = self._failures[0]
            after = self._impose(first, (one,))
            is_progress = (
                after and first.has_raised and after.outcome.frames != first.outcome.frames
            )
            if is_progress or one.often_comes_with_another:
                others = (
                    x for x in conditions if x.about != one.about and not x.only_for_exceptions
                )
                yield from ((one, other) for other in others)

    def _mends(
        self,
        conditions: tuple[Condition, ...],
        is_mended: Callable[[Trial], bool],
        failures: Sequence[Trial] = (),
    ) -> bool:
        failures = failures or self._failures
        if any(x.only_for_exceptions for x in conditions) and not failures[0].has_raised:
            return False
        lacking = [x for x in self._trials if not all(c.is_met_by(x.case.args) for c in conditions)]
        if sum(not x.passed for x in lacking) < USUALLY * len(lacking):
            return False
        effects = Counter[Effect]()
        misses_allowed = 1 if len(failures) > PLENTY else 0  # for a second, rarer fault
        # Those that meet the conditions and fail all the same speak against them, so they go first.
        for failure in sorted(failures, key=lambda x: any(x is each for each in lacking)):
            effects[self._effect(failure, self._impose(failure, conditions), is_mended)] += 1
            if effects["missed"] > misses_allowed or effects["doubtful"] > ENOUGH:
                return False
            if effects["mended"] >= PLENTY + ENOUGH * effects["missed"]:
                break
        needed = PLENTY + ENOUGH if effects["missed"] else min(ENOUGH, max(len(failures), 2))
        return effects["mended"] >= needed and effects["mended"] > 2 * effects["doubtful"]

    def _effect(
        self, failure: Trial, trial: Trial | None, is_mended: Callable[[Trial], bool]
    ) -> Effect:
        if trial is None:
            return "none"
        is_fair = trial.case in self._fair
        if trial is failure or not is_mended(trial):
            return "missed" if trial is failure or is_fair or trial.has_raised else "doubtful"
        # An input that the page rules out may be trivial, unless we have only enlarged it.
        is_larger = size(trial.case.args) > size(failure.case.args)
        return "mended" if is_fair or is_larger or failure.has_raised else "none"

    def _impose(self, failure: Trial, conditions: tuple[Condition, ...]) -> Trial | None:
        """The very same trial if it meets them already. None if it cannot be made to."""
        if (key := (id(failure), conditions)) not in self._imposed:
            self._imposed[key] = self._attempt(failure, conditions)
        return self._imposed[key]

    def _attempt(self, failure: Trial, conditions: tuple[Condition, ...]) -> Trial | None:
        args = failure.case.args
        for condition in conditions:
            if (changed := condition.imposed_on(args)) is None:
                return None
            args = changed
        if args is failure.case.args:
            return failure
        if self._runs_left <= 0 or self._experiments.is_past(self._seconds_limit):
            return None
        self._runs_left -= 1
        case = replace(failure.case, args=args)
        # The level's own code runs outside the jail, so it gets no input larger than it has made,
        # and its check gets none that breaks its rules. Those are simply compared.
        if size(args) <= size(failure.case.args) and self._experiments.is_fair(case):
            self._fair.add(case)
        else:
            case = replace(case, check=None)
        return self._experiments.attempt(case)


def _sentence(conditions: tuple[Condition, ...]) -> Text:
    first, *others = conditions
    if others:
        return say(
            "It works when {one}, and {other}; but not otherwise.",
            one=first.holds,
            other=others[0].holds,
        )
    if first.otherwise:
        return say(
            "It works when {holds}, but not when {otherwise}.",
            holds=first.holds,
            otherwise=first.otherwise,
        )
    return say("It works when {holds}, but not otherwise.", holds=first.holds)
