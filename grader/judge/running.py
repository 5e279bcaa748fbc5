"""Running one reading of a program on cases, within its exercise's limits."""

from collections.abc import Generator, Sequence

from grader.course.cases import Case
from grader.course.exercise import Exercise
from grader.course.spec import Limits
from grader.sandbox.child import Sandbox
from grader.sandbox.forbidden import is_forbidden
from grader.sandbox.protocol import Job
from grader.sandbox.request import Outcome
from grader.sandbox.session import Rules, Session
from grader.submission.files import Submission
from grader.submission.program import Program, Task, build_program
from grader.submission.readings import Reading

# Of one case's limit. A reference may take a fifth of it, so a slow answer gets more than that.
SHARE_FOR_THE_LAST, SHARE_FOR_THE_OTHERS = 0.3, 0.04


def program_for(exercise: Exercise, submission: Submission) -> Program:
    """Raises Unreadable."""
    helpers = {path: each.data for path, each in submission.helpers.items()}
    program = build_program(submission.source, exercise.demands, helpers)
    if not exercise.kind.best_attempt_counts:
        del program.readings[1:]
    return program


def open_session(
    sandbox: Sandbox, exercise: Exercise, reading: Reading, pictures: bool = False
) -> Session:
    limits, old_numpy = exercise.spec.limits, exercise.course.old_numpy
    return session_for(sandbox, exercise.demands, reading, limits, old_numpy, pictures)


def session_for(
    sandbox: Sandbox,
    task: Task,
    reading: Reading,
    limits: Limits,
    old_numpy: bool = True,
    pictures: bool = False,
) -> Session:
    job = Job(
        reading.modules,
        list(task.entries),
        _libraries(task, reading),
        limits.memory_mb,
        limits.disk_mb,
        as_main=task.is_script,
        forbidden=list(task.forbidden),
        old_numpy=old_numpy,
        keeps_module=reading.has_trials and not task.is_script,
    )
    loads_apart = reading.runs_statements and not task.is_script
    rules = Rules(limits.seconds, limits.files, limits.timeouts, loads_apart, pictures)
    return Session(sandbox, job, rules)


def _libraries(task: Task, reading: Reading) -> list[str]:
    """What the program imports, apart from its own modules and forbidden ones."""
    own = {module.name.partition(".")[0] for module in reading.modules}
    return [
        name
        for name in sorted(reading.imports)
        if name.partition(".")[0] not in own and name != "numpy" and "__main__" not in name
        if not is_forbidden(name, task.forbidden)
    ]


def run_case(session: Session, exercise: Exercise, case: Case) -> Outcome:
    return exercise.kind.run(session, case)


def run_cases(
    session: Session, exercise: Exercise, cases: Sequence[Case]
) -> Generator[Outcome | None, None, None]:
    """An outcome for each case; None for those skipped once the timeouts are used up."""
    allowed, timeouts = exercise.spec.limits.timeouts, 0
    for number, case in enumerate(cases):
        if timeouts >= allowed:
            yield None
            continue
        outcome = run_case(session, exercise, case)
        timeouts += outcome.is_overdue
        yield outcome
        if not number and timeouts and allowed > 1 and _is_endless(session, exercise, cases[1:]):
            timeouts = allowed


def _is_endless(session: Session, exercise: Exercise, cases: Sequence[Case]) -> bool:
    """For a program that overran its first case: whether it finishes none of the next few either.

    They get little time, in sessions of their own. One that finishes any goes on as if this had
    not been tried.
    """
    tried = cases[: exercise.spec.limits.timeouts - 1]
    shares = [SHARE_FOR_THE_OTHERS / max(len(tried) - 1, 1)] * (len(tried) - 1)
    for case, share in zip(tried, [*shares, SHARE_FOR_THE_LAST], strict=False):
        with session.with_less_time(share * exercise.spec.limits.seconds) as hurried:
            if not run_case(hurried, exercise, case).is_overdue:
                return False
    return True
