"""Options and output that several commands share."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from grader.text import LANGUAGES, Language, Text, locale_language, printable, say

if TYPE_CHECKING:
    from grader.course.course import Course
    from grader.judge.result import Result

course_option = click.option(
    "--course",
    "course_path",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with exercises/ and solutions/. Default: this folder if it is one, "
    "else the bundled course.",
)
language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES),
    default=locale_language,
    help="Default: the locale's.",
)
report_format_option = click.option(
    "--format", "format", type=click.Choice(["text", "json", "html", "junit"]), default="text"
)
exercise_option = click.option(
    "--exercise",
    "wanted",
    multiple=True,
    metavar="ID",
    callback=lambda _, __, ids: tuple(id.strip() for each in ids for id in each.split(",")),
    help="A level or a chapter. Repeat it, or use commas, for several.",
)
no_sandbox_option = click.option(
    "--no-sandbox", is_flag=True, help="Run the code with no jail. Only for code that you trust."
)


def notice(words: Text, language: Language) -> None:
    click.secho(printable(words.to(language)), err=True, dim=True)


def open_course(named: Path | None, language: Language) -> "Course":
    from grader.course.course import Course

    course = Course.find(named)
    where = say("bundled") if course.is_bundled else course.root
    notice(say("Course: {title} ({where})", title=course.title, where=where), language)
    return course


def course_for_student(
    named: Path | None, language: Language, near: Path | None = None
) -> "Course":
    """The course of the workspace that we are in, unless another is named."""
    from grader.workspace.workspace import Workspace

    if named or not (workspace := Workspace.around(near or Path.cwd())):
        return open_course(named, language)
    course = workspace.course()
    notice(say("Workspace: {title} ({where})", title=course.title, where=workspace.root), language)
    return course


def print_report(results: Sequence["Result"], format: str, language: Language) -> None:
    from grader.report.formats import render
    from grader.report.view import view_of

    click.echo(render(format, [view_of(each, language) for each in results], language), nl=False)


def finish(results: Sequence["Result"], complete: bool = True) -> NoReturn:
    errors = dict.fromkeys(result.error for result in results if result.error)
    for error in errors:
        click.echo(f"Error: {printable(error)}", err=True)
    verdicts = {result.verdict for result in results}
    sys.exit(2 if errors else 0 if complete and verdicts == {"passed"} else 1)
