"""What a program's use of libraries means: a forbidden name, or one that NumPy has dropped."""

from collections.abc import Iterator

from grader.course.exercise import Exercise
from grader.sandbox.old_numpy import REPLACEMENTS, is_gone
from grader.submission.program import Program
from grader.text import Text, say


def forbidden_use(program: Program) -> Text | None:
    for name, module, line in program.forbidden_uses:
        where = module.source.where(line)
        return say("this level forbids {name}, which is used in {where}", name=name, where=where)
    return None


def old_numpy_notes(exercise: Exercise, program: Program) -> Iterator[Text]:
    used = {use.name.split(".")[1] for use in program.uses if use.name.startswith("numpy.")}
    for name in sorted(filter(is_gone, used)):
        if exercise.course.old_numpy:
            advice = say("It works here, but write {new} from now on.", new=REPLACEMENTS[name])
        else:
            advice = say("Write {new} instead.", new=REPLACEMENTS[name])
        yield say("np.{name} is gone from NumPy 2. {advice}", name=name, advice=advice)
