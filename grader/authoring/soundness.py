"""Verifying whole levels, several at a time."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from grader.authoring.cheats import best_guess
from grader.authoring.mutate import MutantCounts, mutate
from grader.authoring.verify import claims, problems, verdict_problems
from grader.course.course import Course
from grader.course.exercise import Exercise
from grader.judge.grader import Grader
from grader.sandbox.child import Sandbox

NEXT_TO_NOTHING = 0.05  # of the points


@dataclass
class Findings:
    exercise: Exercise
    files: int = 0
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # worth mending, in a level that is sound
    mutants: MutantCounts = field(default_factory=MutantCounts)


def verify(
    course: Course, exercises: list[Exercise], sandbox: Sandbox, seeds: int, with_mutants: bool
) -> Iterator[Findings]:
    def examine(exercise: Exercise) -> Findings:
        grader, every = Grader(course, sandbox), claims(exercise)
        found = dict.fromkeys(problem for claim in every for problem in problems(grader, claim))
        findings = Findings(exercise, len(every), list(found))
        if not found and exercise.is_automatic:
            findings.remarks += _on_guessing(grader, exercise)
            findings.problems += _on_other_seeds(course, exercise, sandbox, seeds)
            if with_mutants:
                findings.mutants = mutate(grader, exercise)
                findings.problems += findings.mutants.problems
        return findings

    pool = ThreadPoolExecutor(os.cpu_count())  # threads suffice: the work is in the children
    try:
        yield from pool.map(examine, exercises)
    finally:
        pool.shutdown(cancel_futures=True)


def _on_guessing(grader: Grader, exercise: Exercise) -> Iterator[str]:
    share, words = best_guess(grader.sandbox, exercise, grader.key(exercise))
    if share > NEXT_TO_NOTHING:
        yield f"An answer that {words} earns {share:.0%} of the points."


def _on_other_seeds(
    course: Course, exercise: Exercise, sandbox: Sandbox, count: int
) -> Iterator[str]:
    for seed in range(1, count + 1):
        other = Course(course.root, seed)
        grader = Grader(other, sandbox)
        every = claims(other.one(exercise.id))
        found = (verdict_problems(grader, claim, quick=True) for claim in every)
        yield from dict.fromkeys(f"with seed {seed}, {x}" for each in found for x in each)
