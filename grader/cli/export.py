"""`grade export`."""

import re
from contextlib import closing
from pathlib import Path

import click

from grader.cli import common
from grader.errors import GraderError
from grader.text import Language, say


def _by_import_name(_: click.Context, __: object, given: tuple[str, ...]) -> dict[str, str]:
    found = {}
    for each in given:
        if not (parts := re.fullmatch(r"([\w.]+)=(\w.*)", each)):
            raise click.BadParameter(common.help(say("Write it like cv2=opencv-python-headless.")))
        found[parts[1]] = parts[2]
    return found


@click.command("export")
@click.argument("platform", type=click.Choice(["gradescope"]))
@click.argument("ids", nargs=-1, metavar="[ID]...")
@common.exercise_option
@click.option("--out", type=click.Path(path_type=Path), default="autograder.zip", show_default=True)
@click.option(
    "--attempts",
    type=click.IntRange(min=1),
    metavar="N",
    help=common.help(say("Grade only so many submissions of each student.")),
)
@click.option(
    "--hold-results",
    is_flag=True,
    help=common.help(say("Show students their results only after the due date.")),
)
@click.option(
    "--memory",
    type=click.IntRange(min=768),
    default=768,
    metavar="MB",
    help=common.help(say("The memory that the assignment has on Gradescope. Default: 768.")),
)
@click.option(
    "--install",
    multiple=True,
    metavar="MODULE=REQUIREMENT",
    callback=_by_import_name,
    help=common.help(say("What pip is to install for a library. Repeat it for several.")),
)
@common.course_option
@common.language_option
def export_command(
    platform: str,
    ids: tuple[str, ...],
    wanted: tuple[str, ...],
    out: Path,
    attempts: int | None,
    hold_results: bool,
    memory: int,
    install: dict[str, str],
    course_path: Path | None,
    language: Language,
) -> None:
    """Make an autograder zip for these levels, or for all."""
    from grader.batch.gradescope.export import export
    from grader.batch.gradescope.settings import Settings
    from grader.judge.grader import Grader
    from grader.sandbox.choose import for_own_code

    course = common.open_course(course_path, language)
    asked = course.select(ids + wanted) or list(course.exercises.values())
    exercises = [each for each in asked if each.is_automatic]
    if by_hand := ", ".join(each.id for each in asked if each not in exercises):
        words = say("Left out, because they are marked by hand: {levels}", levels=by_hand)
        common.notice(words, language)
    if not exercises:
        raise GraderError(say("There is no level that Gradescope could grade."))
    settings = Settings(language, attempts, hold_results, memory)
    if settings.fit_in_memory(exercises):
        words = say(
            "To fit in {total} MB, a case may use at most {limit} MB there. If you give the "
            "assignment more memory, say so with --memory.",
            total=memory,
            limit=settings.case_memory_mb,
        )
        common.notice(words, language)
    with closing(for_own_code(course.private_paths)) as sandbox:
        for exercise in exercises:
            Grader(course, sandbox).key(exercise)  # better broken here than there
    target = out if out.suffix == ".zip" else out / "autograder.zip"
    target.parent.mkdir(parents=True, exist_ok=True)
    export(course, exercises, settings, install, target)
    words = say(
        "Wrote {file}, worth {points:g} points. It holds the answers: keep it private.",
        file=target,
        points=sum(exercise.spec.points for exercise in exercises),
    )
    click.echo(words.to(language))
