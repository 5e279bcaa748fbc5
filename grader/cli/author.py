"""The commands for a course's author."""

import sys
from contextlib import closing
from pathlib import Path

import click

from grader.cli import common
from grader.text import printable


@click.command("verify")
@click.argument("wanted", nargs=-1, metavar="[ID]...")
@common.course_option
@common.no_sandbox_option
def verify_command(wanted: tuple[str, ...], course_path: Path | None, no_sandbox: bool) -> None:
    """Prove a course sound: right answers pass, stubs and wrong ones fail."""
    from grader.authoring.verify import claims, problems
    from grader.judge.grader import Grader
    from grader.sandbox import choose

    course = common.open_course(course_path, "en")
    exercises = course.select(wanted) or list(course.exercises.values())
    sandbox = choose.no_jail() if no_sandbox else choose.for_own_code(course.private_paths)
    unsound = 0
    with closing(sandbox):
        grader = Grader(course, sandbox)
        for exercise in exercises:
            every = claims(exercise)
            found = dict.fromkeys(each for claim in every for each in problems(grader, claim))
            mark = click.style("✗", fg="red") if found else click.style("✓", fg="green")
            click.echo(f"{mark} {exercise.id}  ({len(every)} files)")
            for problem in found:
                click.echo(f"    {printable(problem)}")
            unsound += bool(found)
    click.echo(f"{len(exercises) - unsound} of {len(exercises)} levels are sound.")
    sys.exit(1 if unsound else 0)
