"""An Otter question's test cells, as code that asserts, and with their points."""

import ast
import re
from dataclasses import dataclass
from typing import Any

from grader.authoring.notebooks.assignment import FROM_REFERENCE, MODULE, Assignment, Check
from grader.authoring.notebooks.cells import Cell, as_python, syntax_error
from grader.authoring.notebooks.otter_lines import settings_in, without_ignored
from grader.authoring.notebooks.regions import runs_of
from grader.authoring.notebooks.support import plain

_LABEL = re.compile(r"(?i)\A\s*#+\s*(hidden|hidden\s+test|test)\s*#*\s*(\n|$)")


@dataclass
class _Test:
    cell: int
    code: str
    is_hidden: bool
    points: Any


def read_question(
    cell: int, settings: dict[str, Any], cells: list[Cell], assignment: Assignment
) -> None:
    name, total = str(settings.get("name", f"cell_{cell}")), settings.get("points")
    tests = [_read_test(each, assignment) for each in cells]
    try:
        if not tests:
            assignment.mark_by_hand(cell, name, float(1 if total is None else total))
            return
        shares = _shares(total, [test.points for test in tests])
    except (TypeError, ValueError) as error:
        raise assignment.fault(cell, f"the points of {name} cannot be shared: {error}") from None
    if settings.get("manual"):
        assignment.leave_out(cell, f"{name} is also marked by hand. Only its tests count here.")
    is_joint = bool(settings.get("all_or_nothing")) and len(tests) > 1
    for index, (test, share) in enumerate(zip(tests, shares, strict=True), 1):
        if not (is_joint and test.is_hidden):
            visible = "" if test.is_hidden else test.code
            points = 0 if is_joint else share
            check = Check(test.cell, f"{name}_{index}", test.code, visible, points, name)
            assignment.parts.append(check)
    if is_joint:
        code = "\n".join(test.code for test in tests)
        assignment.parts.append(Check(tests[-1].cell, f"{name}_all", code, "", sum(shares), name))


def _shares(total: Any, own: list[Any]) -> list[float]:
    """Tests without points share what is left of the question's, which default to 1."""
    if isinstance(total, dict):
        total = total.get("each", 1) * len(own)
    if isinstance(total, list):
        if len(total) != len(own):
            raise ValueError(f"it lists {len(total)} for {len(own)} tests")
        total, own = None, total
    taken = sum(float(each) for each in own if each is not None)
    left = float((taken or 1) if total is None else total) - taken
    if left < -1e-9:
        raise ValueError("its tests have more than it has")
    return [max(left, 0) / own.count(None) if each is None else float(each) for each in own]


def _read_test(cell: Cell, assignment: Assignment) -> _Test:
    number, first = cell.number, cell.text.lstrip().partition("\n")[0]
    is_hidden = bool(re.match(r"(?i)#.*\bhidden\b", first))
    settings: dict[str, Any] = {}
    lines = []
    for run in runs_of(as_python(cell, assignment), "(?i:TEST CONFIG)", number, assignment):
        if run.opening:
            settings = settings_in("\n".join(run.lines), number, assignment)
        else:
            lines += run.lines
    code = _LABEL.sub("", "\n".join(lines))
    if not syntax_error(code):
        code = _as_function_test(code) or _as_output_test(code, cell, assignment)
    if message := settings.get("failure_message"):
        code = f"# If this fails: {' '.join(str(message).split())}\n{code}"
    if settings.get("success_message"):
        assignment.leave_out(number, "the test's success_message.")
    return _Test(number, code, bool(settings.get("hidden", is_hidden)), settings.get("points"))


def _as_function_test(code: str) -> str:
    """An exception-based test is a function whose parameters name what it needs of the student."""
    function, *rest = ast.parse(code).body or [ast.Pass()]
    if not isinstance(function, ast.FunctionDef) or len(rest) > 1:
        return ""
    names = [each.arg for each in function.args.args]
    if rest:
        is_its_call = ast.unparse(rest[0]).startswith(f"{function.name}(")
        returns = any(isinstance(x, ast.Return) and x.value for x in function.body)
        if not is_its_call or (returns and "IGNORE" not in code):
            return ""
    arguments = [f"conftest.Names({MODULE})" if name == "env" else name for name in names]
    definition = "\n".join(code.split("\n")[: function.end_lineno])
    return f"{definition}\n\n{function.name}({', '.join(arguments)})"


def _as_output_test(code: str, cell: Cell, assignment: Assignment) -> str:
    """An OK-format test must show what its cell showed when the notebook was saved."""
    code = without_ignored(code, cell.number, assignment)
    if syntax_error(code):
        return code
    printed, result = _saved_output(cell)
    last = (ast.parse(code).body or [ast.Pass()])[-1]
    is_unrun = cell.execution_count is None and not cell.outputs
    if isinstance(last, ast.Expr) and (result or is_unrun):
        if is_unrun:
            assignment.leave_out(cell.number, "no output was saved, so the solution's is expected.")
        lines = code.split("\n")
        start = lines[last.lineno - 1].encode()[: last.col_offset].decode()
        assertion = _assertion(last, str(ast.get_source_segment(code, last)), result)
        code = "\n".join([*lines[: last.lineno - 1], start + assertion])
    if printed:
        check = f"assert conftest.plain(capsys.readouterr().out) == {printed!r}"
        code = f"capsys.readouterr()\n{code}\n{check}"
    return code


def _assertion(last: ast.Expr, text: str, result: str) -> str:
    """Only a comparison is asserted as it is: any other truthy value, such as `...`, is no True."""
    if result == "True" and isinstance(last.value, ast.Compare):
        return f"assert {text}"
    text = f"({text})" if isinstance(last.value, ast.Tuple) else text
    return f"assert conftest.shown({text}) == {repr(result) if result else FROM_REFERENCE}"


def _saved_output(cell: Cell) -> tuple[str, str]:
    """What the cell printed, and its value."""
    printed = (x.get("text", "") for x in cell.outputs if x.get("name") != "stderr")
    results = (
        x.get("data", {}).get("text/plain", "")
        for x in cell.outputs
        if x.get("output_type") == "execute_result"
    )
    return plain("".join(map("".join, printed))), plain("".join(map("".join, results)))
