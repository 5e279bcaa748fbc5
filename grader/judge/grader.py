"""Grading a file: read it, build its program, run the cases, judge, score."""

import hashlib
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.course.identify import Identifier
from grader.errors import CourseError, GraderError
from grader.judge import scoring
from grader.judge.key import AnswerKey, build_key
from grader.judge.result import CaseResult, Provenance, Result
from grader.judge.rules import forbidden_use, old_numpy_notes
from grader.judge.running import program_for, run_cases
from grader.judge.verdicts import judge_case
from grader.sandbox.child import Sandbox
from grader.sandbox.session import Outcome
from grader.submission.program import Program
from grader.submission.reading import MAX_FILE_BYTES, read_source
from grader.submission.source import Unreadable
from grader.text import Text, say


@dataclass(frozen=True)
class Submission:
    path: str
    data: bytes
    student: str = ""

    @classmethod
    def read(cls, path: Path) -> Self:
        with path.open("rb") as file:
            return cls(str(path), file.read(MAX_FILE_BYTES + 1), path.name.partition(".")[0])


@dataclass(frozen=True)
class Options:
    samples_only: bool = False
    hidden_detail: bool = True  # inputs and values of failed hidden cases, for the instructor


@dataclass(frozen=True)
class Run:
    """A program that has been through the cases: all that feedback needs to explain it."""

    exercise: Exercise
    key: AnswerKey
    program: Program
    outcomes: list[Outcome | None]  # None for a case that was skipped
    cases: list[CaseResult]

    @property
    def is_right(self) -> bool:
        fine = ("passed", "skipped") if self.exercise.spec.private_check else ("passed",)
        return all(case.verdict in fine for case in self.cases)


class Grader:
    def __init__(self, course: Course, sandbox: Sandbox, options: Options | None = None) -> None:
        self.course, self.sandbox, self.options = course, sandbox, options or Options()
        self._identifier = Identifier(course)
        self._keys: dict[str, AnswerKey | CourseError] = {}

    def key(self, exercise: Exercise) -> AnswerKey:
        if exercise.digest not in self._keys:
            try:
                self._keys[exercise.digest] = build_key(
                    self.sandbox, exercise, self.options.samples_only
                )
            except CourseError as error:
                self._keys[exercise.digest] = error
        if isinstance(key := self._keys[exercise.digest], CourseError):
            raise CourseError(key.path, key.cause)
        return key

    def grade_file(
        self,
        submission: Submission,
        wanted: Iterable[Exercise] = (),
        grade: Callable[[Exercise, Submission], Result] | None = None,
    ) -> list[Result]:
        """A result for each level that the file answers, or one that says why there is none."""
        wanted, grade = list(wanted), grade or self.grade
        if len(wanted) == 1:
            return [grade(wanted[0], submission)]
        try:
            text = read_source(submission.path, submission.data).text
            identifier = Identifier(self.course, wanted) if wanted else self._identifier
            found = identifier.identify(submission.path, text)
        except Unreadable as error:
            result = self._begin(None, submission)
            result.verdict, result.notes = "invalid", [error.message]
            return [result]
        return [grade(each, submission) for each in found if each in wanted or not wanted]

    def grade(self, exercise: Exercise, submission: Submission) -> Result:
        return self.judge(exercise, submission)[0]

    def judge(self, exercise: Exercise, submission: Submission) -> tuple[Result, Run | None]:
        """Never raises for a fault in the submission, the exercise or the sandbox."""
        result, run = self._begin(exercise, submission), None
        try:
            key = self.key(exercise)
            program = program_for(exercise, read_source(submission.path, submission.data))
            result.notes = [*program.notes, *old_numpy_notes(exercise, program)]
            if program.attempted:
                run = self._judge(exercise, key, program, result)
            else:
                result.notes.append(say("Nothing has been written between Begin and End yet."))
        except Unreadable as error:
            result.verdict, result.notes = "invalid", [error.message]
        except GraderError as error:
            result.fail(str(error))
        except Exception:  # a bug of ours must cost nobody marks, nor stop a class's run
            result.fail(traceback.format_exc())
        return result, run

    def _judge(
        self, exercise: Exercise, key: AnswerKey, program: Program, result: Result
    ) -> Run | None:
        run = None
        if offence := forbidden_use(exercise, program):
            cases = [CaseResult(c.title, c.hidden, "forbidden", message=offence) for c in key.cases]
            if all(case.hidden for case in cases):  # whose messages a student does not see
                result.notes.append(offence)
            self._score(exercise, key, cases, result)
        else:
            outcomes = list(run_cases(self.sandbox, exercise, program, key.cases))
            detailed = self.options.hidden_detail
            cases = [
                judge_case(exercise, case, expected, outcome, program.source, detailed)
                for case, expected, outcome in zip(key.cases, key.expected, outcomes, strict=True)
            ]
            self._score(exercise, key, cases, result)
            run = Run(exercise, key, program, outcomes, cases)
        result.code = program.code
        return run

    def _score(
        self, exercise: Exercise, key: AnswerKey, cases: list[CaseResult], result: Result
    ) -> None:
        result.cases = cases
        fine = ("passed", "skipped") if exercise.spec.private_check else ("passed",)
        result.verdict = "passed" if all(case.verdict in fine for case in cases) else "failed"
        if self.options.samples_only:
            if result.verdict == "passed":
                result.notes.append(
                    say("Only the samples were run. Hidden cases decide the score.")
                )
            return
        for case, points in zip(cases, scoring.shares(exercise.spec, key.cases), strict=True):
            case.points = points
        result.score = scoring.score(exercise.spec, cases)

    def _begin(self, exercise: Exercise | None, submission: Submission) -> Result:
        result = blank_result(exercise, submission.student)
        result.file = submission.path
        result.provenance.submission_hash = hashlib.sha256(submission.data).hexdigest()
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
        with suppress(CourseError):  # reported when the key is built
            result.title, result.max_score = exercise.title, exercise.spec.points
    return result
