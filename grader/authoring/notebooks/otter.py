"""Reading a notebook that was written for Otter Assign."""

import re
from typing import Any

from grader.authoring.notebooks import otter_tests
from grader.authoring.notebooks.assignment import Assignment, Prose
from grader.authoring.notebooks.blocks import with_blocks
from grader.authoring.notebooks.cells import Cell, as_python
from grader.authoring.notebooks.otter_cells import BOUNDARY, is_ignored, with_raw_boundaries
from grader.authoring.notebooks.otter_lines import pieces_of, settings_in, without_ignored
from grader.authoring.notebooks.regions import SOLUTION, without

_WRITTEN_ANSWER = re.compile(r"(?im)^\s*(<strong>|\*\*)solution:?(</strong>|\*\*)")
_HIDDEN_TEST = re.compile(r"(?i)\s*#+\s*hidden(\s+test)?\s*#*\s*(\n|$)|.*#\s*BEGIN TEST CONFIG")
_CARRIED_OVER = {"files", "autograder_files", "seed", "tests", "config_file"}


def is_otter(cells: list[Cell]) -> bool:
    return any(map(_boundary, with_raw_boundaries(cells)))


def read_otter(cells: list[Cell], assignment: Assignment) -> None:
    reader = _Reader(assignment)
    for cell in with_raw_boundaries(cells):
        reader.read(cell)
    if reader.open_blocks:
        kind, number = reader.open_blocks[-1]
        raise assignment.fault(number, f"this {kind} block is never ended")


def _boundary(cell: Cell) -> re.Match[str] | None:
    return BOUNDARY.match(cell.text) if cell.cell_type == "raw" else None


class _Reader:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self.open_blocks: list[tuple[str, int]] = []  # each one's kind and first cell
        self._question: dict[str, Any] = {}
        self._tests: list[Cell] = []

    def read(self, cell: Cell) -> None:
        inside = self.open_blocks[-1][0] if self.open_blocks else ""
        if is_ignored(cell):
            self._assignment.leave_out(cell.number, "it is marked to be ignored.")
        elif found := _boundary(cell):
            if not found[1]:
                self._configure(cell)
            elif found[1].lower() == "begin":
                self._begin(found[2].lower(), inside, cell)
            else:
                self._end(found[2].lower(), inside, cell)
        elif not cell.text.strip():
            return
        elif inside == "tests" and cell.is_code:
            self._tests.append(cell)
        elif cell.is_code:
            self._read_code(cell, inside)
        else:
            self._read_prose(cell, inside)

    def _begin(self, kind: str, inside: str, cell: Cell) -> None:
        if inside != ("" if kind == "question" else "question"):
            place = f"inside a {inside} block" if inside else "outside any question"
            raise self._assignment.fault(cell.number, f"a {kind} block begins {place}")
        self.open_blocks.append((kind, cell.number))
        if kind == "question":
            self._question, self._tests = settings_in(cell.text, cell.number, self._assignment), []

    def _end(self, kind: str, inside: str, cell: Cell) -> None:
        if kind != inside:
            cause = f"the {inside} block is still open" if inside else "none was begun"
            raise self._assignment.fault(cell.number, f"a {kind} block ends, but {cause}")
        _, first = self.open_blocks.pop()
        if kind == "question":
            otter_tests.read_question(first, self._question, self._tests, self._assignment)

    def _read_prose(self, cell: Cell, inside: str) -> None:
        assignment = self._assignment
        if inside == "tests":
            assignment.leave_out(cell.number, "text among the tests.")
        elif inside == "solution" or _WRITTEN_ANSWER.search(cell.text):
            assignment.leave_out(cell.number, "the written answer.")
        else:
            text = without(cell.text, SOLUTION, cell.number, assignment)
            assignment.parts.append(Prose(cell.number, text))

    def _read_code(self, cell: Cell, inside: str) -> None:
        assignment, number = self._assignment, cell.number
        if _HIDDEN_TEST.match(cell.text):
            assignment.leave_out(number, "a test that is outside any block of tests.")
            return
        text = without_ignored(as_python(cell, assignment), number, assignment)
        code = with_blocks(number, pieces_of(text, number, assignment))
        if inside == "prompt":
            assignment.parts.append(Prose(number, f"````python\n{code.stub}\n````"))
            return
        if inside == "solution" and not code.is_answer:
            assignment.leave_out(
                number, "no line is marked as a solution, so students get all of it, as in Otter."
            )
        code.is_answer |= inside == "solution"
        assignment.parts.append(code)

    def _configure(self, cell: Cell) -> None:
        assignment, number = self._assignment, cell.number
        settings = settings_in(cell.text, number, assignment)
        if name := settings.get("config_file"):
            if not (path := assignment.path.parent / str(name)).is_file():
                raise assignment.fault(number, f"its config_file, {name}, is missing")
            settings = settings_in(path.read_text("utf-8"), number, assignment) | settings
        assignment.given += _listed(settings.get("files"))
        assignment.private += _listed(settings.get("autograder_files"))
        if isinstance(seed := settings.get("seed"), dict) and seed.get("variable"):
            assignment.locked.append(str(seed["variable"]))
            assignment.leave_out(
                number, f"the students' own seed: the stub shows the notebook's {seed['variable']}."
            )
        if unused := [str(key) for key in settings if key not in _CARRIED_OVER]:
            assignment.leave_out(number, f"these settings: {', '.join(unused)}.")


def _listed(value: object) -> list[str]:
    return [str(each) for each in (value if isinstance(value, list) else [value]) if each]
