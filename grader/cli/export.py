"""`grade export`."""

from contextlib import closing
from pathlib import Path

import click

from grader.cli import common
from grader.text import Language


@click.command("export")
@click.argument("platform", type=click.Choice(["gradescope"]))
@click.argument("ids", nargs=-1, metavar="[ID]...")
@common.exercise_option
@click.option("--out", type=click.Path(path_type=Path), default="autograder.zip", show_default=True)
@common.course_option
@common.language_option
def export_command(
    platform: str,
    ids: tuple[str, ...],
    wanted: tuple[str, ...],
    out: Path,
    course_path: Path | None,
    language: Language,
) -> None:
    """Make an autograder zip for these levels, or for all."""
    from grader.batch.gradescope import export
    from grader.judge.grader import Grader
    from grader.sandbox.choose import for_own_code

    course = common.open_course(course_path, language)
    exercises = course.select(ids + wanted) or list(course.exercises.values())
    with closing(for_own_code(course.private_paths)) as sandbox:
        for exercise in exercises:
            Grader(course, sandbox).key(exercise)  # better broken here than there
    target = out if out.suffix == ".zip" else out / "autograder.zip"
    target.parent.mkdir(parents=True, exist_ok=True)
    export(course, exercises, language, target)
    points = sum(exercise.spec.points for exercise in exercises)
    click.echo(f"Wrote {target}, worth {points:g} points. It holds the answers: keep it private.")
