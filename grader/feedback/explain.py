"""The step after judging: a finished run in, an explanation out. It cannot change a grade."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial

from msgspec.structs import replace

from grader.course.author_code import blamed_on
from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.feedback import counterexample, picture
from grader.feedback.diagnosis import Diagnostician
from grader.feedback.draws import Draws
from grader.feedback.experiments import Experiments, Trial, trials_on_samples
from grader.feedback.known_mistakes import KnownMistake, known_mistakes
from grader.judge.cache import keep, recall
from grader.judge.grader import Grader
from grader.judge.result import Drawing, Result
from grader.judge.run import Run
from grader.submission.files import Submission


class Explainer:
    """Keeps what a level's explanations have in common, for the next student.

    With `experiments`, it runs a wrong answer again on new inputs, which can take seconds.
    """

    def __init__(self, grader: Grader, experiments: bool = False, pictures: bool = False) -> None:
        self.grader = grader
        self._experiments, self._pictures = experiments, pictures
        self._known = cache(self._find_known)
        self._prove_plot = cache(self._draw_reference)
        self._draws = cache(lambda exercise: Draws(exercise, grader.key(exercise)))

    def grade_and_explain(
        self,
        exercise: Exercise,
        submission: Submission,
        tell_verdict: Callable[[Result], None] | None = None,
    ) -> Result:
        result, run = self.grader.judge(exercise, submission)
        if tell_verdict:
            tell_verdict(result)
        return self.explained(result, run) if run else result

    def has_work_on(self, run: Run) -> bool:
        return not run.is_right or (self._pictures and (run.exercise.folder / "plot.py").exists())

    def explained(self, verdict: Result, run: Run, in_a_hurry: bool = False) -> Result:
        """`in_a_hurry` does without the experiments."""
        if not self.has_work_on(run):
            return verdict
        result = replace(verdict, feedback_errors=[])
        with ExitStack() as stack:
            experiments, found = None, None
            if self._experiments and not in_a_hurry and _can_experiment_on(run):
                with _failure_noted_in(result):
                    draws = self._draws(run.exercise)
                    experiments = stack.enter_context(Experiments(self.grader.sandbox, run, draws))
            # Only when the samples pass, since a failed sample is an example already.
            if experiments and all(each.passed for each in trials_on_samples(run)):
                with _failure_noted_in(result):
                    found = counterexample.search(experiments)
                    result.counterexample = counterexample.described(found, run) if found else None
                    experiments.counterexample = found
            if not run.is_right:
                with _failure_noted_in(result):
                    known, guard = self._known(run.exercise), partial(_failure_noted_in, result)
                    if told := Diagnostician(run, known, experiments, guard).diagnose():
                        result.diagnosis, result.diagnosis_is_personal = told
            if self._pictures and not any(case.verdict == "timeout" for case in run.cases):
                with _failure_noted_in(result):
                    self._draw(result, run, experiments, found)
        return result

    def _find_known(self, exercise: Exercise) -> list[KnownMistake]:
        if self.grader.options.samples_only:  # too few cases to tell mistakes apart
            return []
        uses_cache = self.grader.options.uses_cache
        known: list[KnownMistake] | None = recall(exercise, "mistakes") if uses_cache else None
        if known is None:
            known = known_mistakes(self.grader.sandbox, exercise, self.grader.key(exercise))
            if uses_cache:
                keep(exercise, "mistakes", known)
        return known

    def _draw(
        self, result: Result, run: Run, experiments: Experiments | None, found: Trial | None
    ) -> None:
        """A wrong answer gets a picture only of an input on which it is wrong."""
        sandbox = self.grader.sandbox
        if run.is_right:
            result.picture = picture.on_the_levels_input(sandbox, run.exercise, run.reading)
        elif pair := picture.of_a_failure(sandbox, run, experiments, found):
            result.picture, result.right_picture = pair
        if not result.picture:
            self._prove_plot(run.exercise)

    def _draw_reference(self, exercise: Exercise) -> Drawing | None:
        """A failure to draw is the level's only if it cannot draw the reference's result either."""
        if not (reference := self.grader.key(exercise).reference):
            return None
        with blamed_on(exercise.folder / "plot.py"):
            return picture.on_the_levels_input(
                self.grader.sandbox, exercise, reference, strict=True
            )


def _can_experiment_on(run: Run) -> bool:
    exercise = run.exercise
    is_allowed = (
        exercise.course.counterexamples and exercise.kind.shows_detail and exercise.kind.has_inputs
    )
    has_finished_any = any(each and not each.is_overdue for each in run.outcomes)
    return not run.is_right and is_allowed and has_finished_any and bool(run.key.reference)


@contextmanager
def _failure_noted_in(result: Result) -> Iterator[None]:
    """The grade is already made, and must not be lost to this."""
    try:
        yield
    except GraderError as error:
        result.feedback_errors.append(str(error))
    except Exception:
        result.feedback_errors.append(traceback.format_exc())
