"""`grade list` and `grade show`."""

from itertools import groupby
from pathlib import Path

import click

from grader.cli import common
from grader.text import Language


@click.command("list")
@click.option("--format", "format", type=click.Choice(["text", "json"]), default="text")
@common.course_option
@common.language_option
def list_command(format: str, course_path: Path | None, language: Language) -> None:
    """List the levels."""
    from grader.report.formats import as_json

    course = common.course_for_student(course_path, language)
    levels = [
        {"id": e.id, "title": e.title.to(language), "chapter": e.chapter, "kind": e.spec.kind}
        for e in course.exercises.values()
    ]
    if format == "json":
        click.echo(as_json(levels), nl=False)
        return
    width = max((len(level["id"]) for level in levels), default=0)
    for chapter, members in groupby(levels, lambda level: level["chapter"]):
        click.secho(course.chapter_title(chapter).to(language), bold=True)
        for level in members:
            click.echo(f"  {level['id']:{width}}  {level['title']}")


@click.command("show")
@click.argument("wanted", metavar="ID")
@click.option("--format", "format", type=click.Choice(["text", "markdown", "html"]), default="text")
@common.course_option
@common.language_option
def show_command(wanted: str, format: str, course_path: Path | None, language: Language) -> None:
    """Show a level's task page."""
    from grader.report import task_page

    exercise = common.course_for_student(course_path, language).one(wanted)
    page = task_page.markdown(exercise, language)
    if format == "markdown":
        click.echo(page, nl=False)
    elif format == "html":
        click.echo(task_page.as_page(exercise, language))
    else:
        task_page.print_to_terminal(page)
