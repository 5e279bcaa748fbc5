"""`grade run`."""

from contextlib import closing
from pathlib import Path

import click

from grader.cli import common
from grader.text import Language, say


@click.command("run")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--exercise", "wanted", multiple=True, metavar="ID", help="A level or a chapter.")
@common.report_format_option
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), help="Save the report here."
)
@click.option("--reveal", is_flag=True, help="The instructor's view, with hidden cases in full.")
@common.course_option
@common.language_option
@common.no_sandbox_option
def run_command(
    paths: tuple[Path, ...],
    wanted: tuple[str, ...],
    format: str,
    out: Path | None,
    reveal: bool,
    course_path: Path | None,
    language: Language,
    no_sandbox: bool,
) -> None:
    """Grade files against all cases, hidden ones too."""
    from grader.judge.grader import Grader, Submission
    from grader.report import formats
    from grader.report.view import view_of
    from grader.sandbox import choose

    course = common.open_course(course_path, language)
    exercises = course.select(wanted)
    if no_sandbox:
        common.notice(say("No jail: the code can do whatever you can."), language)
    sandbox = choose.no_jail() if no_sandbox else choose.jail([*course.private_paths, *paths])
    files = [f for path in paths for f in (sorted(path.rglob("*.py")) if path.is_dir() else [path])]
    with closing(sandbox):
        grader = Grader(course, sandbox)
        results = [r for file in files for r in grader.grade_file(Submission.read(file), exercises)]
    common.print_report(results, format, language, reveal)
    if out:
        out.mkdir(parents=True, exist_ok=True)
        report = formats.render(format, [view_of(r, language, reveal) for r in results], language)
        (out / f"report{formats.SUFFIXES[format]}").write_text(click.unstyle(report), "utf-8")
    common.finish(results)
