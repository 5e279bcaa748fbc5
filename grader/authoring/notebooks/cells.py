"""A notebook's cells, with their metadata and saved outputs, and their code as plain Python."""

import ast
import json
import re
from pathlib import Path
from typing import Any

import msgspec

from grader.authoring.notebooks.assignment import Assignment
from grader.errors import CourseError
from grader.submission.encodings import decode
from grader.submission.lexer import lex
from grader.submission.markers import marker_kind
from grader.submission.notebook import code_cells, without_magics


class Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""
    metadata: dict[str, Any] = {}
    outputs: list[dict[str, Any]] = []
    execution_count: int | None = None
    number: int = 0

    @property
    def text(self) -> str:
        text = re.sub("\r\n?", "\n", "".join(self.source))
        return text.encode(errors="replace").decode().strip("\n")

    @property
    def is_code(self) -> bool:
        return self.cell_type == "code"


class Notebook(msgspec.Struct):
    cells: list[Cell]
    metadata: dict[str, Any] = {}

    @property
    def language(self) -> str:
        return str((self.metadata.get("kernelspec") or {}).get("language") or "python")


def read_notebook(path: Path) -> Notebook:
    try:
        notebook = msgspec.convert(json.loads(decode(path.read_bytes())), Notebook)
    except (ValueError, RecursionError) as error:
        raise CourseError(path, f"is not a notebook that can be read: {error}") from None
    for number, cell in enumerate(notebook.cells, 1):
        cell.number = number
    return notebook


def as_python(cell: Cell, assignment: Assignment) -> str:
    """The cell as the grader would read it in a student's notebook, without IPython's commands."""
    source = code_cells(json.dumps({"cells": [{"cell_type": "code", "source": cell.text}]}))
    if cell.text.strip() and not source.text:
        assignment.leave_out(cell.number, f"a {cell.text.split()[0]} cell is not Python.")
    lines = []
    for old, new in zip(lex(source.text), lex(without_magics(source).text), strict=True):
        is_command = new.text.strip() == "pass" != old.text.strip()
        if is_command:
            assignment.leave_out(cell.number, f"the IPython command `{old.text.strip()}`.")
        # A comment that looks like one of our own markers would open or close a block.
        if not marker_kind(new) and (new.indent or not is_command):
            lines.append(new.text)
    return "\n".join(lines)


def syntax_error(code: str, flags: int = ast.PyCF_ONLY_AST) -> str:
    """Empty if the code is Python. With no flags, it must also compile."""
    try:
        compile(code, "<cell>", "exec", flags, dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return str(getattr(error, "msg", error))
    return ""
