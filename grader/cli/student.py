"""The commands that a student runs on their own work."""

from contextlib import closing
from pathlib import Path

import click

from grader.cli import common
from grader.text import Language, say


@click.command("start")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.argument("wanted", nargs=-1, metavar="[ID]...")
@common.course_option
@common.language_option
def start_command(
    folder: Path, wanted: tuple[str, ...], course_path: Path | None, language: Language
) -> None:
    """Write a workspace: stubs, task pages and samples. Never overwrites work."""
    from grader.sandbox.choose import for_own_code
    from grader.workspace.start import start
    from grader.workspace.workspace import Workspace

    course = common.open_course(course_path, language)
    exercises = course.select(wanted) or list(course.exercises.values())
    with closing(for_own_code(course.private_paths)) as sandbox:
        written = start(Workspace(folder), course, exercises, sandbox, language)
    summary = say(
        "New stubs in {folder}: {new}. Left as they were: {kept}.\n"
        "Go there, read a task page, fill in its Begin/End block, and run: grade check",
        folder=folder,
        new=len(written),
        kept=len(exercises) - len(written),
    )
    click.echo(summary.to(language))


@click.command("check")
@click.argument("path", default=".", type=click.Path(exists=True, path_type=Path))
@common.exercise_option
@common.report_format_option
@common.course_option
@common.language_option
@common.no_sandbox_option
def check_command(
    path: Path,
    wanted: tuple[str, ...],
    format: str,
    course_path: Path | None,
    language: Language,
    no_sandbox: bool,
) -> None:
    """Run your own code on the samples."""
    from grader.judge.grader import Grader, Options
    from grader.sandbox import choose
    from grader.workspace.check import check

    course = common.course_for_student(course_path, language, path)
    sandbox = choose.no_jail() if no_sandbox else choose.for_own_code(course.private_paths)
    with closing(sandbox):
        results = check(
            Grader(course, sandbox, Options(samples_only=True)), path, course.select(wanted)
        )
    common.print_report(results, format, language)
    common.finish(results)
