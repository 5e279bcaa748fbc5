"""Grading a submission on one level: build its program, run the cases, judge, score."""

import sys
import threading
import traceback
from collections import defaultdict
from contextlib import suppress

import numpy as np

from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.errors import CourseError, GraderError
from grader.judge import scoring
from grader.judge.key import AnswerKey, build_key, recalled_key
from grader.judge.result import CaseResult, Provenance, Result
from grader.judge.rules import forbidden_use, old_numpy_notes
from grader.judge.run import Options, Run, best_run
from grader.judge.running import program_for
from grader.sandbox.child import Sandbox
from grader.submission.files import Submission
from grader.submission.program import Program
from grader.submission.source import Unreadable
from grader.text import Text, say


class Grader:
    def __init__(self, course: Course, sandbox: Sandbox, options: Options | None = None) -> None:
        self.course, self.sandbox, self.options = course, sandbox, options or Options()
        self._keys: dict[str, AnswerKey | CourseError] = {}
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)

    def key(self, exercise: Exercise) -> AnswerKey:
        with self._locks[exercise.digest]:
            if exercise.digest not in self._keys:
                self._keys[exercise.digest] = self._new_key(exercise)
        if isinstance(key := self._keys[exercise.digest], CourseError):
            raise CourseError(key.path, key.cause)
        return key

    def grade(self, exercise: Exercise, submission: Submission) -> Result:
        return self.judge(exercise, submission)[0]

    def judge(self, exercise: Exercise, submission: Submission) -> tuple[Result, Run | None]:
        """Never raises for a fault in the submission, the exercise or the sandbox."""
        result, run = self._begin(exercise, submission), None
        if not exercise.is_automatic:
            result.verdict, result.score = "waiting", None
            return result, None
        try:
            key = self.key(exercise)
            program = program_for(exercise, submission)
            result.notes = [*program.notes, *old_numpy_notes(exercise, program)]
            if not program.attempted:
                result.notes.append(say("Nothing has been written between Begin and End yet."))
            elif offence := forbidden_use(program):
                self._record_offence(exercise, key, program, offence, result)
            else:
                run = best_run(self.sandbox, exercise, key, program, self.options)
                self._record_run(run, result)
        except Unreadable as error:
            result.refuse(error)
        except GraderError as error:
            result.fail(str(error))
        except Exception:  # a bug of ours must cost nobody marks, nor stop a class's run
            result.fail(traceback.format_exc())
        return result, run

    def unmatched(self, submission: Submission, reason: Text) -> Result:
        """For a file that answers no level."""
        result = self._begin(None, submission)
        result.verdict, result.notes = "invalid", [reason]
        return result

    def _new_key(self, exercise: Exercise) -> AnswerKey | CourseError:
        try:
            if self.options.uses_cache and not self.options.samples_only:
                return recalled_key(self.sandbox, exercise)
            return build_key(self.sandbox, exercise, self.options.samples_only)
        except CourseError as error:
            return error

    def _record_offence(
        self, exercise: Exercise, key: AnswerKey, program: Program, offence: Text, result: Result
    ) -> None:
        cases = [CaseResult(c.title, c.hidden, "forbidden", message=offence) for c in key.cases]
        if all(case.hidden for case in cases):  # a student sees no message of a hidden case
            result.notes.append(offence)
        scoring.share_points(exercise.spec, key.cases, cases)
        self._record(exercise, program, cases, False, result)

    def _record_run(self, run: Run, result: Result) -> None:
        result.notes += run.notes
        result.missing_libraries = run.missing_libraries
        if run.missing_libraries and not run.is_right:
            result.notes.append(
                say(
                    "Neither installed here nor among your files: {names}.",
                    names=", ".join(run.missing_libraries),
                )
            )
        self._record(run.exercise, run.program, run.cases, run.is_right, result)

    def _record(
        self,
        exercise: Exercise,
        program: Program,
        cases: list[CaseResult],
        is_right: bool,
        result: Result,
    ) -> None:
        result.cases, result.code = cases, program.code
        result.verdict = "passed" if is_right else "failed"
        if not self.options.samples_only:
            result.score = scoring.score(exercise.spec, cases)
            return
        for case in cases:
            case.points = 0.0
        if is_right:
            result.notes.append(say("Only the samples were run. Hidden cases decide the score."))

    def _begin(self, exercise: Exercise | None, submission: Submission) -> Result:
        result = blank_result(exercise, submission.student)
        result.file = submission.path
        result.provenance.submission_hash = submission.digest
        result.provenance.sandbox = self.sandbox.name
        if self.options.samples_only:
            result.score, result.samples_only = None, True
        return result


def blank_result(exercise: Exercise | None, student: str) -> Result:
    """Unattempted, with no points."""
    made = Provenance(python=sys.version.split()[0], numpy=np.__version__)
    result = Result(student, "", None, Text(), "unattempted", 0.0, 0.0, made)
    if exercise:
        result.exercise, result.max_score, made.exercise_hash = exercise.id, 100.0, exercise.digest
        with suppress(CourseError):  # it is reported when the key is built
            result.title, result.max_score = exercise.title, exercise.spec.points
            result.is_quiz = bool(exercise.spec.questions)
    return result
