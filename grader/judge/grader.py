"""Grading a file: read it, build its program, run the cases, judge, score."""

import hashlib
import sys
from collections.abc import Iterable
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


class Grader:
    def __init__(self, course: Course, sandbox: Sandbox, samples_only: bool = False) -> None:
        self.course, self.sandbox, self.samples_only = course, sandbox, samples_only
        self._identifier = Identifier(course)
        self._keys: dict[str, AnswerKey | CourseError] = {}

    def key(self, exercise: Exercise) -> AnswerKey:
        if exercise.digest not in self._keys:
            try:
                self._keys[exercise.digest] = build_key(self.sandbox, exercise, self.samples_only)
            except CourseError as error:
                self._keys[exercise.digest] = error
        if isinstance(key := self._keys[exercise.digest], CourseError):
            raise CourseError(key.path, key.cause)
        return key

    def grade_file(self, submission: Submission, wanted: Iterable[Exercise] = ()) -> list[Result]:
        """A result for each level that the file answers, or one that says why there is none."""
        wanted = list(wanted)
        if len(wanted) == 1:
            return [self.grade(wanted[0], submission)]
        try:
            text = read_source(submission.path, submission.data).text
            identifier = Identifier(self.course, wanted) if wanted else self._identifier
            found = identifier.identify(submission.path, text)
        except Unreadable as error:
            result = self._blank(None, submission)
            result.verdict, result.notes = "invalid", [error.message]
            return [result]
        return [self.grade(each, submission) for each in found if each in wanted or not wanted]

    def grade(self, exercise: Exercise, submission: Submission) -> Result:
        """Never raises for a fault in the submission, the exercise or the sandbox."""
        result = self._blank(exercise, submission)
        try:
            key = self.key(exercise)
            program = program_for(exercise, read_source(submission.path, submission.data))
            result.notes = [*program.notes, *old_numpy_notes(exercise, program)]
            if program.attempted:
                self._judge(exercise, key, program, result)
            else:
                result.notes.append(say("Nothing has been written between Begin and End yet."))
        except Unreadable as error:
            result.verdict, result.notes = "invalid", [error.message]
        except GraderError as error:
            result.verdict, result.score, result.error = "grader-error", None, str(error)
            result.notes = [
                say("The grader failed, through no fault of yours. There is no score yet.")
            ]
        return result

    def _judge(self, exercise: Exercise, key: AnswerKey, program: Program, result: Result) -> None:
        if offence := forbidden_use(exercise, program):
            cases = [CaseResult(c.title, c.hidden, "forbidden", message=offence) for c in key.cases]
            if all(case.hidden for case in cases):  # whose messages a student does not see
                result.notes.append(offence)
        else:
            outcomes = run_cases(self.sandbox, exercise, program, key.cases)
            cases = [
                judge_case(exercise, case, expected, outcome, program.source)
                for case, expected, outcome in zip(key.cases, key.expected, outcomes, strict=True)
            ]
        result.cases = cases
        fine = ("passed", "skipped") if exercise.spec.private_check else ("passed",)
        result.verdict = "passed" if all(case.verdict in fine for case in cases) else "failed"
        if self.samples_only:
            result.notes.append(say("Only the samples were run. Hidden cases decide the score."))
            return
        for case, points in zip(cases, scoring.shares(exercise.spec, key.cases), strict=True):
            case.points = points
        result.score = scoring.score(exercise.spec, cases)

    def _blank(self, exercise: Exercise | None, submission: Submission) -> Result:
        provenance = Provenance(
            submission_hash=hashlib.sha256(submission.data).hexdigest(),
            exercise_hash=exercise.digest if exercise else "",
            sandbox=self.sandbox.name,
            python=sys.version.split()[0],
            numpy=np.__version__,
        )
        result = Result(
            student=submission.student,
            file=submission.path,
            exercise=exercise.id if exercise else None,
            title=Text(),
            verdict="unattempted",
            score=None if self.samples_only else 0.0,
            max_score=100.0 if exercise else 0.0,
            provenance=provenance,
            samples_only=self.samples_only,
        )
        if exercise:
            with suppress(CourseError):  # reported when the key is built
                result.title, result.max_score = exercise.title, exercise.spec.points
        return result
