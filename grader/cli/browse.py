"""`grade list`, `grade show` and `grade completion`."""

from itertools import groupby
from pathlib import Path

import click

from grader.cli import common
from grader.text import Language, as_text, say


@click.command("list", help=common.help(say("List the levels, and in a workspace your progress.")))
@click.option("--format", "format", type=click.Choice(["text", "json"]), default="text")
@common.course_option
@common.language_option
def list_command(format: str, course_path: Path | None, language: Language) -> None:
    from grader.course.contents import Contents
    from grader.workspace.progress import workspace_around

    states = {}
    if not course_path and workspace_around(Path.cwd()):
        workspace = common.open_workspace(language)
        states = {id: workspace.state(each) for id, each in workspace.course.exercises.items()}
        course: Contents = workspace.course
    else:
        common.announce(course := Contents.find(course_path), language)
    headings = {id: course.heading(id) for id in course.ids}
    titles = {id: as_text(heading.title).to(language) for id, heading in headings.items()}
    if format == "json":
        from grader.report.formats import as_json

        rows = [
            {"id": id, "title": titles[id], "chapter": _chapter_of(id), "kind": heading.kind}
            | ({"progress": states[id]} if states else {})
            for id, heading in headings.items()
        ]
        click.echo(as_json(rows), nl=False)
        return
    width, lines = max(map(len, course.ids), default=0), []
    for chapter, ids in groupby(course.ids, _chapter_of):
        lines.append(click.style(course.chapter_title(chapter).to(language), bold=True))
        for id in ids:
            lines.append(f"  {id:{width}}  {titles[id]}")
            if (state := states.get(id, "not begun")) != "not begun":
                words = common.state_words(state).to(language)
                lines[-1] += click.style(
                    f"  [{words}]", fg="yellow" if state == "begun" else "cyan"
                )
    click.echo("\n".join(lines))
    if states:
        done = sum(state == "samples OK" for state in states.values())
        summary = say(
            "Samples OK in {done} of {total} levels. Hidden cases decide the score.",
            done=done,
            total=len(workspace.levels),
        )
        click.echo(summary.to(language))


def _chapter_of(id: str) -> str:
    return id.rpartition("/")[0]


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
