"""The step after judging: a finished run in, an explanation out. It cannot change a grade."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from msgspec.structs import replace

from grader.course.author_code import blamed_on
from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.feedback import counterexample, picture
from grader.feedback.known_mistakes import Behaviour, KnownMistake, known_mistakes, recognise
from grader.feedback.slips import name_slip
from grader.judge.grader import Grader
from grader.judge.result import Counterexample, Drawing, Result
from grader.judge.run import Run
from grader.submission.files import Submission
from grader.text import Text

T = TypeVar("T")


@dataclass
class Explanation:
    diagnosis: Text | None = None
    counterexample: Counterexample | None = None
    picture: Drawing | None = None
    errors: list[str] = field(default_factory=list)  # why a part is missing, for the instructor


class Explainer:
    """Keeps what a level's explanations have in common, for the next student."""

    def __init__(
        self, grader: Grader, counterexamples: bool = False, pictures: bool = False
    ) -> None:
        self.grader = grader
        self._counterexamples, self._pictures = counterexamples, pictures
        self._known = cache(self._find_known)
        self._prove_plot = cache(self._draw_reference)
        self._draws = cache(lambda exercise: counterexample.Draws(exercise, grader.key(exercise)))

    def grade_and_explain(self, exercise: Exercise, submission: Submission) -> Result:
        result, run = self.grader.judge(exercise, submission)
        if run is None:
            return result
        found = self.explain(run)
        return replace(
            result,
            diagnosis=found.diagnosis,
            counterexample=found.counterexample,
            picture=found.picture,
            feedback_errors=found.errors,
        )

    def explain(self, run: Run) -> Explanation:
        found = Explanation()

        def attempt(step: Callable[[Run], T]) -> T | None:
            try:
                return step(run)
            except GraderError as error:
                found.errors.append(str(error))
            except Exception:  # the grade is already made, and must not be lost to this
                found.errors.append(traceback.format_exc())
            return None

        if not run.is_right:
            found.diagnosis = attempt(self._diagnose)
            if self._counterexamples and run.exercise.course.counterexamples:
                found.counterexample = attempt(self._find_counterexample)
        if self._pictures and not any(case.verdict == "timeout" for case in run.cases):
            found.picture = attempt(self._draw)
        return found

    def _diagnose(self, run: Run) -> Text | None:
        theirs = list(map(Behaviour, run.outcomes, run.cases))
        known = recognise(run.exercise, run.key, theirs, self._known(run.exercise))
        return known or name_slip(run.exercise, run.key, theirs)

    def _find_known(self, exercise: Exercise) -> list[KnownMistake]:
        if self.grader.options.samples_only:  # too few cases to tell mistakes apart
            return []
        return known_mistakes(self.grader.sandbox, exercise, self.grader.key(exercise))

    def _find_counterexample(self, run: Run) -> Counterexample | None:
        """Only when the samples pass, since a failed sample is an example already."""
        cases = zip(run.key.cases, run.cases, strict=True)
        failed = [case for case, judged in cases if judged.verdict != "passed"]
        if not run.exercise.generators or not all(case.hidden for case in failed):
            return None
        draws, generators = self._draws(run.exercise), {case.generator for case in failed}
        found = counterexample.search(self.grader.sandbox, draws, run.reading, generators)
        return counterexample.described(found, run.exercise, run.program) if found else None

    def _draw(self, run: Run) -> Drawing | None:
        """A failure is the level's only if it cannot draw the reference's result either."""
        try:
            return picture.draw(self.grader.sandbox, run.exercise, run.reading)
        except GraderError:
            raise
        except Exception:
            self._prove_plot(run.exercise)
            return None

    def _draw_reference(self, exercise: Exercise) -> None:
        if reference := self.grader.key(exercise).reference:
            with blamed_on(exercise.folder / "plot.py"):
                picture.draw(self.grader.sandbox, exercise, reference)
