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
            for problem in findings.problems:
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
    help="A solved file to derive the stub and the reference from.",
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
    from grader.authoring.scaffold import copy_course, new_exercise
    from grader.course.course import Course
    from grader.sandbox.choose import for_own_code

    if not id and (solved or not copy):
        raise click.UsageError("Give the new level's ID, or --copy for a whole course.")
    if copy:
        copy_course(root)
        click.echo(f"Copied the bundled course to {root}, with a fresh seed.")
        click.echo("Its solutions are still the public ones: change the levels that you mark.")
    if id and solved and tests:
        from grader.authoring.from_tests import fit_to_the_reference, level_files

        for name, data in level_files(id, solved, tests).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        with closing(for_own_code()) as sandbox:
            click.echo("\n".join(fit_to_the_reference(root, id, sandbox)))
    elif id and solved and _new_from_notebook(root, id, solved):
        pass
    elif id:
        with closing(for_own_code()) as sandbox:
            for path in new_exercise(root, id, solved, sandbox):
                click.echo(f"Wrote {path}")
        if not Course(root).one(id).spec.samples:
            click.echo("No small input that we tried gave a result, so it has no sample yet.")
        click.echo(f"Edit its samples and hidden cases, then: grade verify {id} --course {root}")


def _new_from_notebook(root: Path, id: str, notebook: Path) -> bool:
    """False if the file is neither an nbgrader notebook nor an Otter one."""
    from grader.authoring.from_tests import fit_to_the_reference
    from grader.authoring.notebooks import import_notebook
    from grader.sandbox.choose import for_own_code

    if notebook.suffix.lower() != ".ipynb":
        return False
    if (folder := root / "exercises" / id).exists():
        raise click.UsageError(f"{folder} already exists.")
    with closing(for_own_code()) as sandbox:
        if not (imported := import_notebook(id, notebook, sandbox)):
            return False
        for name, data in imported.files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
            click.echo(f"Wrote {root / name}")
        if imported.has_tests:
            click.echo("\n".join(fit_to_the_reference(root, id, sandbox)))
    if imported.left_out:
        click.echo("Not carried over:")
        click.echo("\n".join(f"  {printable(each)}" for each in imported.left_out))
    return True
