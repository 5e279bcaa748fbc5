"""Judging a result as the finished level will, and the checks that are written out for it."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from grader.authoring.from_solved.design import Design
from grader.authoring.from_solved.results import is_same
from grader.course.author_code import call_by_name
from grader.course.checks.named import from_spec
from grader.course.declare import Inputs
from grader.course.kinds.program import numbers_in
from grader.values.compare import Comparison

PREDICTIONS_IN_A_FILE = '''import numpy as np

from grader import Wrong, check, {name}


def last_column(text):
    """Below the header. Some answers write the rows' numbers too."""
    try:
        return np.array([float(line.split(",")[-1]) for line in text.strip().splitlines()[1:]])
    except ValueError:
        raise Wrong("below a header, each line must end with a number") from None


@check
def judged(got, expected, truth=None):
    # A sample has no secret truth, so it is judged by the reference's predictions.
    wanted = last_column(expected) if truth is None else truth
    {name}(last_column(got), wanted, at_least={at_least})
'''


def accepts(design: Design, got: Any, expected: Any, inputs: Inputs) -> bool:
    with suppress(Exception):  # As in a level, a value that trips a check up is a wrong one.
        if design.own_check:
            values = {**inputs.args, **inputs.secret, "got": got, "expected": expected}
            call_by_name(_own_check(design.own_check), values)
        elif design.check:
            check = from_spec(design.check)
            wanted = check.target(expected, inputs.secret["truth"]) if inputs.secret else expected
            check.run(got, wanted, Comparison(design.tolerance))
        elif not design.call:
            return _words(got) == _words(expected) and is_same(*map(numbers_in, (got, expected)))
        else:
            return Comparison(design.tolerance).is_same(got, expected)
        return True
    return False


def _words(text: str) -> list[list[str]]:
    return [re.sub(r"[-+]?\d[\d.e+-]*", " ", x).split() for x in text.rstrip().splitlines()]


@lru_cache(maxsize=64)
def _own_check(source: str) -> Any:
    """The source is from a template of ours, and holds nothing of the solved file's code."""
    names: dict[str, Any] = {}
    exec(source, names)
    return names["judged"]
