"""Test cells as pytest functions, and the files that hold them."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from grader.authoring.notebooks.assignment import FROM_REFERENCE, MODULE, Assignment, Check
from grader.authoring.notebooks.cells import syntax_error
from grader.authoring.notebooks.preparation import Preparation, Way
from grader.authoring.notebooks.reaching import reaching_the_student
from grader.authoring.notebooks.steps import Step, steps_in, steps_of
from grader.submission.lexer import code_only, lex

_ONLY_AT_THE_TOP = re.compile(r"(?m)^from\s+(__future__\b|[\w.]+\s+import\s+\*).*\n?")


class Version(NamedTuple):
    text: str
    taken: frozenset[str]  # the names that it needs from the student's file
    kept: frozenset[str]  # those of them that must be kept at its question's checkpoint


@dataclass(eq=False)
class Function:
    """A test, with each different way to write it that has not yet failed on the solution."""

    name: str
    check: Check
    is_hidden: bool
    points: float
    versions: list[Version]
    stars: list[str]  # its `import *` lines, which Python allows only at the top of a file

    @property
    def text(self) -> str:
        return self.versions[0].text

    def with_text(self, text: str) -> list[Version]:
        return [self.versions[0]._replace(text=text), *self.versions[1:]]


def functions_of(assignment: Assignment) -> Iterator[Function]:
    """A cell with a hidden part is two tests. The hidden one runs all of it, and has its points."""
    names = set[str]()
    steps = {is_hidden: steps_of(assignment, is_hidden) for is_hidden in (False, True)}
    for check in (each for each in assignment.checks if each.name):
        has_hidden = _statements(check.code) != _statements(check.visible)
        if not _statements(check.code):
            assignment.leave_out(check.cell, f"{check.name} has no code, so it is no test.")
            continue
        wanted = [(False, "")] if not has_hidden or _does_something(check.visible) else []
        wanted += [(True, "_hidden" if wanted else "")] if has_hidden else []
        for is_hidden, suffix in wanted:
            name = "test_" + re.sub(r"\W", "_", check.name, flags=re.A).removeprefix("test_")
            name += suffix
            while name in names:
                name += f"_cell_{check.cell}"
            names.add(name)
            points = check.points if is_hidden == has_hidden else 0.0
            yield _function(name, check, is_hidden, points, steps[is_hidden])


def file_text(functions: list[Function], notebook: str) -> str:
    text = "\n\n\n".join(each.text for each in functions)
    imports = [f"import {x}" for x in ("conftest", MODULE) if re.search(rf"\b{x}[.,)]", text)]
    stars = dict.fromkeys(line for each in functions for line in each.stars)
    head = "\n".join([*stars, "import pytest", *imports])
    about = f"Tests from {notebook}. `{MODULE}` is the student's file.".replace('"', "'")
    return f'"""{about}"""\n\n{head}\n\n\n{text}\n'


def _statements(code: str) -> list[str]:
    return [ast.dump(each) for each in ast.parse(code).body]


def _does_something(code: str) -> bool:
    """Whether it has more than imports, definitions, assignments, remarks and `print`."""
    idle = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.Pass)
    return not all(
        isinstance(node, idle) or ast.unparse(node).startswith(("print(", "'", '"'))
        for node in ast.parse(code).body
    )


def _function(
    name: str, check: Check, is_hidden: bool, points: float, steps: list[Step]
) -> Function:
    code = check.code if is_hidden else check.visible
    own = [index for index, each in enumerate(steps) if each.part is check]
    start = own[0] if own else sum(each.part.cell < check.cell for each in steps)
    before, after = steps[:start], steps[start:]
    stars = [
        each.text
        for each in steps[: start + len(own)]
        if each.statement.is_import and each.statement.names.stars and each.role != "answer"
    ]
    functions = [x for x in steps if x.role != "test" and x.statement.is_definition]
    shared = {name for each in functions for name in each.needs}
    shared -= {x for each in steps if each.statement.is_import for x in each.bound}
    body = _ONLY_AT_THE_TOP.sub("", reaching_the_student(code, shared)).strip("\n")

    versions = []
    for way in Way:
        preparation = Preparation(before, after, check.question, way)
        preparation.add_for(list(steps_in(check, code)))
        unknown = preparation.unknown - {FROM_REFERENCE, "display"}
        for each in unknown if not stars else ():
            preparation.take(each)
        lines = ["display = print"] * ("display" in preparation.unknown) + preparation.lines()
        if way is Way.USE_THEIR_LIBRARIES and "isinstance(" in body:
            lines.append("isinstance = conftest.is_instance")
        text = _with_nonlocals(_definition(name, check.cell, points, lines, body))
        versions.append(Version(text, frozenset(preparation.taken), frozenset(preparation.kept)))
    return Function(name, check, is_hidden, points, list(dict.fromkeys(versions)), stars)


def _with_nonlocals(test: str) -> str:
    """The cell's variables are now the test's own, so `global` would no longer find them."""
    changed = re.sub(r"(?m)^( {8,})global ", r"\1nonlocal ", test)
    return test if syntax_error(changed, flags=0) else changed


def _definition(name: str, cell: int, points: float, preparation: list[str], body: str) -> str:
    code = "\n\n".join(filter(None, ["\n".join(preparation), body if code_only(body) else "pass"]))
    fixtures = [x for x in ("capsys", "for_this_test") if re.search(rf"\b{x}\.", code_only(code))]
    lines = [x.text if x.in_string or not x.text else f"    {x.text}" for x in lex(code)]
    head = [f"# Cell {cell}", f"@pytest.mark.weight({points:.10g})"]
    return "\n".join([*head, f"def {name}({', '.join(fixtures)}):", *lines]).rstrip()
