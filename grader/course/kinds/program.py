"""A whole program, judged on what it prints or on a file that it writes.

Trailing space and line ends never count.
"""

import re
from dataclasses import replace
from itertools import zip_longest
from pathlib import PureWindowsPath
from typing import Any

from grader.course.cases import Case
from grader.course.kinds.base import Kind, code_for_files
from grader.sandbox.protocol import MAX_PRINTED_BYTES
from grader.sandbox.request import Outcome
from grader.submission.encodings import decode
from grader.text import Text, say
from grader.values.compare import Tolerance, is_same
from grader.values.show import MAX_CHARS, clipped, show
from grader.values.wrong import Wrong

_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?)", re.ASCII)


class WholeProgram(Kind):
    optional_keys = ("output",)
    is_script = True
    printed_bytes = MAX_PRINTED_BYTES
    fence = "text"

    def reads_written(self) -> bool:
        return bool(self.spec.output)

    def result_of(self, outcome: Outcome) -> Any:
        if self.spec.output:
            return decode(outcome.written.get(PureWindowsPath(self.spec.output).as_posix(), b""))
        return outcome.printed

    def compare(self, case: Case, got: Any, expected: Any) -> None:
        match = self.spec.match
        lines, wanted = _lines(got), _lines(str(expected))
        if wanted and not lines and self.spec.output:
            raise Wrong(
                say("nothing was written to {file}", file=self.spec.output), stage="nothing"
            )
        if wanted and not lines:
            raise Wrong(say("nothing was printed"), stage="nothing")
        skipped = max(len(lines) - len(wanted), 0) if match == "suffix" and wanted else 0
        for number, (one, other) in enumerate(zip_longest(lines[skipped:], wanted), skipped + 1):
            if one is None or other is None:
                message = say(
                    "expected {wanted} lines, got {got}", wanted=len(wanted), got=len(lines)
                )
                raise Wrong(message, stage="shape")
            if not (
                one == other
                or (match == "suffix" and number == skipped + 1 and _ends_with_whole(one, other))
                or (match == "numeric" and _numerically_equal(one, other, self.spec.tolerance))
            ):
                raise Wrong(
                    say(
                        "line {line} of the output: expected {wanted}, got {got}",
                        line=number,
                        wanted=show(other, 120),
                        got=show(one, 120),
                    )
                )

    def is_same_mistake(self, got: Any, other: Any) -> bool:
        if numbers := numbers_in(other):
            return is_same(numbers_in(got), numbers, self.spec.tolerance)
        return bool(got == other)

    def advice(self, exception: str) -> Text:
        if exception == "EOFError":
            return say("The program reads more lines than the input has.")
        return Text()

    def show_input(self, case: Case, limit: int = MAX_CHARS, exact: bool = False) -> str:
        files = [
            f"# {name}\n{clipped(decode(data[: 4 * limit]), limit).rstrip()}\n"
            for name, data in list(case.files.items())[:10]
        ]
        return "\n".join([*files, clipped(case.stdin, limit)])

    def show_result(self, case: Case, value: Any, is_one_call: bool = False) -> str:
        return clipped(str(value))

    def show_whole(self, value: Any, limit: int) -> str:
        return clipped(str(value), limit)

    def own_input(self, case: Case) -> str:
        return "" if case.files else case.stdin

    def own_case(self, typed: str, like: Case) -> Case:
        return replace(like, stdin=typed, check=None)

    def show_printed(self, outcome: Outcome) -> str:
        is_result = outcome.status == "returned" and not self.spec.output
        return outcome.warned if is_result else super().show_printed(outcome)

    def snippet(self, case: Case) -> str:
        stdin = f"import io, sys\nsys.stdin = io.StringIO({case.stdin!r})  # put this first"
        return "\n".join([*code_for_files(case), stdin])


def numbers_in(text: str) -> list[float]:
    """Without the 64 of `np.float64(…)`."""
    return [float(each) for each in _NUMBER.findall(re.sub(r"(float|int)\d+", "", text))]


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().splitlines()]


def _ends_with_whole(line: str, ending: str) -> bool:
    """The line `total: 12` ends with `12`, but `112`, `-12` and `0.12` do not."""
    before = line.removesuffix(ending)
    return line.endswith(ending) and not re.search(r"[A-Za-z0-9.\-]$", before[-1:])


def _numerically_equal(line: str, expected: str, tolerance: Tolerance) -> bool:
    got, want = _NUMBER.split(line), _NUMBER.split(expected)
    same_words = [part.split() for part in got[::2]] == [part.split() for part in want[::2]]
    return same_words and all(
        is_same(float(one), float(other), tolerance)
        for one, other in zip(got[1::2], want[1::2], strict=True)
    )
