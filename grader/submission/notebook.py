"""A Jupyter notebook's code cells as one text."""

import re
from itertools import groupby

import msgspec

from grader.submission.lexer import lex
from grader.submission.source import Place, Source, Unreadable
from grader.text import say

_RUNS_ITS_BODY = ("%%time", "%%capture", "%%prun", "%%writefile", "%%file", "%%python")
_TIMED = re.compile(r"^(\s*)%time\s+")
_MAGIC = re.compile(r"^(\s*)(?:[%!?]|\w+\s*=\s*[%!]|[\w.]+\?+$|(?:pip|conda) install ).*")


class _Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def without_outputs(data: bytes) -> bytes:
    """A notebook at the size of its code. If it cannot be read, `code_cells` will say why."""
    try:
        return msgspec.json.encode(msgspec.json.decode(data, type=_Notebook))
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):
        return data


def code_cells(text: str) -> Source:
    try:
        notebook = msgspec.json.decode(text, type=_Notebook)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Unreadable(
            say("This is not a notebook that can be read: {cause}.", cause=error)
        ) from None
    lines: list[str] = []
    places: list[Place] = []
    for number, cell in enumerate(notebook.cells, 1):
        code = "".join(cell.source).replace("\r\n", "\n").replace("\r", "\n")
        other_language = code.lstrip().startswith("%%") and not code.lstrip().startswith(
            _RUNS_ITS_BODY
        )
        if cell.cell_type == "code" and not other_language:
            lines += code.split("\n")
            places += [Place(line, number) for line in range(1, code.count("\n") + 2)]
    return Source("\n".join(lines), tuple(places))


def without_magics(source: Source) -> Source:
    lines, magics = [], []
    # Cell by cell, so that a bracket left open in one does not hide the next one's magics.
    cells = groupby(
        zip(source.places or (), source.text.split("\n"), strict=False),
        lambda x: x[0] and x[0].cell,
    )
    lexed = (line for _, cell in cells for line in lex("\n".join(text for _, text in cell)))
    for number, line in enumerate(lexed, 1):
        text = _TIMED.sub(r"\1", line.text) if line.starts_statement else line.text
        if line.starts_statement and (magic := _MAGIC.match(text)):
            text = f"{magic[1]}pass"
            magics.append(number)
        lines.append(text)
    notes = source.notes
    if magics:
        note = say("IPython commands were not run: line {lines}.", lines=source.spans(magics))
        notes += (note,)
    return Source("\n".join(lines), source.places, notes)
