"""What `grade run` says of a class in the terminal."""

from collections.abc import Iterator
from pathlib import Path

import click

from grader.batch.class_run import ClassResults
from grader.text import Language, Text, joined, printable, say

MAX_FILES_NAMED = 20


def summary(finished: ClassResults, graded: int, out: Path, language: Language) -> Iterator[str]:
    results = finished.results
    for level in (column.id for column in finished.book.columns):
        verdicts = [result.verdict for result in results if result.exercise == level]
        line = say(
            "{passed} of {total} passed", passed=verdicts.count("passed"), total=len(verdicts)
        )
        if "waiting" in verdicts:
            marked = sum(x.overridden for x in results if x.exercise == level)
            line = say("{marked} of {total} marked", marked=marked, total=len(verdicts))
        yield f"{click.style(level, bold=True)}  {line.to(language)}"
    closing = say(
        "Students: {students}. Files graded now: {graded}. Open {page}",
        students=len(finished.records),
        graded=graded,
        page=out / "index.html",
    )
    yield printable(closing.to(language))


def on_files(finished: ClassResults, out: Path | None) -> Iterator[Text]:
    """What the instructor must not miss, in any format. The doubts come first."""
    book = finished.book
    if finished.doubts:
        where = out / "owners.csv" if out else say("owners.csv, which --out writes")
        count = len(finished.doubts)
        words = say(
            "Files whose owner is in doubt: {count}. Settle them in {file}", count=count, file=where
        )
        yield words
    lines = [say("{file}: {reason}", file=x.file, reason=x.reason) for x in finished.doubts]
    lines += [
        say("Set aside: {file}: {reason}", file=file.path, reason=file.reason)
        for _, file in finished.statuses
        if file.status == "set aside"
    ]
    for record, row in zip(finished.records, book.rows, strict=True) if book.rows[1:] else ():
        if not record.student.doubts and (words := joined(book.remarks(row))):
            lines.append(say("{file}: {reason}", file=row.id, reason=words))
    yield from lines[:MAX_FILES_NAMED]
    if more := lines[MAX_FILES_NAMED:]:
        yield say("… and {count} more.", count=len(more))


def on_changes(finished: ClassResults, sheet: Path | None) -> Iterator[Text]:
    if changed := finished.changed_totals:
        some = ", ".join(changed[:10]) + ", …" * bool(changed[10:])
        words = say("Totals that changed ({count}): {totals}", count=len(changed), totals=some)
        yield words
    for name in finished.outdated_sheets:
        if not sheet or name != f"filled-{sheet.name}":
            words = say(
                "The marks have changed, so {old} is now {new}.", old=name, new="outdated-" + name
            )
            yield words
