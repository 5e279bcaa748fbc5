"""Choosing what to tell a student about a wrong answer: the surest thing that can be said."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from typing import NamedTuple

from grader.feedback.assumptions import Assumptions
from grader.feedback.definitions import Definitions
from grader.feedback.exceptions import explain_exception, explain_nan
from grader.feedback.experiments import Experiments, Trial, trials_on_samples
from grader.feedback.known_mistakes import Behaviour, KnownMistake, recognise
from grader.feedback.location import faulty_line
from grader.feedback.parts import missing_part
from grader.feedback.resemblance import most_like
from grader.feedback.settings import ignored_setting
from grader.feedback.slips import name_slip
from grader.judge.run import Run
from grader.text import Text, joined

Means = Callable[[], Text | None]


class Diagnosis(NamedTuple):
    text: Text
    is_personal: bool  # it speaks of this student's own lines or names, so a class cannot share it


class Diagnostician:
    def __init__(
        self,
        run: Run,
        known: Sequence[KnownMistake],
        experiments: Experiments | None,
        guard: Callable[[], AbstractContextManager[None]],
    ) -> None:
        """Each means is tried within a `guard`, so that one that fails costs no other."""
        self._run, self._known, self._experiments, self._guard = run, known, experiments, guard
        self._definitions = Definitions(run)

    def diagnose(self) -> Diagnosis | None:
        if bad_call := self._told_by(self._definitions.changed_signature):
            return Diagnosis(bad_call, False)
        default = self._told_by(self._definitions.changed_default)
        # A changed default explains wrong results, but not an error.
        main = None if default and not self._exception() else self._main_finding()
        twice = self._told_by(self._definitions.second_definition)
        text = joined(filter(None, (twice, main and main.text, default)), "\n")
        return Diagnosis(text, bool(twice or (main and main.is_personal))) if text else None

    def _main_finding(self) -> Diagnosis | None:
        for means, is_personal in self._means_in_order():
            if text := self._told_by(means):
                return Diagnosis(text, is_personal)
        return None

    def _means_in_order(self) -> Iterator[tuple[Means, bool]]:
        """Each with whether what it says is personal."""
        run, experiments = self._run, self._experiments
        theirs = list(map(Behaviour, run.outcomes, run.cases))
        yield lambda: recognise(run.exercise, run.key, theirs, self._known), False
        yield lambda: missing_part(run), False
        yield lambda: name_slip(run.exercise, run.key, theirs), False
        if experiments:
            yield self._assumption, bool(self._told_by(self._exception))
            yield lambda: ignored_setting(experiments), False
        yield lambda: most_like(run, self._known, experiments), False
        if experiments:
            yield lambda: self._exception_and_its_cause(experiments), True
            yield lambda: faulty_line(experiments), True
        yield self._exception, True
        yield lambda: _first(explain_nan(each.outcome) for each in self._failures), False
        yield self._definitions.unused_parameters, True
        if experiments:
            yield lambda: self._assumptions.degenerate(), False

    def _told_by(self, means: Means) -> Text | None:
        with self._guard():
            return means()
        return None

    @cached_property
    def _assumptions(self) -> Assumptions:
        assert self._experiments
        return Assumptions(self._experiments)

    @property
    def _failures(self) -> list[Trial]:
        trials = self._experiments.survey if self._experiments else trials_on_samples(self._run)
        return [each for each in trials if not each.passed]

    def _exception(self) -> Text | None:
        raising = (each.outcome for each in self._failures if each.has_raised)
        return _first(explain_exception(each, self._run.program) for each in raising)

    def _assumption(self) -> Text | None:
        assumed = self._assumptions.likely()
        return assumed and joined(filter(None, (assumed, self._exception())), "\n")

    def _exception_and_its_cause(self, experiments: Experiments) -> Text | None:
        if not (exception := self._exception()):
            return None
        cause = self._assumptions.behind_an_exception() or faulty_line(experiments)
        return joined(filter(None, (exception, cause)), "\n")


def _first(texts: Iterator[Text | None]) -> Text | None:
    return next(filter(None, texts), None)
