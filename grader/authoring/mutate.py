"""Testing the tests: which mutants of a reference does no case catch?"""

from dataclasses import dataclass, field, replace

from grader.authoring.mutants import mutants
from grader.authoring.verify import fails
from grader.course import spec
from grader.course.exercise import Exercise
from grader.course.files import read_text
from grader.judge.grader import Grader
from grader.submission.files import Submission


@dataclass
class MutantCounts:
    caught: int = 0
    equivalent: int = 0  # survivors whose reason is on record
    survived: int = 0
    problems: list[str] = field(default_factory=list)


def mutate(grader: Grader, exercise: Exercise) -> MutantCounts:
    record = exercise.solutions / "equivalent.yaml"
    reasons = spec.load(record, read_text(record), dict[str, str]) if record.exists() else {}
    counts = MutantCounts()
    every = mutants(read_text(exercise.reference_path))
    reference = Submission.read(exercise.reference_path)
    for mutant in every:
        if fails(grader, exercise, replace(reference, data=mutant.text.encode())):
            counts.caught += 1
        elif reasons.get(mutant.label):
            counts.equivalent += 1
        else:
            counts.survived += 1
            where = f"{exercise.reference_path}:{mutant.line}"
            counts.problems.append(f"{where}: no case catches: {mutant.label}")
    for label in sorted(reasons.keys() - {mutant.label for mutant in every}):
        counts.problems.append(f"{record}: the reference has no such mutant: {label}")
    return counts
