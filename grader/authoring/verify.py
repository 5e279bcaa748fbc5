"""Proving an exercise sound: each of its answers gets the verdict that its folder promises."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from grader.authoring import lint
from grader.authoring.cheats import cheats_that_pass
from grader.course.answers import WrongAnswer
from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.judge.checks import find_fault
from grader.judge.grader import Grader
from grader.judge.result import Result
from grader.judge.running import open_session, program_for, run_cases
from grader.submission.files import Submission
from grader.submission.readings import Reading


@dataclass(frozen=True)
class Claim:
    """That a file gets the verdict of its role."""

    exercise: Exercise
    role: Literal["reference", "stub", "accepted", "wrong"]
    path: Path

    @property
    def name(self) -> str:
        return (
            f"{self.role}/{self.path.stem}"
            if self.role in ("accepted", "wrong")
            else self.path.stem
        )


def claims(exercise: Exercise) -> list[Claim]:
    if not exercise.is_automatic:
        return []
    stubs = dict.fromkeys([exercise.folder / "stub.py", *exercise.folder.glob("stub.??.py")])
    return [
        Claim(exercise, "reference", exercise.reference_path),
        *(Claim(exercise, "stub", path) for path in stubs),
        *(Claim(exercise, "accepted", path) for path in exercise.accepted_answers()),
        *(Claim(exercise, "wrong", answer.path) for answer in exercise.wrong_answers()),
    ]


def problems(grader: Grader, claim: Claim) -> list[str]:
    """What is wrong, each naming its file; nothing if the claim holds."""
    try:
        return verdict_problems(grader, claim) + list(_lint(grader, claim))
    except GraderError as error:
        return [str(error)]


def _lint(grader: Grader, claim: Claim) -> Iterator[str]:
    exercise = claim.exercise
    if claim.role == "reference":
        yield from lint.slow_reference(exercise, grader.key(exercise))
        yield from lint.unacceptable_examples(exercise, grader.key(exercise))
        yield from lint.unrepeatable_cases(exercise, grader.key(exercise))
        yield from lint.ungraded_blocks(exercise, grader.key(exercise))
        yield from cheats_that_pass(grader.sandbox, exercise, grader.key(exercise))
        yield from lint.unknown_builds_on(grader.course, exercise)
        yield from lint.broken_plot(grader.sandbox, exercise, grader.key(exercise))
        yield from lint.clashing_given_files(grader.course, exercise)
        yield from lint.tests_that_run_text(exercise)
        yield from lint.missing_translations(exercise)
        for page in sorted(exercise.folder.glob("task*.md")):
            yield from lint.given_away(grader.course, exercise, page)
    elif claim.role == "stub":
        yield from lint.drift(exercise, claim.path)
        yield from lint.given_away(grader.course, exercise, claim.path)


def verdict_problems(grader: Grader, claim: Claim, quick: bool = False) -> list[str]:
    """`quick` is for a claim that has already held with another seed."""
    try:
        grader.key(claim.exercise)
        if quick and _holds_without_grading(grader, claim):
            return []
        result = grader.grade(claim.exercise, Submission.read(claim.path))
    except (GraderError, OSError) as error:
        return [str(error)]
    problem = result.error or _broken_promise(claim, result)
    problem = problem or lint.misleading_report(result)
    return [f"{claim.path}: {problem}"] if problem else []


def _holds_without_grading(grader: Grader, claim: Claim) -> bool:
    if claim.role != "wrong":
        return claim.role != "accepted"  # building the key has proved the reference
    answer = WrongAnswer.read(claim.path)
    return not answer.has_bounds and fails(grader, claim.exercise, Submission.read(claim.path))


def fails(grader: Grader, exercise: Exercise, answer: Submission) -> bool:
    """Whether each reading fails some case. Quicker than grading it: the first one will do."""
    key = grader.key(exercise)

    def has_a_failure(reading: Reading) -> bool:
        with open_session(grader.sandbox, exercise, reading) as session:
            outcomes = run_cases(session, exercise, key.cases)
            return any(
                outcome is None
                or outcome.status != "returned"
                or find_fault(exercise, case, outcome, expected) is not None
                for case, expected, outcome in zip(key.cases, key.expected, outcomes, strict=True)
            )

    return all(map(has_a_failure, program_for(exercise, answer).readings))


def _broken_promise(claim: Claim, result: Result) -> str | None:
    wanted = {"stub": "unattempted", "wrong": "failed"}.get(claim.role, "passed")
    if result.verdict == "passed" != wanted:
        return "passes every case. Add one that exposes its mistake"
    if result.verdict != wanted:
        reasons = [f'"{c.title}": {c.message}' for c in result.cases if c.verdict != "passed"]
        reason = next(iter(reasons or map(str, result.notes)), "")
        return f"should be {wanted}, but is {result.verdict}. {reason}".strip()
    if claim.role != "wrong":
        return None
    answer, score = WrongAnswer.read(claim.path), result.score or 0
    if answer.max_score is not None and score > answer.max_score:
        return f"scores {score:g}, over its max-score of {answer.max_score:g}"
    if answer.min_score is not None and score < answer.min_score:
        failed = ", ".join(f'"{case.title}"' for case in result.cases if case.verdict != "passed")
        return f"scores {score:g}, under its min-score of {answer.min_score:g}. It fails {failed}"
    return None
