"""A function or a class, judged on what a call returns."""

import ast
import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from grader.course.cases import Case
from grader.course.kinds.base import Kind, code_for_files, show_files
from grader.submission.lexer import code_only
from grader.values.compare import Comparison, Tolerance
from grader.values.show import MAX_CHARS, as_code, show

_LINE_WIDTH = 72
_IMPORTS = {
    "datetime": "import datetime",
    "zoneinfo": "import zoneinfo",
    "pd": "import pandas as pd",
    "sparse": "from scipy import sparse",
}
# Two answers with the same mistake may round differently, so they are compared more loosely.
_SAME_MISTAKE = Tolerance(relative=1e-4, absolute=1e-6)


class Function(Kind):
    required_keys = ("entry",)
    optional_keys = ("call", "ignore", "check")
    has_slips = True

    def entries(self) -> list[str]:
        return self._listed

    def default_call(self, args: Mapping[str, Any]) -> str:
        """The entry called by position, in the stub's order: a renamed parameter does no harm."""
        entry = self.entries()[0]
        defaults = self.exercise.stub.parameters(entry) or dict.fromkeys(args)
        if unknown := args.keys() - defaults.keys():
            raise ValueError(f"{entry} has no parameter {min(unknown)} in the stub")
        if missing := [name for name in defaults if not defaults[name] and name not in args]:
            raise ValueError(f"no value is given for {missing[0]}")
        names = list(defaults)
        while names and names[-1] not in args:
            names.pop()
        given = [x if x in args else ast.unparse(defaults[x] or ast.Pass()) for x in names]
        return f"{entry}({', '.join(given)})"

    def public_calls(self) -> list[str]:
        samples = self.spec.samples
        if not samples and not self.spec.call:
            defaults = self.exercise.stub.parameters(self.entries()[0]) or {}
            required = {name: None for name, default in defaults.items() if not default}
            return [self.default_call(required)] if defaults else []
        calls = [x.call or self.spec.call or self.default_call(x.args) for x in samples]
        return calls or [self.spec.call or ""]

    def compare(self, case: Case, got: Any, expected: Any) -> None:
        Comparison(self.spec.tolerance, self.spec.ignore).compare(got, expected)

    def is_same_mistake(self, got: Any, other: Any) -> bool:
        loose = Tolerance(
            max(self.spec.tolerance.relative, _SAME_MISTAKE.relative),
            max(self.spec.tolerance.absolute, _SAME_MISTAKE.absolute),
        )
        return Comparison(loose, self.spec.ignore).is_same(got, other)

    def show_input(self, case: Case, limit: int = MAX_CHARS, exact: bool = False) -> str:
        lines = show_files(case, limit)
        lines += [
            _assignment(name, value, show(value, limit, exact)) for name, value in case.args.items()
        ]
        repeated = f"  # × {case.draws}" if case.draws else ""
        return "\n".join([*lines, case.script + repeated])

    def show_result(self, case: Case, value: Any, is_one_call: bool = False) -> str:
        if case.draws and not is_one_call and isinstance(value, list):
            return "\n".join([*(show(draw, 300) for draw in value[:4]), "…"])
        return show(value)

    def snippet(self, case: Case) -> str:
        lines = code_for_files(case)
        lines += [_assignment(name, x, as_code(x, 10**6)) for name, x in case.args.items()]
        code = code_only("\n".join([*lines, case.script]))
        imports = [line for name, line in _IMPORTS.items() if re.search(rf"\b{name}\.", code)]
        *steps, last = (
            ast.get_source_segment(case.script, x) or "" for x in ast.parse(case.script).body
        )
        loop = f"for _ in range({min(case.draws, 10)}):\n    " if case.draws else ""
        return "\n".join(["import numpy as np", *imports, *lines, *steps, f"{loop}print({last})"])


def _assignment(name: str, value: Any, text: str) -> str:
    """A table begins on a line of its own. So does each row of a small but wide matrix."""
    if "\n" in text and not text.startswith(("pd.", "[", "(", "{")):
        return f"{name} =\n{text}"
    line = f"{name} = {text}"
    is_matrix = isinstance(value, np.ndarray) and value.ndim == 2 and len(value) <= 10
    if is_matrix and len(line) > _LINE_WIDTH:
        return line.replace("], [", "],\n" + " " * len(f"{name} = np.array([") + "[")
    return line
