"""The gradebook and the account of files, as rows."""

from collections.abc import Iterator, Sequence

from grader.batch.intake.handin import FileStatus
from grader.batch.record import Record
from grader.gradebook.table import Cell
from grader.text import Language, joined, printable


def gradebook_rows(
    records: Sequence[Record], levels: Sequence[str], language: Language
) -> Iterator[list[Cell]]:
    """Its headings are the same in every language, for whatever reads it next."""
    yield ["student", "name", *levels, "total", "late", "remarks"]
    for record in records:
        scores = {result.exercise: result.score for result in record.results}
        yield [
            record.student.id,
            record.student.name,
            *(scores.get(level) for level in levels),
            record.total,
            "late" if record.late else "",
            joined(record.remarks()).to(language),
        ]


def file_rows(
    records: Sequence[Record], unowned: Sequence[FileStatus], language: Language
) -> Iterator[list[Cell]]:
    yield ["student", "file", "status", "level", "reason"]
    owned = [(record.student.id, file) for record in records for file in record.statuses]
    for student, file in (*owned, *(("", file) for file in unowned)):
        reason = file.reason.to(language)
        yield [printable(x) for x in (student, file.path, file.status, file.exercise, reason)]
