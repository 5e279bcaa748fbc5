"""A student's earlier attempts, from Gradescope's submission_metadata.json.

Gradescope may give the results of only the latest earlier submission. So each result that we write
carries the running count in its `extra_data`, and the list is counted only where that is missing.
"""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from grader.errors import GraderError

_KEY = "blockgrade"


class Count(Struct):
    attempts_used: int  # with this submission
    is_free: bool = False  # nothing in it could be graded

    def as_extra_data(self) -> dict[str, object]:
        return {_KEY: msgspec.to_builtins(self)}


class History(NamedTuple):
    used: int
    # The result that stands. Its tests are empty if Gradescope no longer gives them.
    score: float
    tests: list[dict[str, Any]]


class _Results(Struct):
    score: float | None = None
    tests: list[dict[str, Any]] | None = None
    extra_data: Any = None


class _Earlier(Struct):
    submission_time: datetime
    score: float | None = None
    autograder_error: bool | None = None
    results: _Results | None = None


class _Metadata(Struct):
    created_at: datetime
    previous_submissions: list[_Earlier]


def read_history(path: Path) -> History:
    try:
        # Not strictly, because a score may come as a string.
        metadata = msgspec.json.decode(path.read_bytes(), type=_Metadata, strict=False)
    except (OSError, msgspec.DecodeError) as error:
        raise GraderError(f"Attempts cannot be counted from {path.name}: {error}") from None
    # When an old submission is graded again, those made after it do not count against it.
    earlier = [x for x in metadata.previous_submissions if x.submission_time < metadata.created_at]
    history = History(0, 0.0, [])
    for each in sorted(earlier, key=lambda x: x.submission_time):
        if not each.autograder_error:
            history = _after(history, each)
    return history


def _after(history: History, submission: _Earlier) -> History:
    results = submission.results or _Results()
    score = (submission.score if results.score is None else results.score) or 0.0
    tests = results.tests or []
    if count := _count_in(results):
        standing = history if count.is_free else History(0, score, tests)
        return standing._replace(used=count.attempts_used)
    # A zero with no results may have been our failure, so the student has the benefit of the doubt.
    return History(history.used + 1, score, tests) if score or tests else history


def _count_in(results: _Results) -> Count | None:
    with suppress(TypeError, KeyError, msgspec.ValidationError):
        return msgspec.convert(results.extra_data[_KEY], Count)
    return None
