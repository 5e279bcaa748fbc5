"""Choosing what to tell a student about a wrong answer: the surest thing that can be said."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.feedback.assumptions import Assumptions
from grader.feedback.definitions import Definitions
from grader.feedback.exceptions import explain_exception, explain_nan
from grader.feedback.experiments import Experiments, Trial, trials_on_samples
from grader.feedback.known_mistakes import Behaviour, KnownMistake, recognise
from grader.feedback.location import faulty_line
from grader.feedback.parts import missing_part
from grader.feedback.resemblance import most_like
from grader.feedback.slips import name_slip
from grader.judge.run import Run
from grader.text import Text, joined


class Diagnosis(NamedTuple):
    text: Text
    is_personal: bool  # it speaks of this student's own lines or names, so a class cannot share it


def diagnose(
    run: Run, known: Sequence[KnownMistake], experiments: Experiments | None, found: Trial | None
) -> Diagnosis | None:
    """`found` is the counterexample."""
    definitions = Definitions(run)
    if changed := definitions.changed_signature():
        return Diagnosis(changed, False)
    theirs = list(map(Behaviour, run.outcomes, run.cases))
    shared = (
        recognise(run.exercise, run.key, theirs, known)
        or missing_part(run)
        or name_slip(run.exercise, run.key, theirs)
        or most_like(run, known, experiments)
    )
    if shared:
        personal = definitions.second_definition()
    elif experiments:
        shared, personal = _by_experiment(experiments, definitions, found)
    else:
        failed = [each for each in trials_on_samples(run) if not each.passed]
        personal = (
            _exception_in(failed, run) or _nan_in(failed, run) or definitions.unused_parameters()
        )
    if not shared:
        personal = joined(filter(None, (definitions.second_definition(), personal)), "\n")
    text = joined(filter(None, (shared, personal)), "\n")
    return Diagnosis(text, bool(personal)) if text else None


def _by_experiment(
    experiments: Experiments,
    definitions: Definitions,
    found: Trial | None,
) -> tuple[Text | None, Text | None]:
    """A sentence that other students may get too, and one about this student's code."""
    run = experiments.run
    if found and not experiments.failures:
        experiments.survey.append(found)
    exception = _exception_in(experiments.failures, run)
    assumptions = Assumptions(experiments)
    if assumed := assumptions.likely():
        return assumed, exception
    if exception:
        cause = assumptions.behind_an_exception() or faulty_line(experiments)
        return None, joined(filter(None, (exception, cause)), "\n")
    if line := faulty_line(experiments):
        return None, line
    if nan := _nan_in(experiments.failures, run):
        return None, nan
    if unused := definitions.unused_parameters():
        return None, unused
    return assumptions.degenerate(), None


def _exception_in(trials: Sequence[Trial], run: Run) -> Text | None:
    raising = (each.outcome for each in trials if each.has_raised)
    return next(filter(None, (explain_exception(each, run.program) for each in raising)), None)


def _nan_in(failures: Sequence[Trial], run: Run) -> Text | None:
    return next(filter(None, (explain_nan(each.outcome, run.program) for each in failures)), None)
