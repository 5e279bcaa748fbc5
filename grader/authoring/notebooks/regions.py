"""The lines between markers such as `### BEGIN SOLUTION` and `### END SOLUTION`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from grader.authoring.notebooks.assignment import Assignment

SOLUTION = r"SOLUTIONS?"
HIDDEN_TESTS = r"HIDDEN[ _-]*TESTS?"
MARK_SCHEME = r"MARK(?:ING)?[ _-]*SCHEME"


@dataclass
class Run:
    """Consecutive lines that are all inside one region, or all outside any."""

    lines: list[str]
    opening: str = ""  # the region's first marker


def is_marker(line: str, edge: str, kind: str) -> bool:
    """In capitals a marker counts anywhere. Otherwise it must be all that a comment says."""
    words = rf"(?:{edge})[ _-]*{kind}"
    alone = rf"(?i)\s*(?:#|==|<!--)\W*{words}(?: NO PROMPT)?\W*"
    return bool(re.search(rf"\b{words}\b", line) or re.fullmatch(alone, line))


def has_region(text: str, kind: str) -> bool:
    """A line with both markers only speaks of regions. It is dropped, but it opens none."""
    lines = (line for line in text.split("\n") if not is_marker(line, "END", kind))
    return any(is_marker(line, "BEGIN|START", kind) for line in lines)


def runs_of(text: str, kind: str, cell: int, assignment: Assignment) -> Iterator[Run]:
    """Markers that do not pair up are refused, since a guess could publish what they hide."""
    run = Run([])
    for line in text.split("\n"):
        begins, ends = is_marker(line, "BEGIN|START", kind), is_marker(line, "END", kind)
        if begins and run.opening:
            raise assignment.fault(cell, f"`{run.opening.strip()}` is not ended before the next")
        if ends and not (begins or run.opening):
            raise assignment.fault(cell, f"`{line.strip()}` ends a region that was never begun")
        if begins or ends:
            yield run
            run = Run([], "" if ends else line)
        else:
            run.lines.append(line)
    if run.opening:
        raise assignment.fault(cell, f"`{run.opening.strip()}` is never ended")
    yield run


def without(text: str, kind: str, cell: int, assignment: Assignment) -> str:
    runs = runs_of(text, kind, cell, assignment)
    return "\n".join(line for run in runs if not run.opening for line in run.lines)


def unmarked(text: str, kind: str, cell: int, assignment: Assignment) -> str:
    """With the regions' lines, but not their markers."""
    return "\n".join(line for run in runs_of(text, kind, cell, assignment) for line in run.lines)
