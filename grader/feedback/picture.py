"""Drawing results with a level's `plot.py`."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader.course.author_code import asked_for, call_by_name, call_in_time
from grader.course.cases import Case, as_inputs, make_case
from grader.course.declare import Plot
from grader.course.exercise import Exercise
from grader.feedback.canvas import Picture
from grader.feedback.experiments import Experiments, Trial, trials_on_samples
from grader.judge.checks import find_fault
from grader.judge.details import failure_in
from grader.judge.result import Drawing
from grader.judge.run import Run
from grader.judge.running import open_session, run_case
from grader.sandbox.child import Sandbox
from grader.submission.readings import Reading
from grader.text import Text
from grader.values.types import as_arrays


def on_the_levels_input(
    sandbox: Sandbox, exercise: Exercise, reading: Reading, strict: bool = False
) -> Drawing | None:
    """If `strict`, it raises whatever the level's drawing does on this result."""
    if not (plot := exercise.plot()):
        return None
    case = _case_of(plot, exercise)
    with open_session(sandbox, exercise, reading) as session:
        outcome = run_case(session, exercise, case)
    if outcome.status != "returned":
        return None
    return (_drawn if strict else _drawn_if_possible)(plot, case, outcome.value)


def of_a_failure(
    sandbox: Sandbox, run: Run, experiments: Experiments | None, counterexample: Trial | None
) -> tuple[Drawing, Drawing] | None:
    """The student's result and a right one, on the first failing input where they look different.

    Only inputs with as many columns as the plot's own are tried, since it was written for those.
    """
    if not (plot := run.exercise.plot()):
        return None
    own = _case_of(plot, run.exercise)
    others = [
        *filter(None, [counterexample]),
        *(experiments.survey if experiments else trials_on_samples(run)),
    ]
    fitting = [x for x in others if not x.passed and _widths(x.case) == _widths(own)]
    for trial in chain(_on_own_input(sandbox, run, own), fitting):
        facts = (run.exercise, trial.case, trial.expected, trial.outcome)
        if trial.outcome.status != "returned":
            continue
        failure = failure_in(
            *facts, find_fault(run.exercise, trial.case, trial.outcome, trial.expected)
        )
        if trial.case.draws and not own.draws and failure.call is None:
            continue
        theirs, right = (
            _drawn_if_possible(plot, trial.case, x) for x in (failure.got, failure.right)
        )
        if theirs and right and theirs.marks != right.marks:
            return theirs, replace(right, caption=Text())
    return None


def _on_own_input(sandbox: Sandbox, run: Run, case: Case) -> Iterator[Trial]:
    """The plot's input was chosen to be clear, so it is the best if the answer fails it."""
    if not run.key.reference:
        return
    outcomes = []
    for reading in (run.reading, run.key.reference):
        with open_session(sandbox, run.exercise, reading) as session:
            outcomes.append(run_case(session, run.exercise, case))
    theirs, ours = outcomes
    if theirs.status == ours.status == "returned":
        is_fair = not find_fault(run.exercise, case, ours, ours.value)
        if is_fair and find_fault(run.exercise, case, theirs, ours.value):
            yield Trial(case, ours.value, theirs, False)


def _case_of(plot: Plot, exercise: Exercise) -> Case:
    """The same for everyone, whatever the course's seed."""
    rng = asked_for(plot.inputs, {"rng": np.random.default_rng(0)})
    inputs = as_inputs(call_in_time(plot.inputs, "the generator", exercise.spec.limits, **rng))
    return make_case(exercise, inputs, Text(plot.en, plot.zh), 0, exercise.hidden("check"))


def _widths(case: Case) -> dict[str, tuple[int, ...]]:
    return {name: x.shape[1:] for name, x in case.args.items() if isinstance(x, np.ndarray)}


def _drawn(plot: Plot, case: Case, value: Any) -> Drawing:
    picture = Picture()
    with np.errstate(all="ignore"):
        call_by_name(plot.draw, {**case.named_inputs, "picture": picture, "got": as_arrays(value)})
        return picture.finished(Text(plot.en, plot.zh))


def _drawn_if_possible(plot: Plot, case: Case, value: Any) -> Drawing | None:
    try:
        return _drawn(plot, case, value)
    except Exception:  # a wrong result may be anything
        return None
