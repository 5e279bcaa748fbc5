"""Running a program on cases, within its exercise's limits."""

from collections.abc import Generator, Sequence

from grader.course.cases import Case
from grader.course.exercise import Exercise
from grader.course.spec import Limits
from grader.sandbox.child import LIBRARIES, Sandbox
from grader.sandbox.protocol import Job
from grader.sandbox.session import Outcome, Session
from grader.submission.program import Program, build_program
from grader.submission.source import Source


def program_for(exercise: Exercise, source: Source) -> Program:
    spec = exercise.spec
    return build_program(
        source, exercise.stub, exercise.entries, spec.locked, full_names(spec.forbid)
    )


def job_for(program: Program, entries: list[str], limits: Limits) -> Job:
    libraries = [
        name
        for name in sorted(program.modules)
        if name.partition(".")[0] in LIBRARIES and "__main__" not in name and name != "numpy"
    ]
    return Job(program.units, entries, libraries, limits.memory_mb, as_main=not entries)


def open_session(
    sandbox: Sandbox, exercise: Exercise, program: Program, with_files: bool
) -> Session:
    spec = exercise.spec
    job = job_for(program, exercise.entries, spec.limits)
    job.forbidden, job.old_numpy = full_names(spec.forbid), exercise.course.old_numpy
    return Session(sandbox, job, spec.limits.seconds, with_files)


def full_names(rules: list[str]) -> list[str]:
    return [f"numpy.{rule[3:]}" if rule.startswith("np.") else rule for rule in rules]


def run_case(session: Session, exercise: Exercise, case: Case) -> Outcome:
    outcome = session.run(case.request)
    if outcome.status == "returned":
        outcome.value = exercise.kind.result_of(outcome)
    return outcome


def run_cases(
    sandbox: Sandbox, exercise: Exercise, program: Program, cases: Sequence[Case]
) -> Generator[Outcome | None, None, None]:
    """An outcome for each case; None for those skipped once the timeouts are used up."""
    hidden = [case.hidden for case in cases]
    assert hidden == sorted(hidden), "a child that has seen a hidden input could print it"
    timeouts = 0
    with open_session(sandbox, exercise, program, any(case.files for case in cases)) as session:
        for case in cases:
            if timeouts >= exercise.spec.limits.timeouts:
                yield None
                continue
            outcome = run_case(session, exercise, case)
            timeouts += outcome.status in ("timeout", "asleep")
            yield outcome
