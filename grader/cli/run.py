"""`grade run`, for one file or a whole class."""

import math
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.cli import common
from grader.errors import GraderError
from grader.text import Language, Text, printable, say

if TYPE_CHECKING:
    from grader.batch.class_run import ClassResults
    from grader.batch.unchanged import Rerun
    from grader.gradebook.fill import Sheet
    from grader.gradebook.roster import Roster
    from grader.judge.result import Result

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
@click.option("--replace", is_flag=True, help="Drop students in --out who are not in this run.")
@click.option(
    "--layout",
    default="",
    metavar="TEMPLATE",
    help='Where the students are, such as "{section}/{student}/**" or "{id}_{name}_*".',
)
@click.option(
    "--late",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="A late batch. Repeat it for several.",
)
@click.option(
    "--late-penalty",
    type=click.FloatRange(0, 100),
    default=0,
    metavar="PERCENT",
    help="What late work loses, whether it is in --late or the export marks it.",
)
@click.option("--roster", type=_FILE, help="The class list, as CSV, xlsx or xls.")
@click.option("--fill", type=_FILE, help="Your own sheet, as CSV or xlsx, to fill the totals into.")
@click.option("--column", help="The column to fill, where the sheet has several.")
@click.option("--jobs", type=click.IntRange(1), default=common.cores, help="Default: all cores.")
@click.option("--reveal", is_flag=True, help="The instructor's view, with hidden cases in full.")
@click.option(
    "--counterexamples/--no-counterexamples",
    default=None,
    help="Run wrong answers again, to find a failing input and the cause. Default: for one file.",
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
    replace: bool,
    layout: str,
    late: tuple[Path, ...],
    late_penalty: float,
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
    rerun = None
    if out and format == "text" and not fill:
        rerun = _end_if_unchanged(out, [*paths, *late, *filter(None, [roster])], course_path)

    from grader.batch.class_run import Plan, run_class
    from grader.batch.intake.tree import ARCHIVE_SUFFIXES
    from grader.cli import class_summary
    from grader.judge.run import Options
    from grader.report import formats
    from grader.report.view import view_of

    if math.isnan(late_penalty):
        raise click.UsageError("--late-penalty must be a number from 0 to 100.")
    if fill and not out:
        raise click.UsageError("--fill needs --out, where the filled-in copy is written.")
    course = common.open_course(course_path, language)
    wanted = tuple(exercise.id for exercise in course.select(wanted))
    listed, sheet = _read_sheets(roster, fill, column) if roster or fill else (None, None)
    if no_sandbox:
        common.notice(say("No jail: the code can do whatever you can."), language)

    loose = [x for x in paths if x.is_file() and not x.name.lower().endswith(ARCHIVE_SUFFIXES)]
    is_single = len(paths) == len(loose) == 1
    makes_pages = bool(out or format == "html")
    plan = Plan(
        paths,
        course.root,
        wanted,
        out,
        language,
        Options(hidden_detail=reveal, figures=makes_pages, uses_cache=True),
        jailed=not no_sandbox,
        jobs=jobs,
        layout=layout,
        late=late,
        late_penalty=late_penalty,
        replaces=replace,
        counterexamples=is_single if counterexamples is None else counterexamples,
        pictures=makes_pages and (is_single if pictures is None else pictures),
    )
    printed: list[str] = []

    def print_verdict(result: "Result") -> None:
        printed.append(formats.render(format, [view_of(result, language, reveal)], language))
        click.echo(printed[0], nl=False)

    is_waited_for = is_single and format == "text" and not (out or listed or late)
    with _progress_bar() as progress:
        tell = partial(common.notice, language=language)
        finished = run_class(
            plan, course, listed, progress, tell, print_verdict if is_waited_for else None
        )

    views = [view_of(result, language, reveal) for result in finished.results]
    headings, *rows = finished.file_rows(language)
    files = [dict(zip(headings, row, strict=True)) for row in rows]
    doubts = [
        {
            "file": printable(x.file),
            "proposed": x.proposed,
            "reason": printable(x.reason.to(language)),
        }
        for x in finished.doubts
    ]
    if out:
        from grader.batch.outputs import write

        write(
            out / "results.json",
            formats.render("json", views, language, files=files, doubts=doubts),
        )
    opening = list(common.told)
    if out and format == "text" and len(finished.records) > 1:
        click.echo("\n".join(class_summary.summary(finished, finished.graded, out, language)))
    else:
        report = formats.render(format, views, language, files=files, doubts=doubts)
        click.echo(report.removeprefix("".join(printed)), nl=False)
    on_files = list(class_summary.on_files(finished, out))
    for words in (*on_files, *class_summary.on_changes(finished, fill)):
        common.notice(words, language)
    if sheet and out:
        _fill(sheet, finished, out, language, bool(wanted))
    complete = not doubts and all(x.results for x in finished.records)
    # A file that is named by itself may import the modules beside it, which are not watched.
    is_watched = not loose and not any(each.suffix in (".py", ".ipynb") for each in late)
    if rerun and out and is_watched and finished.records[1:] and finished.is_final:
        from grader.batch.unchanged import Ending

        lines = list(class_summary.summary(finished, 0, out, language))
        notices = [x.to(language) for x in (*on_files, *common.on_libraries(finished.results))]
        ending = Ending(opening, lines, notices, common.status_of(finished.results, complete))
        rerun.record(ending, [str(x) for y in course.exercises.values() for x in y.files.borrowed])
    common.finish(finished.results, complete)


def _end_if_unchanged(out: Path, inputs: list[Path], course_path: Path | None) -> "Rerun":
    from grader.batch.unchanged import Rerun
    from grader.resources import course_root

    options = click.get_current_context().params | {"jobs": 0, "folder": Path.cwd()}
    rerun = Rerun(out, inputs, course_root(course_path), sorted(options.items()))
    if ending := rerun.ending():
        for words in ending.opening:
            common.notice(Text(words), "en")
        click.echo("\n".join(ending.summary))
        for words in ending.notices:
            common.notice(Text(words), "en")
        sys.exit(ending.status)
    return rerun


def _read_sheets(
    roster: Path | None, fill: Path | None, column: str | None
) -> tuple["Roster | None", "Sheet | None"]:
    from grader.gradebook.fill import Sheet
    from grader.gradebook.roster_files import read_roster
    from grader.gradebook.table import read_table

    listed = read_roster(read_table(str(roster), roster.read_bytes())) if roster else None
    sheet = Sheet(fill.name, fill.read_bytes(), column) if fill else None
    # Only Moodle's own worksheet says who is in each team, and who each participant is.
    if sheet and not listed and sheet.roster.entries[0].is_moodles:
        listed = sheet.roster
    return listed, sheet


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

    if finished.book.columns[1:] and not levels_given:  # one keen student would lower all shares
        levels = ", ".join(column.id for column in finished.book.columns)
        raise GraderError(
            f"To fill in the sheet, say with --exercise which of these count: {levels}"
        )
    filled = sheet.filled(finished.book)
    write(out / f"filled-{sheet.name}", filled.data)
    (out / f"outdated-filled-{sheet.name}").unlink(missing_ok=True)
    for notice in (sheet.scale, *filled.notices):
        common.notice(notice, language)
