"""The stub and the reference: the notebook's code cells, without its tests."""

import ast
import json
import re

from grader.authoring.notebooks.assignment import Assignment, Check, Code
from grader.authoring.notebooks.cells import syntax_error
from grader.authoring.notebooks.steps import Step, steps_of
from grader.submission.lexer import lex

# Lines that only the old tool could run.
_OF_THE_TOOLS = re.compile(
    r"(import|from) (nose|otter|nbgrader)\b[^(;]*$|grader = otter\.Notebook\(.*\)$"
    r"|grader\.(check|check_all|export)\(.*\)$"
)
_CHECKPOINTS = """\
from checkpoints import Checkpoints

# Leave the `grader` lines where they are: each shows the tests your variables at that point.
grader = Checkpoints({})
"""
_HEADING = re.compile(r"# Cell (\d+)$")


def drop_unreadable(assignment: Assignment) -> None:
    """Jupyter goes on after a cell that is not Python, and so does the import."""
    for part in list(assignment.parts):
        texts = [part.solved] if isinstance(part, Code) else []
        texts += [part.code, part.visible] if isinstance(part, Check) else []
        errors = list(map(syntax_error, texts))
        if errors and errors[0]:
            assignment.leave_out(part.cell, f"all of it, as Python cannot read it: {errors[0]}.")
            assignment.parts.remove(part)
        elif isinstance(part, Check) and errors[1]:
            assignment.leave_out(part.cell, "its visible part is not Python alone, so is hidden.")
            part.visible = ""


def student_files(assignment: Assignment, kept: dict[str, list[str]]) -> tuple[str, str]:
    """The stub and the reference. `kept` has the variables to keep at each question's tests."""
    borrowed = _needed_from_tests(steps_of(assignment, with_hidden=False))
    stub, solved = list[str](), list[str]()
    unmarked = {*kept, *assignment.seeds}
    if unmarked:
        arguments = ", ".join(map(json.dumps, filter(None, [kept, assignment.seeds])))
        opening = _CHECKPOINTS.format(arguments if kept else f"{{}}, {arguments}")
        stub, solved = [opening], [opening]
    for part in assignment.parts:
        if isinstance(part, Check) and part.name and part.question in unmarked:
            unmarked.remove(part.question)
            for cells in (stub, solved):
                cells.append(f"grader.check({json.dumps(part.question)})\n")
        texts = ["\n".join(each.text for each in borrowed if each.part is part)] * 2
        if isinstance(part, Code):
            texts = [part.stub, part.solved]
        for cells, text in zip((stub, solved), map(_without_tools, texts), strict=True):
            if text.strip():
                cells.append(f"# Cell {part.cell}\n{text.rstrip()}\n")
    return "\n\n".join(stub), "\n\n".join(solved)


def answer_names(assignment: Assignment) -> set[str]:
    """The functions and classes of the answer cells, and the variables that those cells assign."""
    steps = (x for x in steps_of(assignment, with_hidden=False) if x.role == "answer")
    kinds = (ast.FunctionDef, ast.ClassDef, ast.Assign)
    return {name for x in steps if isinstance(x.statement.node, kinds) for name in x.bound}


def cell_at(text: str, line: int) -> int:
    """The cell that a line of the stub or the reference came from."""
    headings = filter(None, map(_HEADING.match, reversed(text.split("\n")[:line])))
    return next((int(each[1]) for each in headings), 0)


def _without_tools(text: str) -> str:
    lines = lex(text)
    return "\n".join(x.text for x in lines if x.in_string or not _OF_THE_TOOLS.match(x.code))


def _needed_from_tests(steps: list[Step]) -> list[Step]:
    """The statements of visible tests that set a name which the other cells read, but never set."""
    chosen = [each for each in steps if each.role != "test"]
    own = {name for each in chosen for name in each.bound}
    for reader in chosen:  # which grows as we go
        position = steps.index(reader)
        for name in reader.needs - own:
            setters = [n for n, each in enumerate(steps) if name in each.bound and n != position]
            if earlier := [n for n in setters if n < position]:
                since = steps[earlier[-1] + 1 : position]
                found = [steps[earlier[-1]]]
                if not found[0].statement.is_import:
                    found += [each for each in since if name in each.changes]
            else:  # a function may use a name that is set before its first call
                found = [steps[n] for n in setters[:1] if reader.statement.is_definition]
            chosen += [each for each in found if each not in chosen]
    return [each for each in steps if each.role == "test" and each in chosen]
