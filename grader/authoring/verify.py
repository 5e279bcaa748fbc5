"""Proving an exercise sound: each of its answers gets the verdict that its folder promises."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from grader.course.answers import WrongAnswer
from grader.course.exercise import Exercise
from grader.errors import GraderError
from grader.judge.grader import Grader, Submission
from grader.judge.result import Result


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
        grader.key(claim.exercise)
        result = grader.grade(claim.exercise, Submission(str(claim.path), claim.path.read_bytes()))
    except GraderError as error:
        return [str(error)]
    problem = result.error or _broken_promise(claim, result)
    return [f"{claim.path}: {problem}"] if problem else []


def _broken_promise(claim: Claim, result: Result) -> str | None:
    wanted = {"stub": "unattempted", "wrong": "failed"}.get(claim.role, "passed")
    if result.verdict == "passed" != wanted:
        return "passes every case. Add one that exposes its mistake"
    if result.verdict != wanted:
        reasons = [f'"{c.title}": {c.message}' for c in result.cases if c.verdict != "passed"]
        reason = next(iter(reasons or map(str, result.notes)), "")
        return f"should be {wanted}, but is {result.verdict}. {reason}".strip()
    cap = WrongAnswer.read(claim.path).max_score if claim.role == "wrong" else None
    if cap is not None and (result.score or 0) > cap:
        return f"scores {result.score:g}, over its max-score of {cap:g}"
    return None
