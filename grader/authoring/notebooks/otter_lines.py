"""What Otter's comments and settings mean inside one cell."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import yaml

from grader.authoring.notebooks.assignment import Assignment
from grader.authoring.notebooks.blocks import Piece, indent_of
from grader.authoring.notebooks.regions import SOLUTION, runs_of, without
from grader.submission.lexer import Line, lex

_SOLUTION = re.compile(r"\s*#\s*SOLUTION\b( NO PROMPT)?.*$")
_SEED = re.compile(r"\s*#\s*SEED\s*$")
_IGNORE = re.compile(r"#\s*IGNORE\s*$")
_TARGET = re.compile(r"(?:[\w\s.,*()]|\[.*?\])+?(?::[\w\s.,|\[\]]+?)?\s*=(?!=)")
_KEYWORD = re.compile(r"\s*(return|if|elif|else|for|while|with|def|assert|yield|lambda|raise)\b")


def settings_in(text: str, cell: int, assignment: Assignment) -> dict[str, Any]:
    try:
        settings = yaml.safe_load(text) or {}
    except yaml.YAMLError as error:
        raise assignment.fault(cell, f"bad YAML: {getattr(error, 'problem', error)}") from None
    if not isinstance(settings, dict):
        raise assignment.fault(cell, "its settings should be lines such as `name: q1`")
    return settings


def without_ignored(text: str, cell: int, assignment: Assignment) -> str:
    lines = without(text, "IGNORE", cell, assignment).split("\n")
    kept = "\n".join(line for line in lines if not _IGNORE.search(line))
    if kept != text:
        assignment.leave_out(cell, "the lines that are marked to be ignored.")
    return kept


def pieces_of(text: str, cell: int, assignment: Assignment) -> Iterator[Piece]:
    for outer in runs_of(text, "PROMPT", cell, assignment):
        if outer.opening:
            yield Piece([], outer.lines)
            continue
        for run in runs_of("\n".join(outer.lines), SOLUTION, cell, assignment):
            if "NO PROMPT" in run.opening.upper():
                yield Piece(run.lines, [])
            elif run.opening:
                yield Piece(run.lines, [f"{indent_of(run.lines or [run.opening])}..."])
            elif run.lines and outer.lines:
                for line in filter(_SEED.search, run.lines):
                    _read_seed(line, cell, assignment)
                for statement in _statements(run.lines):
                    yield from _statement_pieces(statement)


def _read_seed(line: str, cell: int, assignment: Assignment) -> None:
    """A student's notebook lacks the line, so it is seeded after the previous question's tests."""
    previous = assignment.checks[-1].question if assignment.checks else ""
    found = re.search(r"\bseed\(\s*(\d+)\s*\)", line)
    if found and assignment.seeds.setdefault(previous, int(found[1])) == int(found[1]):
        remark = "is seeded where this question begins, not at this line"
    else:
        remark = "lacks it, so a test that depends on it will fail there"
    assignment.leave_out(cell, f"the stub shows the # SEED line. A handed-in notebook {remark}.")


def _statements(texts: list[str]) -> Iterator[list[Line]]:
    """Each statement's lines, and each comment or blank line between them."""
    lines = lex("\n".join(texts))
    starts = {0, len(lines)} | {n for n, line in enumerate(lines) if line.starts_statement}
    for start, stop in pairwise(sorted(starts)):
        end = max((n + 1 for n in range(start, stop) if lines[n].code), default=start)
        yield from filter(None, [lines[start:end], *([line] for line in lines[end:stop])])


def _statement_pieces(lines: list[Line]) -> Iterator[Piece]:
    """A marker on a statement's first or last line hides all of the statement."""
    marker = _SOLUTION.search(lines[0].text) or _SOLUTION.search(lines[-1].text)
    if marker:
        solved = [_SOLUTION.sub("", line.text) for line in lines]
        yield Piece(solved, [] if marker[1] else [_prompt(lines[0])])
    elif len(lines) == 1:
        yield Piece([_SEED.sub("", lines[0].text)])
    else:
        for line in lines:
            yield from _statement_pieces([line])


def _prompt(line: Line) -> str:
    """An assignment keeps what it assigns to."""
    target = None if _KEYWORD.match(line.text) else _TARGET.match(_SOLUTION.sub("", line.text))
    is_whole = target and target[0].count("(") == target[0].count(")")
    prompt = f"{target[0]} ..." if target and is_whole else f"{line.indent}..."
    return prompt + "," * line.code.endswith(",") if not line.starts_statement else prompt
