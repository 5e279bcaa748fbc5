"""How often diagnoses are right, and counterexamples found, on the answers in `tests/answers/`.

`rewritten/NAME.py` has the mistake of the level's `wrong/NAME.py` in another style; `new/` has
mistakes that the course does not know; `hurried/` was written from the task pages alone, and says
its fault in its first line. All are model-written and model-labelled. The rules for diagnosis were
adjusted on `tuning/` and `held_out/`; none was adjusted on `fresh/`.

Whether a diagnosis of a hurried answer is true takes a reader: `-v` prints each beside its fault.
"""

import statistics
import sys
import time
from contextlib import closing
from pathlib import Path

from grader.course.course import Course
from grader.feedback import counterexample
from grader.feedback.draws import Draws
from grader.feedback.experiments import Experiments, trials_on_samples
from grader.feedback.explain import Explainer
from grader.judge.checks import find_fault
from grader.judge.grader import Grader
from grader.judge.run import Options
from grader.judge.running import open_session, program_for, run_case
from grader.resources import BUNDLED
from grader.sandbox.choose import jail
from grader.submission.files import Submission

ANSWERS = Path(__file__).parents[1] / "answers"


def diagnoses(grader, folder):
    explainer = Explainer(grader, experiments=True)
    rewritten = right = false = total = 0
    for path in sorted(folder.glob("*/*/[nr]*/*.py")):
        exercise = grader.course.one("/".join(path.parts[-4:-2]))
        result = explainer.grade_and_explain(exercise, Submission.read(path))
        assert result.verdict == "failed", path
        sentences = {each.path.name: each.mistake for each in exercise.wrong_answers()}
        label = sentences[path.name] if path.parent.name == "rewritten" else None
        # A general slip is proved by undoing it, so only a known mistake's sentence can be false.
        is_false = result.diagnosis in sentences.values() and result.diagnosis != label
        total, rewritten = total + 1, rewritten + bool(label)
        right, false = right + bool(label and result.diagnosis == label), false + is_false
        if is_false or (label and result.diagnosis != label):
            print(f"  {path.relative_to(ANSWERS)}: {result.diagnosis}")
    print(f"{folder.name}: right diagnosis for {right} of {rewritten}; false: {false} of {total}")
    return right, rewritten, false, total


def hurried(grader, folder):
    explainer, told, seconds = Explainer(grader, experiments=True), 0, []
    for path in sorted(folder.glob("*/*/hurried/*.py")):
        exercise = grader.course.one("/".join(path.parts[-4:-2]))
        verdict, run = grader.judge(exercise, Submission.read(path))
        assert verdict.verdict == "failed", path
        start = time.perf_counter()
        diagnosis = run and explainer.explained(verdict, run).diagnosis
        seconds.append(time.perf_counter() - start)
        told += bool(diagnosis)
        if "-v" in sys.argv:
            print(f"{exercise.id}/{path.stem}\n  {path.read_text().splitlines()[0]}\n  {diagnosis}")
    print(f"{folder.name}: a diagnosis for {told} of {len(seconds)} hurried answers")
    print(f"seconds: median {statistics.median(seconds):.2f}, longest {max(seconds):.1f}")
    return 2 * told >= len(seconds)


def passes(grader, exercise, path, failure):
    program = program_for(exercise, Submission.read(path))
    with open_session(grader.sandbox, exercise, program.readings[0]) as session:
        outcome = run_case(session, exercise, failure.case)
    is_back = outcome.status == "returned"
    return is_back and not find_fault(exercise, failure.case, outcome, failure.expected)


def counterexamples(grader):
    rows, seconds, missed, unsound = [], [], 0, 0
    for exercise in grader.course.exercises.values():
        known = [answer.path for answer in exercise.wrong_answers()]
        for path in (*known, *sorted(ANSWERS.glob(f"*/{exercise.id}/[nr]*/*.py"))):
            run = grader.judge(exercise, Submission.read(path))[1]
            if not (run and exercise.generators and all(x.passed for x in trials_on_samples(run))):
                continue
            start = time.perf_counter()
            with Experiments(grader.sandbox, run, Draws(exercise, run.key)) as experiments:
                failure = counterexample.search(experiments)
            seconds.append(time.perf_counter() - start)
            if not failure:
                missed += 1
                print(f"  none for {exercise.id}: {path.name}")
                continue
            rows.append(counterexample.size_of(failure)[0])
            # It must fail again in a new child, and every right answer must pass it.
            wronged = [
                x.name
                for x in exercise.accepted_answers()
                if not passes(grader, exercise, x, failure)
            ]
            if wronged or passes(grader, exercise, path, failure):
                unsound += 1
                print(f"  unsound for {exercise.id}: {path.name} {wronged}")
            if "-v" in sys.argv:
                print(f"{exercise.id} {path.name}: {rows[-1]} rows, {seconds[-1]:.2f} s")
    print(f"counterexamples: {len(rows)} of {len(rows) + missed}, {unsound} unsound")
    print(f"rows: median {statistics.median(rows):g}")
    print(f"seconds: median {statistics.median(seconds):.2f}, longest {max(seconds):.1f}")
    return len(rows) >= 9 * missed and not unsound and statistics.median(rows) <= 8


if __name__ == "__main__":
    with closing(jail()) as sandbox:
        grader = Grader(Course(BUNDLED), sandbox, Options(hidden_detail=False))
        has_half = hurried(grader, ANSWERS / "fresh")
        counts = [diagnoses(grader, ANSWERS / name) for name in ("tuning", "held_out")]
        right, rewritten, false, total = map(sum, zip(*counts, strict=True))
        print(f"together: right for {right / rewritten:.0%}, false for {false / total:.1%}")
        is_met = has_half and right >= 0.9 * rewritten and false <= 0.05 * total
        sys.exit(not (counterexamples(grader) and is_met))
