"""One student's results, what became of each of their files, and their row of the gradebook."""

from collections.abc import Iterator

from msgspec import Struct, field

from grader.batch.intake.handin import FileStatus, Student
from grader.batch.intake.tree import ARCHIVE_SUFFIXES
from grader.gradebook.book import Cell, Row
from grader.judge.result import Result
from grader.text import Text, say


class Record(Struct):
    student: Student  # without their files' contents
    results: list[Result]
    statuses: list[FileStatus]
    late: list[str] = field(default_factory=list)  # levels
    remarks: list[Text] = field(default_factory=list)  # on which of their files counted
    by_name_only: list[str] = field(default_factory=list)  # levels, of files that earned nothing
    fingerprints: dict[str, bytes] = field(default_factory=dict)  # by level
    reported: tuple[float | None, float] | None = None  # the total and maximum in their report

    def row(self) -> Row:
        student = self.student
        graded = {file.exercise for file in self.statuses if file.status == "graded"}
        cells = {
            x.exercise: self._cell(x, x.exercise in graded) for x in self.results if x.exercise
        }
        remarks = list(self._remarks(has_work=any(x.state != "missing" for x in cells.values())))
        is_unknown = bool(student.doubts) or any(x.error and not x.exercise for x in self.results)
        return Row(student.id, student.name, student.section, cells, remarks, is_unknown)

    def set_aside(self, levels: set[str]) -> None:
        """The files that were taken for answers to these."""
        for number, file in enumerate(self.statuses):
            if file.exercise in levels and file.status == "graded":
                reason = say(
                    "Its name suggests {level}, but it has no code for that.", level=file.exercise
                )
                self.statuses[number] = FileStatus(file.path, "set aside", reason)

    def _cell(self, result: Result, has_file: bool) -> Cell:
        share = None if result.score is None else result.score / result.max_score
        late = result.exercise in self.late
        if result.overridden:
            return Cell("marked", share, late=late, by_hand=True)
        if result.error:  # with the share of an earlier run, if there was one
            return Cell("failed", share, late)
        if result.verdict == "waiting":
            return Cell("waiting", late=late)
        if not has_file:
            return Cell("missing", share)
        return Cell("in doubt" if self.student.doubts else "marked", share, late)

    def _remarks(self, has_work: bool) -> Iterator[Text]:
        """What the instructor should look into, the doubts first."""
        student = self.student
        for reason in dict.fromkeys(doubt.reason for doubt in student.doubts):
            yield say("In doubt: {reason}", reason=reason)
        if not self.statuses:
            yield say("Handed in nothing.")
        if student.on_roster is False:
            yield say("Not on the roster.")
        if student.partners:
            yield say("Worked with {ids}.", ids=", ".join(student.partners))
        set_aside = (x.path.lower() for x in self.statuses if x.status == "set aside")
        if any(result.error and not result.exercise for result in self.results):
            yield say("The grader failed on their files.")
        elif self.statuses and not has_work:
            yield say("No file could be graded.")
        elif any(path.endswith(ARCHIVE_SUFFIXES) for path in set_aside):
            yield say("An archive could not be read: it may hold later work.")
        yield from self.remarks
