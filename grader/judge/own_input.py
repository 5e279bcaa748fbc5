"""Running a student's code on an input of their own. Nothing is judged, and no answer is shown."""

from dataclasses import replace

from grader.course.cases import Case
from grader.course.exercise import Exercise
from grader.judge.details import line_of, traceback_of
from grader.judge.grader import blank_result
from grader.judge.result import CaseResult, Detail, Result
from grader.judge.running import program_for, session_for
from grader.judge.verdicts import mishap
from grader.sandbox.child import Sandbox
from grader.submission.files import Submission
from grader.submission.outline import outline
from grader.submission.source import Unreadable
from grader.text import Text, say
from grader.values.show import clipped, show

MAX_SHOWN_CHARS = 20_000


def run_on_own_input(
    sandbox: Sandbox, exercise: Exercise, submission: Submission, typed: str
) -> Result:
    result = blank_result(exercise, "")
    result.score, result.samples_only = None, True
    like = next(iter(exercise.kind.samples()), Case(Text(), False, "", given=exercise.given))
    try:
        program = program_for(exercise, submission)
        case = replace(exercise.kind.own_case(typed, like), printed_bytes=MAX_SHOWN_CHARS)
    except Unreadable as error:
        result.refuse(error)
        return result
    if not program.attempted:
        result.notes = [say("Nothing has been written between Begin and End yet.")]
        return result
    # Their input may call any of their functions, not only those that are graded.
    task = replace(exercise.demands, entries=[*exercise.entries, *outline(program.source.text)])
    limits, old_numpy = exercise.spec.limits, exercise.course.old_numpy
    with session_for(sandbox, task, program.readings[0], limits, old_numpy, True) as session:
        outcome = session.run(case.request)
    detail = Detail(
        actual="" if outcome.value is None else show(outcome.value, MAX_SHOWN_CHARS),
        printed=clipped(outcome.printed + outcome.warned, MAX_SHOWN_CHARS),
        traceback=traceback_of(outcome, program),
    )
    ran = CaseResult(Text(), False, "passed", detail=detail, figures=outcome.pictures)
    if outcome.status != "returned":
        ran.verdict, ran.message = mishap(exercise, outcome, program)
        ran.line = line_of(outcome, program)
    result.verdict, result.cases = "passed" if ran.verdict == "passed" else "failed", [ran]
    return result
