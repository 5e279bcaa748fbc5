"""What `grade new` says at the end: how well the level tests, and what is left to do."""

from collections.abc import Iterator
from pathlib import Path

from grader.authoring.from_solved.plan import Plan
from grader.authoring.from_solved.task_page import freedoms
from grader.authoring.soundness import verify
from grader.course.course import Course
from grader.sandbox.child import Sandbox

MAX_SURVIVORS = 5


def summary(root: Path, id: str, plan: Plan, sandbox: Sandbox) -> Iterator[str]:
    command, left = f"grade verify {id} --course {root}", list(plan.notes)
    if not plan.designs:
        yield from left
        yield f"Write a sample and hidden cases, then: {command}"
        return
    course = Course(root)
    (findings,) = verify(course, [course.one(id)], sandbox, seeds=0, with_mutants=False)
    left = [*findings.problems, *left]
    for design in plan.designs:
        for words in dict.fromkeys(freedoms(design, "en")):
            yield f"Proposed check for {design.name}: {words}"
    cases = sum(setting.repeat for design in plan.designs for setting in design.settings)
    tried = [each for each in plan.mutants if each not in plan.untried]
    if tried:
        share = len(plan.caught) / len(tried)
        count = f"{len(plan.caught)} of {len(tried)}"
        yield f"Its {cases} hidden cases catch {count} mutants ({share:.0%})."
    else:
        yield f"It has {cases} hidden cases. " + "The reference has no mutants." * (
            not plan.mutants
        )
    if plan.untried:
        yield f"There was no time to try {len(plan.untried)} more mutants."
    survivors = sorted(set(tried) - plan.caught, key=lambda each: (each.line, each.label))
    if survivors:
        left.append("Catch each surviving mutant with a case, or explain it in equivalent.yaml:")
    yield "Left to do:"
    yield from (f"  - {line}" for line in left)
    yield from (f"      line {each.line}: {each.label}" for each in survivors[:MAX_SURVIVORS])
    if survivors[MAX_SURVIVORS:]:
        yield f"      and {len(survivors) - MAX_SURVIVORS} more"
    if not plan.samples:
        yield "  - Add a sample to exercise.yaml. No small input was fit for one."
    yield "  - Check that the inputs in hidden.py are the kind that you mean, and finish task.md."
    yield f"Then: {command} --mutate"
