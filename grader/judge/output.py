"""Matching what a whole program printed. Trailing space and line ends never count."""

import re
from itertools import zip_longest

from grader.course.spec import Spec
from grader.text import say
from grader.values.compare import Tolerance, is_same
from grader.values.show import show
from grader.values.wrong import Wrong

_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?)", re.ASCII)


def match_output(printed: str, expected: str, spec: Spec) -> None:
    got, want = _lines(printed), _lines(expected)
    if want and not got:
        raise Wrong(say("nothing was printed"), stage="nothing")
    skipped = max(len(got) - len(want), 0) if spec.match == "suffix" and want else 0
    for number, (one, other) in enumerate(zip_longest(got[skipped:], want), skipped + 1):
        if one is None or other is None:
            message = say("expected {wanted} lines, got {got}", wanted=len(want), got=len(got))
            raise Wrong(message, stage="shape")
        is_start_of_suffix = spec.match == "suffix" and number == skipped + 1
        if not (
            one == other
            or (is_start_of_suffix and _ends_with_whole(one, other))
            or (spec.match == "numeric" and _numerically_equal(one, other, spec.tolerance))
        ):
            raise Wrong(
                say(
                    "line {line} of the output: expected {wanted}, got {got}",
                    line=number,
                    wanted=show(other, 120),
                    got=show(one, 120),
                )
            )


def numbers_in(text: str) -> list[float]:
    return [float(each) for each in _NUMBER.findall(re.sub(r"(float|int)\d+", "", text))]


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().splitlines()]


def _ends_with_whole(line: str, ending: str) -> bool:
    """ "total: 12" ends with "12", but "112", "-12" and "0.12" do not."""
    before = line.removesuffix(ending)
    return line.endswith(ending) and not re.search(r"[A-Za-z0-9.\-]$", before[-1:])


def _numerically_equal(line: str, expected: str, tolerance: Tolerance) -> bool:
    got, want = _NUMBER.split(line), _NUMBER.split(expected)
    same_words = [part.split() for part in got[::2]] == [part.split() for part in want[::2]]
    return same_words and all(
        is_same(float(one), float(other), tolerance)
        for one, other in zip(got[1::2], want[1::2], strict=True)
    )
