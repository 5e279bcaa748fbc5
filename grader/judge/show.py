"""Values written as Python, for people to read and paste."""

import ast
from typing import Any

import numpy as np

from grader.course.cases import Case
from grader.values.show import MAX_CHARS, clipped, show

_WIDTH = 72


def show_result(case: Case, value: Any) -> str:
    if not case.script:
        return clipped(str(value))
    if case.draws and isinstance(value, list):
        return "\n".join([*(show(draw, 300) for draw in value[:4]), "…"])
    return show(value)


def show_input(case: Case, limit: int = MAX_CHARS, exact: bool = False) -> str:
    """A case as the lines of Python that repeat it, or as the text on its standard input."""
    if not case.script:
        return clipped(case.stdin, limit)
    lines = [
        f"# {name} holds {show(data.decode(errors='replace'), limit)}"
        for name, data in case.files.items()
    ]
    lines += [_assignment(name, value, limit, exact) for name, value in case.args.items()]
    repeated = f"  # × {case.draws}" if case.draws else ""
    return "\n".join([*lines, case.script + repeated])


def snippet(case: Case) -> str:
    """Python that repeats a case exactly, to paste beside the student's code."""
    if not case.script:
        return f"import io, sys\nsys.stdin = io.StringIO({case.stdin!r})  # put this first"
    lines = [f"open({name!r}, 'wb').write({data!r})" for name, data in case.files.items()]
    lines += [_assignment(name, value, 10**6, exact=True) for name, value in case.args.items()]
    *steps, last = (
        ast.get_source_segment(case.script, x) or "" for x in ast.parse(case.script).body
    )
    loop = f"for _ in range({min(case.draws, 10)}):\n    " if case.draws else ""
    return "\n".join(["import numpy as np", *lines, *steps, f"{loop}print({last})"])


def _assignment(name: str, value: Any, limit: int, exact: bool) -> str:
    line = f"{name} = {show(value, limit, exact)}"
    is_table = isinstance(value, np.ndarray) and value.ndim == 2 and len(value) <= 10
    if is_table and len(line) > _WIDTH:
        return line.replace("], [", "],\n" + " " * len(f"{name} = np.array([") + "[")
    return line
