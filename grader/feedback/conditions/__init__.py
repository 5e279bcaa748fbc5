"""Conditions on inputs that code often takes for granted, each with a way to impose it."""

from collections.abc import Sequence

from grader.feedback.conditions.base import Condition, Roles
from grader.feedback.conditions.labels import on_labels
from grader.feedback.conditions.sizes import on_settings, on_sizes
from grader.feedback.conditions.values import on_values
from grader.feedback.experiments import Trial
from grader.judge.run import Run

__all__ = ["Condition", "conditions_for"]


def conditions_for(run: Run, trials: Sequence[Trial]) -> list[Condition]:
    """The mildest come first, since the first that mends the failures is the one named."""
    roles = Roles([each.case.args for each in trials], run.program.code)
    return [*on_labels(roles), *on_values(roles), *on_sizes(roles), *on_settings(roles)]
