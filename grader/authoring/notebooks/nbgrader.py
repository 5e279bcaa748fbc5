"""Reading a notebook that was written for nbgrader."""

import re
from collections.abc import Iterator
from typing import Any

from grader.authoring.notebooks.assignment import FROM_REFERENCE, Assignment, Check, Prose
from grader.authoring.notebooks.blocks import Piece, indent_of, with_blocks
from grader.authoring.notebooks.cells import Cell, as_python
from grader.authoring.notebooks.regions import (
    HIDDEN_TESTS,
    MARK_SCHEME,
    SOLUTION,
    has_region,
    runs_of,
    unmarked,
    without,
)

_AUTOTEST = re.compile(r"(\s*)#+\s*(HASHED\s+)?AUTOTEST\b(.*)")
_UNANSWERED = re.compile(r"(?m)^\s*# YOUR CODE HERE\n\s*raise NotImplementedError")


def is_nbgrader(cells: list[Cell]) -> bool:
    return any(
        any(map(_settings(cell).get, ("grade", "solution", "task")))
        or (cell.is_code and has_region(cell.text, HIDDEN_TESTS))
        for cell in cells
    )


def read_nbgrader(cells: list[Cell], assignment: Assignment) -> None:
    answers = [cell for cell in cells if cell.is_code and _settings(cell).get("solution")]
    if not any(has_region(cell.text, SOLUTION) for cell in answers):
        for cell in (each for each in answers if _UNANSWERED.search(each.text)):
            raise assignment.fault(
                cell.number, "has no solution. This is the students' version: give the source one"
            )
    for cell in cells:
        settings, number = _settings(cell), cell.number
        name = str(settings.get("grade_id") or f"cell_{number}")
        text = as_python(cell, assignment) if cell.is_code else cell.text
        if has_region(text, MARK_SCHEME):
            assignment.leave_out(number, "the mark scheme.")
        text = without(text, MARK_SCHEME, number, assignment)
        is_answer, is_graded = bool(settings.get("solution")), bool(settings.get("grade"))
        is_by_hand = settings.get("task") or (is_graded and (is_answer or not cell.is_code))
        if is_by_hand:
            assignment.mark_by_hand(number, name, _points(cell, assignment))
        if not cell.is_code:
            _read_prose(number, text, is_answer, assignment)
        elif not is_by_hand and (is_graded or _is_unlabelled_test(cell)):
            _read_test(number, name, text, _points(cell, assignment), assignment)
        else:
            _read_code(number, text, is_answer, assignment)


def _settings(cell: Cell) -> dict[str, Any]:
    found = cell.metadata.get("nbgrader")
    return found if isinstance(found, dict) else {}


def _is_unlabelled_test(cell: Cell) -> bool:
    is_test = has_region(cell.text, HIDDEN_TESTS) and not has_region(cell.text, SOLUTION)
    return is_test and "assert" in cell.text and not _settings(cell)


def _points(cell: Cell, assignment: Assignment) -> float:
    if not _settings(cell):
        assignment.leave_out(cell.number, "it has no nbgrader metadata, so its test is worth 1.")
        return 1.0
    try:
        return max(0.0, float(_settings(cell).get("points") or 0))
    except (TypeError, ValueError):
        raise assignment.fault(cell.number, "its points are not a number") from None


def _read_prose(number: int, text: str, is_answer: bool, assignment: Assignment) -> None:
    has_solution = has_region(text, SOLUTION)
    if is_answer or has_solution:
        assignment.leave_out(number, "the written answer.")
    if has_solution or not is_answer:
        for kind in (SOLUTION, HIDDEN_TESTS):
            text = without(text, kind, number, assignment)
        assignment.parts.append(Prose(number, text))


def _read_test(number: int, name: str, text: str, points: float, assignment: Assignment) -> None:
    if any(map(_AUTOTEST.match, text.split("\n"))):
        assignment.leave_out(0, "autotests.yml: AUTOTEST compares types, and values to 2 places.")
    whole = visible = "\n".join(x for line in text.split("\n") for x in _with_autotests(line))
    for kind in (HIDDEN_TESTS, SOLUTION):
        whole = unmarked(whole, kind, number, assignment)
        visible = without(visible, kind, number, assignment)
    assignment.parts.append(
        Check(number, name, whole, visible, points, name, stays_in_notebook=True)
    )


def _with_autotests(line: str) -> Iterator[str]:
    if not (found := _AUTOTEST.match(line)):
        yield line
        return
    helper = "conftest.hashed" if found[2] else "conftest.described"
    for expression in filter(None, map(str.strip, found[3].split(";"))):
        yield f"{found[1]}assert {helper}({expression}) == {FROM_REFERENCE}"


def _read_code(number: int, text: str, is_answer: bool, assignment: Assignment) -> None:
    hidden = [x for x in runs_of(text, HIDDEN_TESTS, number, assignment) if x.opening]
    text = without(text, HIDDEN_TESTS, number, assignment)
    pieces = [
        Piece(run.lines, _prompt(indent_of(run.lines or [run.opening])) if run.opening else None)
        for run in runs_of(text, SOLUTION, number, assignment)
    ]
    if is_answer and not has_region(text, SOLUTION):
        pieces = [Piece(text.split("\n"), _prompt(""))]
    assignment.parts.append(with_blocks(number, pieces))
    if hidden:
        assignment.leave_out(number, "it is no test cell, so its hidden part gives no points.")
        code = "\n".join(line for run in hidden for line in run.lines)
        assignment.parts.append(Check(number, "", code, ""))


def _prompt(indent: str) -> list[str]:
    """At the top level, a `raise` would keep the student from running the rest of the file."""
    return [f"{indent}raise NotImplementedError()" if indent else "# Write your code here."]
