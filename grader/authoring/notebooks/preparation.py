"""The lines that give a test the names which its cell had from the cells above it.

Each test prepares its own, so that an unfinished question fails no other question's tests.
A name comes from the student's file, unless the last statement to set it was:

- in a test cell, or an import outside the solutions; or
- a given function that asserts, which the student could otherwise replace.

Such a statement is repeated in the test, with those that changed its value since. A name that a
later cell sets again is taken from the file as it was at the test's place: see `checkpoints`.
"""

import ast
import builtins
import json
import re
import sys
from enum import Enum
from itertools import groupby

from grader.authoring.notebooks.assignment import MODULE
from grader.authoring.notebooks.steps import Step

_ALWAYS_THERE = {*vars(builtins), MODULE, "conftest", "capsys", "for_this_test"}
_DATA_CROSSES_FOR = {*sys.stdlib_module_names, "numpy", "pandas", "nose"}


class Way(Enum):
    """A test that the solution fails is prepared in the next of these ways."""

    USUAL = 1
    KEEP_EVERY_VARIABLE = 2  # as a later cell may change one in place
    REPEAT_EVERY_USE = 3  # as `assert stack.pop() == 1` changes the stack too
    REPEAT_NO_GIVEN_CODE = 4
    USE_THEIR_LIBRARIES = 5  # as a figure or a fitted model stays in the jail


class Preparation:
    def __init__(self, before: list[Step], after: list[Step], question: str, way: Way) -> None:
        """`after` begins with the test's own steps."""
        self._before, self._question, self._way = before, question, way
        self._after = [each for each in after if each.is_handed_in]
        self._repeated: set[int] = set()
        self._taken: set[tuple[int, str]] = set()  # from the student's file, and at which step
        self._libraries: set[str] = set()  # the imports among those
        self.unknown: set[str] = set()

    @property
    def taken(self) -> set[str]:
        return {name for _, name in self._taken}

    @property
    def kept(self) -> set[str]:
        """The names whose values at the end of the file will not do."""
        defined = {name for each in self._before for name in each.statement.names.defined}
        names = set[str]()
        for step in (each for each in self._after if not each.statement.is_import):
            touched = step.bound if step.role == "given" else step.bound | step.changes
            # A test that replaces one of the student's functions puts it back.
            names |= touched - defined if step.role == "test" else touched
            if self._way is Way.KEEP_EVERY_VARIABLE:
                names |= self.taken - defined
        return names & self.taken - self._libraries

    def add_for(self, own: list[Step]) -> None:
        bound, everything = set[str](), {name for each in own for name in each.bound}
        for step in own:
            for name in step.needs - (everything if step.statement.is_definition else bound):
                self._provide(name, len(self._before))
            bound |= step.bound

    def take(self, name: str) -> None:
        self._taken.add((-1, name))

    def lines(self) -> list[str]:
        entries = sorted([*self._taken, *((index, "") for index in self._repeated)])
        lines = []
        for is_taken, group in groupby(entries, lambda entry: bool(entry[1])):
            if is_taken:
                names, question = {name for _, name in group}, json.dumps(self._question)
                if last := sorted(names - self.kept):
                    lines.append(f"from {MODULE} import {', '.join(last)}")
                for name in sorted(names & self.kept):
                    lines.append(f'{name} = {MODULE}.grader.kept({question}, "{name}")')
            else:
                lines += [self._before[index].text for index, _ in group]
        return lines

    def _provide(self, name: str, position: int) -> None:
        steps = self._before
        setters = [index for index in range(position) if name in steps[index].bound]
        if not setters:
            self.unknown |= {name} - _ALWAYS_THERE
            return
        own = [index for index in setters if steps[index].role != "test"]
        imports = [x for x in setters if steps[x].statement.is_import and steps[x].role != "answer"]
        if imports and steps[setters[-1]].statement.is_import:
            step = steps[imports[-1]]
            packages = {each.partition(".")[0] for each in step.statement.names.modules}
            is_theirs = step.role == "given" and packages.isdisjoint(_DATA_CROSSES_FOR)
            if is_theirs and self._way is Way.USE_THEIR_LIBRARIES:
                self._taken.add((imports[-1], name))
                self._libraries.add(name)
            else:
                self._repeated.add(imports[-1])
            return
        # An earlier test that replaced one of the student's functions has put it back.
        is_function = own and steps[own[-1]].statement.is_definition
        last = own[-1] if is_function else setters[-1]
        if self._is_repeated(steps[last]):
            self._repeat(last)
        else:
            self._taken.add((last, name))
        for index in range(last + 1, position) if not is_function else ():
            is_any_use = self._way is Way.REPEAT_EVERY_USE and name in steps[index].needs
            if steps[index].role == "test" and (is_any_use or name in steps[index].changes):
                self._repeat(index)

    def _is_repeated(self, step: Step) -> bool:
        if step.role == "given" and self._way is not Way.REPEAT_NO_GIVEN_CODE:
            is_function = isinstance(step.statement.node, ast.FunctionDef)
            return is_function and bool(re.search(r"\bassert|AssertionError", step.text))
        return step.role == "test"

    def _repeat(self, index: int) -> None:
        step = self._before[index]
        if index not in self._repeated:
            self._repeated.add(index)
            # A function looks its names up when it is called, and not where it is defined.
            position = len(self._before) if step.statement.is_definition else index
            for name in step.needs:
                self._provide(name, position)
