"""One student's grades, and what became of each of their files."""

from collections.abc import Iterator

from msgspec import Struct, field

from grader.batch.intake.handin import FileStatus, Student
from grader.batch.intake.tree import ARCHIVE_SUFFIXES
from grader.judge.result import Result
from grader.text import Text, say

_ARCHIVES = (*ARCHIVE_SUFFIXES, ".gz")


class Record(Struct):
    student: Student  # without their files' contents
    results: list[Result]
    statuses: list[FileStatus]
    late: list[str] = field(default_factory=list)  # levels
    fingerprints: dict[str, bytes] = field(default_factory=dict)  # by level

    @property
    def total(self) -> float | None:
        """None while any level has no score: a part would pass for the whole."""
        scores = [result.score for result in self.results]
        return None if None in scores else round(sum(filter(None, scores)), 2)

    @property
    def has_grade(self) -> bool:
        """Else the total is a zero that nobody has looked at, as for an unreadable .rar."""
        graded = any(file.status == "graded" for file in self.statuses)
        return graded or any(result.overridden for result in self.results)

    def remarks(self) -> Iterator[Text]:
        """What the instructor should look into."""
        if not self.statuses:
            yield say("Handed in nothing.")
        if self.student.on_roster is False:
            yield say("Not on the roster.")
        if self.student.shares_id:
            yield say("Someone of another name used the same id.")
        if self.statuses and not self.has_grade:
            yield say("No file could be graded.")
        elif any(
            x.status == "set aside" and x.path.lower().endswith(_ARCHIVES) for x in self.statuses
        ):
            yield say("An archive could not be read: it may hold later work.")
        for result in self.results:
            if result.error:
                yield say("{level}: the grader failed.", level=result.exercise)
            if result.overridden:
                yield say("{level}: set by hand.", level=result.exercise)
