"""`grade run`, for one file or a whole class."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.cli import common
from grader.errors import GraderError
from grader.text import Language, joined, printable, say

if TYPE_CHECKING:
    from grader.batch.class_run import ClassResults
    from grader.batch.sheets.fill import Sheet

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_MIN_STUDENTS_FOR_PROGRESS = 10


@click.command("run")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@common.exercise_option
@common.report_format_option
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write the gradebook, reports and class page here. A rerun grades only what changed.",
)
@click.option("--roster", type=_FILE, help="The class list, as CSV or xlsx.")
@click.option("--fill", type=_FILE, help="A Canvas gradebook or Moodle worksheet to fill in.")
@click.option("--column", help="The column to fill, where the sheet has several.")
@click.option("--jobs", type=click.IntRange(1), default=common.cores, help="Default: all cores.")
@click.option("--reveal", is_flag=True, help="The instructor's view, with hidden cases in full.")
@click.option(
    "--counterexamples/--no-counterexamples",
    default=None,
    help="Search for a small failing input. Default: for a single file.",
)
@click.option(
    "--pictures/--no-pictures",
    default=None,
    help="Draw results in HTML reports. Default: for a single file.",
)
@common.course_option
@common.language_option
@common.no_sandbox_option
def run_command(
    paths: tuple[Path, ...],
    wanted: tuple[str, ...],
    format: str,
    out: Path | None,
    roster: Path | None,
    fill: Path | None,
    column: str | None,
    jobs: int,
    reveal: bool,
    counterexamples: bool | None,
    pictures: bool | None,
    course_path: Path | None,
    language: Language,
    no_sandbox: bool,
) -> None:
    """Grade files, folders and archives against all cases, hidden ones too."""
    from grader.batch.class_run import Plan, run_class
    from grader.batch.intake.tree import ARCHIVE_SUFFIXES
    from grader.batch.sheets.fill import Sheet
    from grader.batch.sheets.roster import read_roster
    from grader.gradebook.table import read_table
    from grader.judge.run import Options
    from grader.report import formats
    from grader.report.view import view_of

    if fill and not out:
        raise click.UsageError("--fill needs --out, where the filled-in copy is written.")
    course = common.open_course(course_path, language)
    wanted = tuple(exercise.id for exercise in course.select(wanted))
    listed = read_roster(read_table(str(roster), roster.read_bytes())) if roster else None
    sheet = Sheet(fill.name, fill.read_bytes(), column) if fill else None
    if no_sandbox:
        common.notice(say("No jail: the code can do whatever you can."), language)

    is_archive = paths[0].name.lower().endswith(ARCHIVE_SUFFIXES)
    is_single = len(paths) == 1 and paths[0].is_file() and not is_archive
    makes_pages = bool(out or format == "html")
    plan = Plan(
        paths,
        course.root,
        wanted,
        out,
        language,
        Options(hidden_detail=reveal, figures=makes_pages),
        jailed=not no_sandbox,
        jobs=jobs,
        counterexamples=is_single if counterexamples is None else counterexamples,
        pictures=makes_pages and (is_single if pictures is None else pictures),
    )
    with _progress_bar() as progress:
        finished = run_class(plan, course, listed, progress)

    views = [view_of(result, language, reveal) for result in finished.results]
    files = finished.files(language)
    if out:
        from grader.batch.outputs import write

        write(out / "results.json", formats.render("json", views, language, files=files))
        if sheet:
            _fill(sheet, finished, out, language, bool(wanted))
    if out and format == "text" and len(finished.records) > 1:
        _print_summary(finished, out, language)
    else:
        click.echo(formats.render(format, views, language, files=files), nl=False)
    _mention_files(finished, language)
    common.finish(finished.results, complete=all(x.results for x in finished.records))


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    with ExitStack() as stack:
        bars: list[Any] = []

        def progress(done: int, total: int) -> None:
            if total >= _MIN_STUDENTS_FOR_PROGRESS and sys.stderr.isatty():
                if not bars:
                    bar = click.progressbar(length=total, file=sys.stderr, show_pos=True)
                    bars.append(stack.enter_context(bar))
                bars[0].update(done - bars[0].pos)

        yield progress


def _fill(
    sheet: "Sheet", finished: "ClassResults", out: Path, language: Language, levels_given: bool
) -> None:
    from grader.batch.outputs import write

    if finished.levels[1:] and not levels_given:  # one keen student would lower everyone's share
        levels = ", ".join(finished.levels)
        raise GraderError(
            f"To fill in the sheet, say with --exercise which of these count: {levels}"
        )
    data, unplaced = sheet.filled([x.student for x in finished.records], finished.shares())
    write(out / f"filled-{sheet.name}", data)
    if unplaced:
        words = say("{sheet} has no row for: {ids}", sheet=sheet.name, ids=", ".join(unplaced))
        common.notice(words, language)


def _print_summary(finished: "ClassResults", out: Path, language: Language) -> None:
    results = finished.results
    for level in finished.levels:
        verdicts = [result.verdict for result in results if result.exercise == level]
        line = say(
            "{passed} of {total} passed", passed=verdicts.count("passed"), total=len(verdicts)
        )
        click.echo(f"{click.style(level, bold=True)}  {line.to(language)}")
    closing = say(
        "Students: {students}. Files graded now: {graded}. Open {page}",
        students=len(finished.records),
        graded=finished.graded,
        page=out / "index.html",
    )
    click.echo(printable(closing.to(language)))


def _mention_files(finished: "ClassResults", language: Language) -> None:
    """What the instructor must not miss, in any format."""
    statuses = [
        *finished.unowned,
        *(file for record in finished.records for file in record.statuses),
    ]
    lines = [
        say("Set aside: {file}: {reason}", file=file.path, reason=file.reason)
        for file in statuses
        if file.status == "set aside"
    ]
    if len(finished.records) > 1:
        remarks = ((record.student, joined(record.remarks())) for record in finished.records)
        lines += [say("{file}: {reason}", file=x.id, reason=words) for x, words in remarks if words]
    for line in lines[:20]:
        common.notice(line, language)
    if lines[20:]:
        common.notice(say("… and {count} more.", count=len(lines) - 20), language)
