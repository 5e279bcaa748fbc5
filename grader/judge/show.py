"""Values written as Python, for people to read and paste."""

import ast
from typing import Any

import numpy as np

from grader.course.cases import Case

MAX_CHARS = 1500
_WIDTH = 72


def show(value: Any, limit: int = MAX_CHARS, exact: bool = False) -> str:
    """Rounded to nine digits unless `exact`, and cut off at about `limit` characters."""
    if isinstance(value, int | float | np.number):  # the commonest, in a class's thousands
        return clipped(_scalar(value, exact), limit)
    pieces: list[str] = []
    room = limit

    def write(text: str) -> None:
        nonlocal room
        pieces.append(text[: max(room, 0)])
        room -= len(text)

    def items(values: Any, opening: str, closing: str) -> None:
        write(opening)
        for number, each in enumerate(values):
            if room < 0:
                return
            write(", " * bool(number))
            visit(each)
        write(closing)

    def visit(item: Any) -> None:
        if isinstance(item, np.ndarray):
            items(item[:limit].tolist(), "np.array([", "])") if item.ndim else visit(item.item())
        elif isinstance(item, list):
            items(item, "[", "]")
        elif isinstance(item, _Pair):
            visit(item[0])
            write(": ")
            visit(item[1])
        elif isinstance(item, tuple):
            items(item, "(", ",)" if len(item) == 1 else ")")
        elif isinstance(item, dict):
            items(map(_Pair, item.items()), "{", "}")
        else:
            write(_scalar(item, exact))

    visit(value)
    return "".join(pieces) + " …" * (room < 0)


class _Pair(tuple[Any, Any]):
    pass


def _scalar(value: object, exact: bool) -> str:
    if isinstance(value, np.generic):
        value = value.item()
    if not isinstance(value, float):
        return repr(value)
    if not np.isfinite(value):
        return repr(value).replace("nan", "np.nan").replace("inf", "np.inf")
    return repr(value if exact else float(f"{value:.9g}"))


def show_result(case: Case, value: Any) -> str:
    if not case.script:
        return clipped(str(value))
    if case.draws and isinstance(value, list):
        return "\n".join([*(show(draw, 300) for draw in value[:4]), "…"])
    return show(value)


def clipped(text: str, limit: int = MAX_CHARS) -> str:
    return text[:limit] + " …" * (len(text) > limit)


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
