"""Varying the real data files that lie beside a solved file, by picking some of their lines."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace

from grader.authoring.from_solved.design import Design
from grader.authoring.from_solved.recipe import Recipe
from grader.authoring.solved_file import Derived

TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".data", ".dat")


def resampled(design: Design, derived: Derived) -> Iterator[Design]:
    """With random lines, then whole. Files of one length get the same lines, to stay in step."""
    if not derived.data:
        return
    whole = {name: f"data_file({name!r})" for name in derived.data}
    files, steps = dict(whole), dict[int, str]()
    for name in whole:
        header, count = _extent(name, derived)
        if count > 2:
            steps[count] = f"picks_of_{count} = {_picks(count)}"
            files[name] = f"some_lines({name!r}, {header}, picks_of_{count})"
    yield replace(design, files=files, steps=tuple(steps.values()))
    yield replace(design, files=whole)


def recipes_for_file(trial: object, derived: Derived) -> Iterator[Recipe]:
    """For a parameter to which a trial call passes the name of a real file."""
    if isinstance(trial, str) and (name := posixpath.normpath(trial)) in derived.data:
        header, count = _extent(name, derived)
        if count > 2:
            contents = f"some_lines({name!r}, {header}, {_picks(count)})"
            code = f'"data{posixpath.splitext(name)[1]}"'
            yield Recipe("a file in the sample's format", "file", code, contents=contents)


def _extent(name: str, derived: Derived) -> tuple[int, int]:
    """How many lines are its header, and how many follow."""
    lines = derived.data[name].rstrip().splitlines() if name.endswith(TEXT_SUFFIXES) else []
    header = int(_has_header(lines, derived.reference))
    return header, len(lines) - header


def _picks(count: int) -> str:
    size = max(2, round(0.75 * count))
    return f"rng.choice({count}, min({size}, 3 * rows), replace=False)"


def _has_header(lines: list[bytes], code: str) -> bool:
    """pandas assumes one. Otherwise, a header has fewer numbers than the line below it."""
    if "read_csv" in code and not re.search("header ?= ?None|names ?=", code):
        return True
    numbers = [len(re.findall(rb"(?<![\w.])-?\d+\.?\d*", line)) for line in lines[:2]]
    return len(numbers) == 2 and numbers[0] < numbers[1]
