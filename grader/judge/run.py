"""Taking a program through the cases: each of its readings, until one is right."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from grader.course.exercise import Exercise
from grader.judge import scoring
from grader.judge.key import AnswerKey
from grader.judge.result import CaseResult
from grader.judge.running import open_session, run_cases
from grader.judge.verdicts import judge_case
from grader.sandbox.child import Sandbox
from grader.sandbox.request import Outcome, Request
from grader.sandbox.session import Session
from grader.submission.files import module_name
from grader.submission.program import Program
from grader.submission.readings import Reading
from grader.text import Text, say

MAX_LEFT_OUT_NOTES = 5


@dataclass(frozen=True)
class Options:
    samples_only: bool = False
    hidden_detail: bool = True  # inputs and values of failed hidden cases, for the instructor
    figures: bool = False  # pictures of what the code draws on samples, which only a page can show
    uses_cache: bool = False  # for answer keys and known mistakes


@dataclass(frozen=True)
class Run:
    """One reading that has been through the cases: all that feedback needs to explain it."""

    exercise: Exercise
    key: AnswerKey
    program: Program
    reading: Reading
    outcomes: list[Outcome | None]  # None for a case that was skipped
    cases: list[CaseResult]
    notes: list[Text]
    missing_libraries: list[str]

    @property
    def is_right(self) -> bool:
        fine = ("passed", "skipped") if self.exercise.spec.private_check else ("passed",)
        return all(case.verdict in fine for case in self.cases)

    @property
    def merit(self) -> tuple[bool, float, int]:
        passed = sum(case.verdict == "passed" for case in self.cases)
        return self.is_right, scoring.score(self.exercise.spec, self.cases), passed


def best_run(
    sandbox: Sandbox, exercise: Exercise, key: AnswerKey, program: Program, options: Options
) -> Run:
    """Where the two readings do equally well, the one that was finished first counts."""

    def opened(reading: Reading) -> Session:
        return open_session(sandbox, exercise, reading, options.figures)

    def finish(reading: Reading, session: Session) -> Run:
        with session:
            outcomes = list(run_cases(session, exercise, key.cases))
        cases = [
            judge_case(exercise, case, expected, outcome, program, options.hidden_detail)
            for case, expected, outcome in zip(key.cases, key.expected, outcomes, strict=True)
        ]
        scoring.share_points(exercise.spec, key.cases, cases)
        notes = [*reading.notes, *_left_out_notes(reading, session)]
        missing = _missing_libraries(key, session)
        return Run(exercise, key, program, reading, outcomes, cases, notes, missing)

    pending = [(reading, opened(reading)) for reading in program.readings]
    with pending[0][1] as first:
        # Notes may not come from a hidden case, so a level with no samples loads on a blank one.
        visible = next((case.request for case in key.cases if not case.hidden), None)
        first.load(visible or Request.of("", {}, files=exercise.given))
        if first.is_slow_to_load:  # the reading without trials may spare us running them again
            pending.reverse()
        runs: list[Run] = []
        while pending and not any(run.is_right for run in runs):
            runs.append(finish(*pending.pop(0)))
    # Keeping a slow module saves time, and must not cost marks to code that keeps state in it.
    # If the other reading, whose module is always fresh, did just the same, it has cost none.
    endings = {tuple((case.verdict, case.message) for case in run.cases) for run in runs}
    if first.has_reused_module and len(endings) > 1 and not any(run.is_right for run in runs):
        fresh = replace(program.readings[0], has_trials=False)
        runs.append(finish(fresh, opened(fresh)))
    return max(runs, key=lambda run: run.merit)


def _left_out_notes(reading: Reading, session: Session) -> Iterator[Text]:
    failures = [
        (reading.lines[at], how) for at, how in session.left_out.items() if at in reading.lines
    ]
    for (source, lines), how in failures[:MAX_LEFT_OUT_NOTES]:
        where = source.where(lines[0])
        if how in ("timeout", "asleep", "crashed", "disk"):
            yield say("The statement in {where} did not finish, and was left out.", where=where)
        else:
            yield say(
                "The statement in {where} failed, and was left out: {error}", where=where, error=how
            )


def _missing_libraries(key: AnswerKey, session: Session) -> list[str]:
    if not session.missing_libraries:
        return []
    in_cases = {module_name(name) for case in key.cases for name in case.files}
    return [name for name in session.missing_libraries if name not in in_cases]
