"""`grade list`, `grade show` and `grade completion`."""

from itertools import groupby
from pathlib import Path

import click

from grader.cli import common
from grader.text import Language, say


@click.command("list", help=common.help(say("List the levels, and in a workspace your progress.")))
@click.option("--format", "format", type=click.Choice(["text", "json"]), default="text")
@common.course_option
@common.language_option
def list_command(format: str, course_path: Path | None, language: Language) -> None:
    from grader.report.formats import as_json
    from grader.workspace.workspace import Workspace

    course = common.course_for_student(course_path, language)
    workspace = None if course_path else Workspace.around(Path.cwd())
    levels = list(course.exercises.values())
    states = {level: workspace.state(level) for level in levels} if workspace else {}
    if format == "json":
        rows = [
            {"id": e.id, "title": e.title.to(language), "chapter": e.chapter, "kind": e.spec.kind}
            | ({"progress": states[e]} if states else {})
            for e in levels
        ]
        click.echo(as_json(rows), nl=False)
        return
    width = max((len(level.id) for level in levels), default=0)
    for chapter, members in groupby(levels, lambda level: level.chapter):
        click.secho(course.chapter_title(chapter).to(language), bold=True)
        for level in members:
            line = f"  {level.id:{width}}  {level.title.to(language)}"
            if (state := states.get(level, "not begun")) != "not begun":
                words = common.state_words(state).to(language)
                line += click.style(f"  [{words}]", fg="yellow" if state == "begun" else "cyan")
            click.echo(line)
    if states:
        done = sum(state == "samples OK" for state in states.values())
        summary = say(
            "Samples OK in {done} of {total} levels. Hidden cases decide the score.",
            done=done,
            total=sum(level.is_automatic for level in levels),
        )
        click.echo(summary.to(language))


@click.command("show", help=common.help(say("Show a level's task page.")))
@common.level_argument(required=True)
@click.option("--format", "format", type=click.Choice(["text", "markdown", "html"]), default="text")
@common.course_option
@common.language_option
def show_command(wanted: str, format: str, course_path: Path | None, language: Language) -> None:
    from grader.report import task_page

    exercise = common.course_for_student(course_path, language).one(wanted)
    if format == "html":
        click.echo(task_page.as_page(exercise, language))
    elif format == "markdown":
        click.echo(task_page.markdown(exercise, language), nl=False)
    else:
        task_page.print_to_terminal(task_page.markdown(exercise, language))


@click.command("completion", help=common.help(say("Print the script for a shell's completion.")))
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion_command(context: click.Context, shell: str) -> None:
    from click.shell_completion import shell_complete

    shell_complete(context.find_root().command, {}, "grade", "_GRADE_COMPLETE", f"{shell}_source")
