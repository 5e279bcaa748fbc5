"""The dates and limits that hold for one student on one assignment."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, Self

from grader.web.models import Assignment, Extension

Timing = Literal["on time", "late", "too late"]


@dataclass(frozen=True, slots=True)
class Terms:
    """Times are Unix times, like `Attempt.arrived`. The defaults are the terms of practice."""

    opens: float = -math.inf
    due: float = math.inf
    closes: float = math.inf  # the end of the late window
    penalty: int = 0
    attempt_limit: int | None = None
    extra_attempts: int = 0  # of those in the limit
    minutes: int | None = None  # that an exam may take, from the student's start

    @classmethod
    def of(cls, assignment: Assignment, extension: Extension | None = None) -> Self:
        extension = extension or Extension()
        opens_at = max(assignment.opens_at, extension.opens_at or assignment.opens_at)
        due_at = max(assignment.due_at, extension.due_at or assignment.due_at)
        due = due_at.timestamp() + 60 * extension.extra_minutes
        return cls(
            opens_at.timestamp(),
            due,
            due + 3600 * assignment.late_hours,
            assignment.late_penalty,
            assignment.attempt_limit and assignment.attempt_limit + extension.extra_attempts,
            extension.extra_attempts,
            assignment.minutes and assignment.minutes + extension.extra_minutes,
        )

    @property
    def has_deadline(self) -> bool:
        return self.due != math.inf

    def timing(self, arrived: float) -> Timing:
        if arrived <= self.due:
            return "on time"
        return "late" if arrived <= self.closes else "too late"


def moment(unix_time: float) -> datetime:
    return datetime.fromtimestamp(unix_time, UTC)
