"""The commands for a course's author."""

import sys
from contextlib import closing
from pathlib import Path

import click

from grader.cli import common
from grader.text import printable


@click.command("verify")
@common.levels_argument
@click.option("--seeds", type=click.IntRange(0), default=0, help="Also try so many other seeds.")
@click.option("--mutate", is_flag=True, help="List changes to references that no case catches.")
@common.course_option
@common.no_sandbox_option
def verify_command(
    wanted: tuple[str, ...], seeds: int, mutate: bool, course_path: Path | None, no_sandbox: bool
) -> None:
    """Prove a course sound: right answers pass, stubs and wrong ones fail."""
    from grader.authoring.soundness import verify
    from grader.sandbox import choose

    course = common.open_course(course_path, "en")
    exercises = course.select(wanted) or list(course.exercises.values())
    sandbox = choose.no_jail() if no_sandbox else choose.for_own_code(course.private_paths)
    every = []
    with closing(sandbox):
        for findings in verify(course, exercises, sandbox, seeds, mutate):
            every.append(findings)
            mark = click.style("✗", fg="red") if findings.problems else click.style("✓", fg="green")
            click.echo(f"{mark} {findings.exercise.id}  ({findings.files} files)")
            for problem in (*findings.problems, *findings.remarks):
                click.echo(f"    {printable(problem)}")
    sound = sum(not findings.problems for findings in every)
    click.echo(f"{sound} of {len(every)} levels are sound.")
    caught, equivalent, survived = (
        sum(getattr(findings.mutants, outcome) for findings in every)
        for outcome in ("caught", "equivalent", "survived")
    )
    if total := caught + equivalent + survived:
        click.echo(
            f"{caught} of {total} mutants are caught ({caught / total:.1%}). Of the rest, "
            f"{equivalent} are recorded in an equivalent.yaml, and {survived} are not."
        )
    sys.exit(0 if sound == len(every) else 1)


@click.command("new")
@click.argument("id", required=False)
@click.option(
    "--from",
    "solved",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A solved file, or an nbgrader or Otter notebook, to make the level from.",
)
@click.option(
    "--tests",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A pytest or unittest file that imports the solved file, to grade with.",
)
@click.option(
    "--course",
    "root",
    type=click.Path(file_okay=False, path_type=Path),
    default=".",
    help="The course's folder, which is made if need be. Default: this one.",
)
@click.option("--copy", is_flag=True, help="Start from the bundled course, with a fresh seed.")
def new_command(
    id: str | None, solved: Path | None, tests: Path | None, root: Path, copy: bool
) -> None:
    """Scaffold an exercise, or start a private course."""
    from grader.authoring.new_level import make_level
    from grader.authoring.scaffold import copy_course
    from grader.sandbox.choose import for_own_code

    if not id and (solved or not copy):
        raise click.UsageError("Give the new level's ID, or --copy for a whole course.")
    if tests and not solved:
        raise click.UsageError("--tests needs --from, the solved file that they import.")
    if copy:
        copy_course(root)
        click.echo(f"Copied the bundled course to {root}, with a fresh seed.")
        click.echo("Its solutions are still the public ones: change the levels that you mark.")
    if id:
        with closing(for_own_code()) as sandbox:
            has_cases = make_level(
                root, id, solved, tests, sandbox, lambda line: click.echo(printable(line))
            )
        sys.exit(0 if has_cases else 1)
