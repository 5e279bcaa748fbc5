"""The results folder. Each file appears whole or not at all."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from grader.batch.disk import cannot_write
from grader.batch.earlier import changed_totals, rename_outdated_sheets
from grader.batch.intake.handin import Document, File, Student
from grader.batch.record import Record
from grader.batch.similarity.files import similarity_files
from grader.course.course import Course
from grader.errors import GraderError
from grader.gradebook import charts
from grader.gradebook.book import Gradebook, score
from grader.gradebook.exports import sheet_rows
from grader.gradebook.table import as_csv, as_xlsx
from grader.judge.result import missing_libraries
from grader.report.pages import render_page
from grader.report.view import view_of
from grader.submission.reading import read_source
from grader.submission.source import Unreadable
from grader.text import Language, joined, printable

if TYPE_CHECKING:
    from grader.batch.class_run import ClassResults

_RESERVED = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")


def write(path: Path, data: bytes | str) -> None:
    partial = path.with_name(f".{path.name}.part")
    try:
        partial.write_bytes(data.encode() if isinstance(data, str) else data)
        try:
            partial.replace(path)
        except PermissionError:
            raise GraderError(
                f"{path} cannot be replaced. If Excel has it open, close it."
            ) from None
    except OSError as error:
        raise cannot_write(path, error.strerror) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def keep_document(out: Path, path: str, data: bytes) -> Document:
    """Under a name made from its bytes, so that it is safe on any system and is written once."""
    name = f"documents/{hashlib.sha256(data).hexdigest()[:20]}.{path.rpartition('.')[2].lower()}"
    if not (out / name).exists():
        (out / "documents").mkdir(exist_ok=True)
        write(out / name, data)
    return Document(path, name)


def report_name(student: Student) -> str:
    """The id, where that is a safe name on every system; else made one, and kept unique."""
    if (
        student.has_id
        and re.fullmatch(r"\w[\w-]{0,59}", student.id)
        and not _RESERVED.fullmatch(student.id)
    ):
        return f"{student.id}.html"
    tag = hashlib.sha256(student.id.encode(errors="replace")).hexdigest()[:8]
    return re.sub(r"[^\w-]+", "_", student.id)[-40:] + f"-{tag}.html"


def write_report(
    out: Path, record: Record, files: Sequence[File], book: Gradebook, language: Language
) -> None:
    """Always the student's view, so that it is safe to send. `book` has only their row."""
    student = record.student
    record.reported = book.total(book.rows[0]), book.maximum
    used = {file.path for file in record.statuses if file.status in ("graded", "helper")}
    is_theirs = not student.doubts  # or it might show them a classmate's work
    page = render_page(
        "report.html",
        language,
        results=[view_of(result, language) for result in record.results if is_theirs],
        reader=printable(student.id_and_name.strip()),
        total=record.reported,
        is_in_doubt=not is_theirs,
        code=[(printable(x.path), _text_of(x)) for x in files if x.path in used and is_theirs],
        set_aside=[
            printable(f"{file.path}: {file.reason.to(language)}")
            for file in record.statuses
            if file.status == "set aside" and is_theirs
        ][:50],
    )
    name = report_name(student)
    write(out / "reports" / name, page + _signature(name))


def _text_of(file: File) -> str:
    with suppress(Unreadable):
        return printable(read_source(file.own_path, file.data).text)
    return ""


def _signature(name: str) -> str:
    """Tells a report from the instructor's own pages and copies, which are never deleted."""
    return f"<!-- blockgrade {name} -->\n"


def write_class_files(out: Path, course: Course, run: "ClassResults", language: Language) -> None:
    book, records = run.book, run.records
    marks = [(row.id, book.share(row)) for row in book.rows]
    run.outdated_sheets = rename_outdated_sheets(out, marks)
    run.changed_totals = changed_totals(out, book)
    rows = list(sheet_rows(book, language))
    write(out / "gradebook.csv", as_csv(rows))
    write(out / "gradebook.xlsx", as_xlsx(rows))
    write(out / "files.csv", as_csv(run.file_rows(language)))

    reports = [report_name(record.student) for record in records]
    for stale in {*(out / "reports").glob("*.html")} - {out / "reports" / name for name in reports}:
        if stale.read_bytes().endswith(_signature(stale.name).encode(errors="replace")):
            stale.unlink()  # of an id that has since been corrected, and must not be sent

    exercises = [course.exercises[column.id] for column in book.columns]
    similar = similarity_files(course, records, [each.id for each in exercises], language)
    for name, data in similar.files.items():
        write(out / name, data)

    results = [x for record in records if not record.student.doubts for x in record.results]
    page = render_page(
        "class.html",
        language,
        title=course.title,
        run=run,
        reports=reports,
        score=score,
        joined=joined,
        summary=charts.summarise_class(book),
        levels=[
            charts.summarise_level(book, column, [x for x in results if x.exercise == column.id])
            for column in book.columns
        ],
        manual=[each for each in exercises if not each.is_automatic],
        public=[each.id for each in exercises if each.has_public_reference],
        findings=similar.findings,
        missing=missing_libraries(run.results),
        set_aside=[file for _, file in run.statuses if file.status == "set aside"],
    )
    write(out / "index.html", page)
