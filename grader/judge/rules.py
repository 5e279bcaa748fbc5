"""What a program's use of libraries means: a forbidden name, or one that NumPy has dropped."""

from collections.abc import Iterator

from grader.course.exercise import Exercise
from grader.judge.running import full_names
from grader.sandbox.old_numpy import REPLACEMENTS, is_gone
from grader.submission.program import Program
from grader.text import Text, say


def forbidden_use(exercise: Exercise, program: Program) -> Text | None:
    rules = tuple(f"{rule}." for rule in full_names(exercise.spec.forbid))
    for name, line in sorted(program.uses.items(), key=lambda use: use[1]) if rules else ():
        name = name.removeprefix("builtins.")
        if f"{name}.".startswith(rules):
            return say(
                "this level forbids {name}, which is used in {where}",
                name=name,
                where=program.source.where(line),
            )
    return None


def old_numpy_notes(exercise: Exercise, program: Program) -> Iterator[Text]:
    used = {name.split(".")[1] for name in program.uses if name.startswith("numpy.")}
    for name in sorted(filter(is_gone, used)):
        if exercise.course.old_numpy:
            advice = say("It works here, but write {new} from now on.", new=REPLACEMENTS[name])
        else:
            advice = say("Write {new} instead.", new=REPLACEMENTS[name])
        yield say("np.{name} is gone from NumPy 2. {advice}", name=name, advice=advice)
