"""A Jupyter notebook's code cells as one text, and what IPython's own commands come to."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any

import msgspec

from grader.submission.lexer import lex
from grader.submission.outline import outline
from grader.submission.source import Place, Source, Unreadable
from grader.text import say

_RUNS_ITS_BODY = ("%%time", "%%capture", "%%prun", "%%writefile", "%%file", "%%python")
_TIMED = re.compile(r"^(\s*)%time\s+")
_PYLAB = re.compile(r"^(\s*)%pylab\b.*")
_PYLAB_IMPORTS = "import numpy, matplotlib; from matplotlib.pylab import *; from numpy import *"
_MAGIC = re.compile(r"^(\s*)(?:[%!?]|\w+\s*=\s*[%!]|[\w.]+\?+$|(?:pip|conda) install ).*")
_TESTS_HERE = "# Here are the tests of "
_SURROGATE = re.compile("[\ud800-\udfff]")


class _Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""
    metadata: Any = None

    def questions(self) -> list[str]:
        """Those whose tests stand at this cell, by nbgrader's metadata or by Otter's."""
        match self.metadata:
            case {"nbgrader": {"grade": True, "grade_id": str(name)}}:
                return [name]
            case {"otter": {"tests": list(names)}}:
                return [name for name in names[:50] if isinstance(name, str)]
        return []


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def _cells(text: str | bytes) -> list[_Cell]:
    """Unlike stricter readers, this takes outputs with `NaN`, lone surrogates or huge integers."""
    return msgspec.convert(json.loads(text, parse_int=str), _Notebook).cells


def without_outputs(data: bytes) -> bytes:
    """A notebook at the size of its code. If it cannot be read, `code_cells` will say why."""
    try:
        cells = [
            {"cell_type": cell.cell_type, "source": cell.source}
            | ({"metadata": cell.metadata} if cell.questions() else {})
            for cell in _cells(data)
        ]
    except (ValueError, msgspec.ValidationError, RecursionError):
        return data
    return json.dumps({"cells": cells}, ensure_ascii=False).encode(errors="replace")


def code_cells(text: str) -> Source:
    try:
        cells = _cells(text)
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise Unreadable(
            say("This is not a notebook that can be read: {cause}.", cause=error)
        ) from None
    lines: list[str] = []
    places: list[Place] = []
    problems = {}
    # A cell that writes a file comes first, so that it supplies only what the notebook lacks.
    for number, cell in sorted(enumerate(cells, 1), key=lambda pair: not _writes_a_file(pair[1])):
        code = _SURROGATE.sub("?", re.sub("\r\n?", "\n", "".join(cell.source)))
        marks = [f"{_TESTS_HERE}{json.dumps(name)}" for name in cell.questions()]
        # nbgrader's tests are the cell itself, while Otter's follow it.
        before, after = (marks, []) if marks and "nbgrader" in cell.metadata else ([], marks)
        lines += before
        places += [Place(1, number)] * len(before)
        if cell.cell_type != "code":
            for name in outline(re.sub("(?m)^```.*", "", code[:100_000])):
                problems[name] = say(
                    "{name} is defined in cell {cell}, which is not a code cell. "
                    "Change that cell's type to Code.",
                    name=name,
                    cell=number,
                )
        elif not _is_another_language(code):
            lines += code.split("\n")
            places += [Place(line, number) for line in range(1, code.count("\n") + 2)]
        lines += after
        places += [Place(1, number)] * len(after)
    return Source("\n".join(lines), tuple(places), problems=problems)


def with_checkpoints(source: Source, stub: str) -> Source:
    """Where a notebook has a question's tests, it gets the stub's `grader.check` line for them."""

    def checked(mark: re.Match[str]) -> str:
        line = f"grader.check({mark[1]})"
        return line if line in stub.split("\n") else mark[0]

    if "grader.check(" not in stub:
        return source
    return replace(source, text=re.sub(f"(?m)^{_TESTS_HERE}(.*)", checked, source.text))


def _writes_a_file(cell: _Cell) -> bool:
    return "".join(cell.source).lstrip().startswith(("%%writefile", "%%file"))


def _is_another_language(cell: str) -> bool:
    return cell.lstrip().startswith("%%") and not cell.lstrip().startswith(_RUNS_ITS_BODY)


def as_before_export(source: Source) -> Source:
    """A notebook saved as a script has calls of `get_ipython()` where its magics were."""
    pairs = [
        (text, Place(number))
        for number, line in enumerate(lex(source.text), 1)
        for text in (_magic_lines(line.text) if line.starts_statement else [line.text])
    ]
    return replace(source, text="\n".join(x for x, _ in pairs), places=tuple(x for _, x in pairs))


def _magic_lines(line: str) -> Iterator[str]:
    call = None
    if line.lstrip().startswith("get_ipython()."):
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            call = ast.parse(line.strip(), mode="eval").body
    match call:
        case ast.Call(ast.Attribute(_, method), arguments) if all(
            isinstance(each, ast.Constant) for each in arguments
        ):
            words = [str(ast.literal_eval(each)) for each in arguments]
            if method == "run_cell_magic" and words[2:]:
                magic = f"%%{words[0]}"
                yield from ["!"] if _is_another_language(magic) else [magic, *words[2].splitlines()]
            else:
                indent = line[: len(line) - len(line.lstrip())]
                command = " ".join(" ".join(words).splitlines())
                yield indent + ("%" if "magic" in method else "!") + command
        case _:
            yield line


def without_magics(source: Source) -> Source:
    lines, magics, notes = [], [], list(source.notes)
    # Cell by cell, so that a bracket left open in one does not hide the next one's magics.
    cells = groupby(
        zip(source.places or (), source.text.split("\n"), strict=False),
        lambda pair: pair[0] and pair[0].cell,
    )
    lexed = (line for _, cell in cells for line in lex("\n".join(text for _, text in cell)))
    for number, line in enumerate(lexed, 1):
        text = _TIMED.sub(r"\1", line.text) if line.starts_statement else line.text
        if line.starts_statement and (pylab := _PYLAB.match(text)):
            text = pylab[1] + _PYLAB_IMPORTS
            notes.append(say("%pylab was read as: {imports}", imports=_PYLAB_IMPORTS))
        elif line.starts_statement and (magic := _MAGIC.match(text)):
            text = f"{magic[1]}pass"
            magics.append(number)
        lines.append(text)
    if magics:
        notes.append(
            say("IPython commands were not run: line {lines}.", lines=source.spans(magics))
        )
    return replace(source, text="\n".join(lines), notes=tuple(dict.fromkeys(notes)))
