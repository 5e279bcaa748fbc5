"""The results folder during a run: what is read before, stored meanwhile, and written after."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from grader.batch import outputs
from grader.batch.disk import cannot_write
from grader.batch.earlier import refuse_to_drop_students
from grader.batch.intake.decisions import Decisions
from grader.batch.intake.handin import Handin, Student
from grader.batch.intake.owners import Intake
from grader.batch.overrides import HEADINGS, Override, read_overrides
from grader.batch.store import Store
from grader.course.course import Course
from grader.errors import GraderError
from grader.gradebook.book import Gradebook
from grader.gradebook.table import as_csv
from grader.judge.result import Result
from grader.stamps import Stamp, stamp_of
from grader.text import say

if TYPE_CHECKING:
    from grader.batch.class_run import ClassResults, Plan


class ResultsFolder:
    def __init__(self, path: Path, plan: "Plan", course: Course) -> None:
        self._path, self._plan, self._course = path, plan, course
        # Taken before any level is read, so that an edit during the run cannot go unnoticed.
        self._stamps = {id: each.files.stamp() for id, each in course.exercises.items()}
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            (path / "reports").mkdir(exist_ok=True)
        except OSError as error:
            raise cannot_write(path, error.strerror) from None
        settings = (plan.options, plan.jailed, plan.counterexamples, plan.pictures)
        self.store = Store(path / ".results.sqlite", course, settings)
        self._decisions = Decisions(path / "owners.csv")

    def close(self) -> None:
        self.store.close()

    def prepare(self, intake: Intake) -> None:
        intake.decisions, intake.avoid = self._decisions, [self._path]
        levels = self._course.select(self._plan.wanted) or self._course.exercises.values()
        if not all(each.is_automatic for each in levels):
            intake.keep_document = partial(outputs.keep_document, self._path)

    def begin(self, handin: Handin) -> dict[str, dict[str, Override]]:
        """Gives the instructor's corrections."""
        if not self._plan.replaces:
            refuse_to_drop_students(self._path, handin)
        if (
            owners := self._decisions.with_doubts(handin.all_doubts, self._plan.language)
        ) is not None:
            outputs.write(self._path / "owners.csv", owners)
        if not (overrides := self._path / "overrides.csv").exists():
            outputs.write(overrides, as_csv([HEADINGS]))
        self._corrections = self._stamp_of_corrections()
        return read_overrides(overrides, self._course, handin.students)

    def save(self, results: Sequence[Result]) -> None:
        self._refuse_if_edited({result.exercise for result in results})
        self.store.save(results)

    def finish(self, run: "ClassResults", students: Sequence[Student]) -> None:
        book, language = run.book, self._plan.language
        self._refuse_if_edited(column.id for column in book.columns)
        for record, student, row in zip(run.records, students, book.rows, strict=True):
            if record.reported != (book.total(row), book.maximum):
                own = Gradebook(book.columns, [row])
                outputs.write_report(self._path, record, student.files, own, language)
        outputs.write_class_files(self._path, self._course, run, language)
        run.has_new_corrections = self._corrections != self._stamp_of_corrections()

    def _stamp_of_corrections(self) -> Stamp:
        return stamp_of(self._path / "overrides.csv", self._path / "owners.csv")

    def _refuse_if_edited(self, levels: Iterable[str | None]) -> None:
        for id in filter(None, levels):
            if self._course.exercises[id].files.stamp() != self._stamps[id]:
                raise GraderError(
                    say(
                        "{level} was edited during the run, so its marks might be from two "
                        "versions of it. Run the same command again.",
                        level=id,
                    )
                )
