"""A grader that also explains."""

from contextlib import suppress
from functools import cache

from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.feedback import counterexample, picture
from grader.feedback.known_mistakes import Behaviour, KnownMistake, known_mistakes, recognise
from grader.feedback.slips import name_slip
from grader.judge.grader import Grader, Options
from grader.judge.result import Result
from grader.sandbox.child import Sandbox
from grader.sandbox.session import Outcome
from grader.submission.program import Program


class Tutor(Grader):
    def __init__(self, course: Course, sandbox: Sandbox, options: Options | None = None) -> None:
        super().__init__(course, sandbox, options)
        self._known = cache(self._find_known)
        self._draws = cache(lambda exercise: counterexample.Draws(exercise, self.key(exercise)))

    def explain(
        self, exercise: Exercise, program: Program, outcomes: list[Outcome | None], result: Result
    ) -> None:
        # The grade is already made. Whatever goes wrong from here on costs only the explanation.
        if result.verdict == "failed":
            with suppress(Exception):
                self._diagnose(exercise, outcomes, result)
            if self.options.counterexample and exercise.course.counterexamples:
                with suppress(Exception):
                    self._find_counterexample(exercise, program, result)
        if self.options.picture and not any(case.verdict == "timeout" for case in result.cases):
            with suppress(Exception):
                result.picture = picture.draw(self.sandbox, exercise, program)

    def _diagnose(self, exercise: Exercise, outcomes: list[Outcome | None], result: Result) -> None:
        key = self.key(exercise)
        theirs = [
            Behaviour(outcome, case) for outcome, case in zip(outcomes, result.cases, strict=True)
        ]
        known = recognise(exercise, key, theirs, self._known(exercise))
        result.diagnosis = known or name_slip(exercise, key, theirs)

    def _find_known(self, exercise: Exercise) -> list[KnownMistake]:
        if self.options.samples_only:  # too few cases to tell mistakes apart
            return []
        return known_mistakes(self.sandbox, exercise, self.key(exercise))

    def _find_counterexample(self, exercise: Exercise, program: Program, result: Result) -> None:
        cases = zip(self.key(exercise).cases, result.cases, strict=True)
        failed = [case for case, judged in cases if judged.verdict != "passed"]
        if all(case.hidden for case in failed) and exercise.generators:
            generators = {case.generator for case in failed}
            found = counterexample.search(self.sandbox, self._draws(exercise), program, generators)
            if found:
                result.counterexample = counterexample.described(found, exercise, program)
