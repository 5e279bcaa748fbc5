"""How well `grade new --from` does with no hand work, judged by `grade verify --mutate`.

With no arguments it measures tests/answers/solved/. Otherwise give it solved files. Each level is
made in a fresh course with the seed 1.
"""

import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from grader.authoring.from_solved.summary import summary
from grader.authoring.scaffold import new_exercise
from grader.authoring.soundness import verify
from grader.course.course import Course
from grader.errors import GraderError
from grader.judge.grader import Grader
from grader.sandbox.choose import for_own_code
from grader.submission.files import Submission

SOLVED = Path(__file__).resolve().parents[1] / "answers" / "solved"
TARGET = 0.8


def measure(solved, root, sandbox):
    """Whether it meets the target, and a line about it."""
    (root / "exercises").mkdir()
    (root / "exercises" / "course.yaml").write_text("seed: 1\n")
    start = time.perf_counter()
    _, plan = new_exercise(root, "level", solved, sandbox)
    said = list(summary(root, "level", plan, sandbox))
    seconds = time.perf_counter() - start
    if not plan.designs:
        return False, said[0]
    course = Course(root)
    (findings,) = verify(course, [course.one("level")], sandbox, 0, with_mutants=True)
    if faults := [each for each in findings.problems if each not in findings.mutants.problems]:
        return False, f"not sound: {faults[0]}"
    grader = Grader(course, sandbox)
    others = sorted(solved.parent.glob("other_*.py"))
    for answer in (solved, *others):
        if grader.grade(course.one("level"), Submission.read(answer)).verdict != "passed":
            return False, f"{answer.name} is right, but does not pass"
    caught, total = findings.mutants.caught, findings.mutants.caught + findings.mutants.survived
    return caught >= TARGET * total, f"{caught:3} of {total:3} mutants  {seconds:4.1f} s"


def main():
    files = [Path(each) for each in sys.argv[1:]] or sorted(SOLVED.glob("*/solved.py"))
    good = 0
    for solved in files:
        with tempfile.TemporaryDirectory() as folder, closing(for_own_code()) as sandbox:
            try:
                is_good, line = measure(solved, Path(folder), sandbox)
            except GraderError as error:
                is_good, line = False, str(error)
        good += is_good
        name = solved.parent.name if solved.stem == "solved" else solved.stem
        print(f"{'✓' if is_good else '✗'} {name:16} {line}", flush=True)
    print(f"{good} of {len(files)} are sound and fair, and catch {TARGET:.0%} of their mutants.")


if __name__ == "__main__":
    main()
