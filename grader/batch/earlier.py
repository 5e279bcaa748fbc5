"""What an earlier run left in the results folder, and must not be lost or outlive its marks."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from grader.batch.intake.handin import Handin
from grader.errors import GraderError
from grader.gradebook.book import Gradebook
from grader.gradebook.table import read_table
from grader.text import say


class _File(msgspec.Struct):
    student: str
    file: str
    status: str


class _Result(msgspec.Struct):
    student: str
    submission_hash: str


class _Run(msgspec.Struct):
    results: list[_Result] = []
    files: list[_File] = []


def refuse_to_drop_students(out: Path, handin: Handin) -> None:
    """A student is still there if their id, or one of their files, is in this run."""
    try:
        earlier = msgspec.json.decode((out / "results.json").read_bytes(), type=_Run)
    except (OSError, msgspec.DecodeError):
        return
    files = [file for student in handin.students for file in student.files]
    statuses = [
        *handin.unowned,
        *(each for student in handin.students for each in student.statuses),
    ]
    paths = {each.path for each in files} | {each.path for each in statuses}
    present = {student.id for student in handin.students if student.handed_in}
    present |= {each.student for each in earlier.files if each.file in paths}
    # A file that was renamed to mend its id has new ids and paths, but the same bytes.
    known = {each.student for each in earlier.files}
    renamed = {x.digest for each in handin.students if each.id not in known for x in each.files}
    is_same_archive = any(each.file in paths for each in earlier.files)
    if is_same_archive:
        present |= {each.student for each in earlier.results if each.submission_hash in renamed}
    dropped = {
        x.student: x.file
        for x in earlier.files
        if x.student and x.status != "ignored" and x.student not in present
    }
    if dropped:
        raise GraderError(
            say(
                "{out} has the results of students who are not in this run ({count}): {ids}. "
                "Nothing was changed.\nTo add to them, name the earlier files too, such as the "
                "archive with {file}, and give a late batch with --late.\n"
                "To drop them, pass --replace.",
                out=out,
                count=len(dropped),
                ids=", ".join(list(dropped)[:10]),
                file=next(iter(dropped.values())),
            )
        )


def changed_totals(out: Path, book: Gradebook) -> list[str]:
    """Since the gradebook that is there. They show a forgotten `--late`, among other things."""
    try:
        titles, *rows = read_table("", (out / "gradebook.csv").read_bytes()).rows
        before = {row[0]: float(x) for row in rows if (x := row[titles.index("total")])}
    except (OSError, GraderError, ValueError):
        return []
    now = ((row.id, book.total(row)) for row in book.rows if row.id in before)
    return [f"{id} ({before[id]:g} → {x:g})" for id, x in now if x not in (None, before[id])]


def rename_outdated_sheets(out: Path, gradebook: Sequence[object]) -> list[str]:
    """A filled-in sheet goes when the marks change, or it might be uploaded with the old ones."""
    record = out / ".marks"
    digest = hashlib.sha256(repr(gradebook).encode(errors="replace")).hexdigest()
    with suppress(OSError):
        if record.read_text() == digest:
            return []
    names = sorted(sheet.name for sheet in out.glob("filled-*"))
    for name in names:
        (out / name).replace(out / f"outdated-{name}")
    record.write_text(digest)
    return names
