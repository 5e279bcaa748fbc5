"""Running a draft of the level on its own reference, in the jail, to see which tests pass."""

import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from grader.course.course import Course
from grader.judge.key import authors_program
from grader.judge.running import open_session, run_cases
from grader.judge.verdicts import judge_case
from grader.sandbox.child import Sandbox
from grader.sandbox.request import Request
from grader.sandbox.session import Session
from grader.writing import write_files


@dataclass
class Trial:
    failures: dict[str, str]  # why each failed, by the test's name
    left_out: dict[int, str]  # the reference's statements that failed, by their lines
    loading_seconds: float  # what its top-level statements took


def try_level(id: str, files: dict[str, bytes], sandbox: Sandbox) -> Trial:
    with tempfile.TemporaryDirectory() as root:
        write_files(Path(root), files)
        exercise = Course(Path(root)).one(id)
        program = authors_program(exercise, exercise.reference_path)
        reading = program.readings[0]

        def open_reference() -> Session:
            return open_session(sandbox, exercise, reading)

        cases = exercise.kind.cases(False, open_reference)
        with open_reference() as session:
            start = time.monotonic()
            session.load(Request.of("", {}, files=exercise.given))
            seconds = time.monotonic() - start
            outcomes = list(run_cases(session, exercise, cases))
        failures = {}
        for case, outcome in zip(cases, outcomes, strict=True):
            if outcome is None or outcome.status != "returned":
                verdict = judge_case(exercise, case, None, outcome, program)
                failures[str(case.name)] = str(verdict.message)
            elif outcome.value.get("failure"):
                failures[str(case.name)] = outcome.value["failure"]
    lines = reading.lines
    left_out = {lines[at][1][0]: how for at, how in session.left_out.items() if at in lines}
    return Trial(failures, left_out, seconds)
