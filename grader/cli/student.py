"""The commands that a student runs on their own work."""

import re
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli import common
from grader.errors import GraderError
from grader.resources import COMMAND
from grader.text import Language, say

if TYPE_CHECKING:
    from grader.course.exercise import Exercise
    from grader.workspace.workspace import Workspace


@click.command("start", help=common.help(say("Write a workspace. Never overwrites work.")))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@common.levels_argument
@common.course_option
@common.language_option
def start_command(
    folder: Path, wanted: tuple[str, ...], course_path: Path | None, language: Language
) -> None:
    from grader.sandbox.choose import for_own_code
    from grader.workspace.start import start
    from grader.workspace.workspace import Workspace

    course = common.open_course(course_path, language)
    exercises = course.select(wanted) or list(course.exercises.values())
    with closing(for_own_code(course.private_paths)) as sandbox:
        written, unknown_libraries = start(Workspace(folder), course, exercises, sandbox, language)
    for library in unknown_libraries:
        words = say(
            "It is not known what pip should install for {module}. Put it in the level's given/ "
            "folder, or tell students to run: python grade.py install REQUIREMENT",
            module=library,
        )
        common.notice(words, language)
    quoted = f'"{folder}"' if " " in str(folder) else folder
    summary = say(
        "New stubs: {new}. Left as they were: {kept}. To begin:\n"
        "  cd {folder}\n  python grade.py watch",
        folder=quoted,
        new=len(written),
        kept=sum(each.is_automatic for each in exercises) - len(written),
    )
    click.echo(summary.to(language))


@click.command("check", help=common.help(say("Run your own code on the samples.")))
@click.argument("path", required=False, type=click.Path(path_type=Path))
@common.exercise_option
@common.report_format_option
@common.course_option
@common.language_option
@common.no_sandbox_option
def check_command(
    path: Path | None,
    wanted: tuple[str, ...],
    format: str,
    course_path: Path | None,
    language: Language,
    no_sandbox: bool,
) -> None:
    from grader.feedback.explain import Explainer
    from grader.judge.grader import Grader
    from grader.judge.run import Options
    from grader.sandbox import choose
    from grader.workspace.check import check
    from grader.workspace.workspace import Workspace

    workspace = Workspace.around(path or Path.cwd())
    if not path:  # `grade.py` may be run from outside its folder.
        path = workspace.root if workspace and not workspace.holds(Path.cwd()) else Path()
    if not path.exists():
        if not workspace:
            raise GraderError(say("There is no file {path}.", path=path))
        wanted, path = (path.as_posix().removesuffix(".py"),), workspace.root  # `grade check topK`
    course = common.course_for_student(course_path, language, path)
    sandbox = choose.no_jail() if no_sandbox else choose.for_own_code(course.private_paths)
    with closing(sandbox):
        grader = Grader(course, sandbox, Options(samples_only=True, figures=format == "html"))
        explainer = Explainer(grader, pictures=format == "html")
        results = check(explainer, path, course.select(wanted))
    if workspace:
        workspace.record(results)
    common.print_report(results, format, language)
    common.finish(results)


@click.command("hint", help=common.help(say("Give the next hint.")))
@common.level_argument(required=False)
@common.language_option
def hint_command(wanted: str | None, language: Language) -> None:
    workspace = common.open_workspace(language)
    if level := workspace.course.one(wanted) if wanted else workspace.current():
        print_hints(workspace, level, language)
    else:
        click.echo(say("Name a level, as in: {grade} hint topK", grade=COMMAND).to(language))


def print_hints(workspace: "Workspace", level: "Exercise", language: Language) -> None:
    hints, total = workspace.next_hints(level), len(level.spec.hints)
    click.secho(level.id, bold=True)
    for number, hint in enumerate(hints, 1):
        line = say("Hint {number} of {total}: {hint}", number=number, total=total, hint=hint)
        click.secho(line.to(language), dim=number < len(hints))
    if not hints:
        click.echo(say("This level has no hints.").to(language))


@click.command("reset", help=common.help(say("Restore a level's stub, and keep a backup.")))
@common.level_argument(required=True)
@common.language_option
def reset_command(wanted: str, language: Language) -> None:
    workspace = common.open_workspace(language)
    level = workspace.level_with_code(wanted)
    backup = workspace.reset(level, language)
    click.echo(say("{level} is the stub again.", level=level.id).to(language))
    if backup:
        click.echo(say("Your work is kept in {path}", path=backup).to(language))


@click.command("install", help=common.help(say("Add a library that your answer imports.")))
def install_command() -> None:
    """This is only its line in `--help`: a workspace's `grade.py` carries it out by itself."""


@click.command("pack", help=common.help(say("Make the file to hand in.")))
@common.levels_argument
@click.option("--student", help=common.help(say("Your id and name, as in 2024001_张三.")))
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path))
@common.language_option
def pack_command(
    wanted: tuple[str, ...], student: str | None, out: Path | None, language: Language
) -> None:
    workspace = common.open_workspace(language)
    levels = workspace.course.select(wanted) or workspace.course.exercises.values()
    states = {each: state for each in levels if (state := workspace.state(each)) != "not begun"}
    for level in levels:
        for path in workspace.strays(level):
            words = say(
                "{path} is not packed. If it is your answer, save it as {level}.py",
                path=path.relative_to(workspace.root),
                level=level.id,
            )
            common.notice(words, language)
    if not states:
        raise GraderError(say("Nothing has been written between Begin and End yet."))
    with workspace.changing_progress() as progress:
        progress.student = re.sub(r"[^\w-]+", "_", student or progress.student)
    target = out or workspace.root / f"{progress.student or 'submission'}.zip"
    workspace.pack(list(states), target)
    for level, state in states.items():
        click.echo(f"  {level.id}  {common.state_words(state).to(language)}")
    click.echo(say("Hand in {path}. Hidden cases decide the score.", path=target).to(language))
    if not progress.student and not out:
        click.echo(say("To name it after yourself, add: --student ID_NAME").to(language))
