"""The results folder. Each file appears whole or not at all."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

from grader.batch import summary
from grader.batch.intake.handin import FileStatus, Student
from grader.batch.record import Record
from grader.batch.sheets.gradebook import file_rows, gradebook_rows
from grader.batch.similarity.files import similarity_files
from grader.course.course import Course
from grader.errors import GraderError
from grader.gradebook.table import as_csv, as_xlsx
from grader.judge.result import Result, missing_libraries
from grader.report.pages import render_page
from grader.report.view import view_of
from grader.text import Language, printable

_RESERVED = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")


def write(path: Path, data: bytes | str) -> None:
    partial = path.with_name(f".{path.name}.part")
    partial.write_bytes(data.encode() if isinstance(data, str) else data)
    try:
        partial.replace(path)
    except PermissionError:
        partial.unlink()
        raise GraderError(f"{path} cannot be replaced. If Excel has it open, close it.") from None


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


def write_report(out: Path, record: Record, language: Language) -> None:
    """Always the student's view, so that it is safe to send."""
    student = record.student
    page = render_page(
        "report.html",
        language,
        results=[view_of(result, language) for result in record.results],
        reader=printable(student.id_and_name.strip()),
        set_aside=[
            printable(f"{file.path}: {file.reason.to(language)}")
            for file in record.statuses
            if file.status == "set aside"
        ][:50],
    )
    name = report_name(student)
    write(out / "reports" / name, page + _signature(name))


def _signature(name: str) -> str:
    """Tells a report from the instructor's own pages and copies, which are never deleted."""
    return f"<!-- blockgrade {name} -->\n"


def write_class_files(
    out: Path,
    course: Course,
    records: Sequence[Record],
    levels: Sequence[str],
    unowned: Sequence[FileStatus],
    language: Language,
) -> None:
    rows = list(gradebook_rows(records, levels, language))
    write(out / "gradebook.csv", as_csv(rows))
    write(out / "gradebook.xlsx", as_xlsx(rows))
    write(out / "files.csv", as_csv(file_rows(records, unowned, language)))

    reports = [report_name(record.student) for record in records]
    for stale in {*(out / "reports").glob("*.html")} - {out / "reports" / name for name in reports}:
        if stale.read_bytes().endswith(_signature(stale.name).encode(errors="replace")):
            stale.unlink()  # of an id that has since been corrected, and must not be sent

    by_level: dict[str, list[Result]] = {level: [] for level in levels}
    for result in (result for record in records for result in record.results):
        if result.exercise in by_level:
            by_level[result.exercise].append(result)
    similar = similarity_files(course, records, levels, language)
    for name, data in similar.files.items():
        write(out / name, data)

    maximum = sum(results[0].max_score for results in by_level.values() if results)
    totals = [x.total for x in records if x.statuses and x.total is not None]
    page = render_page(
        "class.html",
        language,
        title=course.title,
        records=records,
        rows=rows,
        reports=reports,
        distribution=summary.distribution(total / maximum for total in totals if maximum),
        levels=[summary.summarise(level, results) for level, results in by_level.items()],
        public=[x for x in levels if summary.has_public_reference(course.exercises[x])],
        pairs=similar.findings,
        missing=missing_libraries(result for record in records for result in record.results),
        set_aside=[
            file
            for file in (*unowned, *(file for record in records for file in record.statuses))
            if file.status == "set aside"
        ],
    )
    write(out / "index.html", page)
