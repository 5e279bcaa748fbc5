"""Options and output that several commands share."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from grader.errors import GraderError
from grader.resources import OWN_WORKSPACE
from grader.text import LANGUAGES, Language, Text, locale_language, printable, say

if TYPE_CHECKING:
    from grader.course.contents import Contents
    from grader.course.course import Course
    from grader.judge.result import Result
    from grader.workspace.progress import State
    from grader.workspace.workspace import Workspace

_chosen: list[Language] = []
told: list[str] = []  # the notices so far


def language_in_use() -> Language:
    return _chosen[-1] if _chosen else locale_language()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def help(words: Text) -> str:
    return words.to(locale_language())


def _choose_language(context: click.Context, _: object, given: Language | None) -> Language:
    from grader.workspace.progress import Progress, workspace_around

    root = None if given else workspace_around(Path.cwd())
    _chosen.append(given or (root and Progress.load(root).language) or locale_language())
    return _chosen[-1]


def _complete_level(context: click.Context, _: object, begun: str) -> list[str]:
    from grader.course.course import Course
    from grader.workspace.workspace import Workspace

    named = context.params.get("course_path")
    with suppress(GraderError):
        workspace = None if named else Workspace.around(Path.cwd())
        course = workspace.course if workspace else Course.find(named)
        return [id for id in course.exercises if id.startswith(begun)]
    return []


def level_argument(required: bool) -> Callable[[Any], Any]:
    metavar = "ID" if required else "[ID]"
    return click.argument(
        "wanted", metavar=metavar, required=required, shell_complete=_complete_level
    )


levels_argument = click.argument(
    "wanted", nargs=-1, metavar="[ID]...", shell_complete=_complete_level
)
exercise_option = click.option(
    "--exercise",
    "wanted",
    multiple=True,
    metavar="ID",
    callback=lambda _, __, ids: tuple(id.strip() for each in ids for id in each.split(",")),
    shell_complete=_complete_level,
    help=help(say("A level or a chapter. Repeat it, or use commas, for several.")),
)
course_option = click.option(
    "--course",
    "course_path",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    hidden=bool(OWN_WORKSPACE),
    help=help(say("A course's folder. Default: this one if it is a course, else the bundled one.")),
)
language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(LANGUAGES),
    callback=_choose_language,
    help=help(say("Default: the workspace's, else the locale's.")),
)
report_format_option = click.option(
    "--format", "format", type=click.Choice(["text", "json", "html", "junit"]), default="text"
)
no_sandbox_option = click.option(
    "--no-sandbox",
    is_flag=True,
    help=help(say("Run the code with no jail. Only for code that you trust.")),
)


def notice(words: Text, language: Language) -> None:
    told.append(words.to(language))
    click.secho(printable(words.to(language)), err=True, dim=True)


def open_course(named: Path | None, language: Language) -> "Course":
    from grader.course.course import Course

    announce(course := Course.find(named), language)
    return course


def announce(course: "Contents", language: Language) -> None:
    where = say("bundled") if course.is_bundled else course.root
    notice(say("Course: {title} ({where})", title=course.title, where=where), language)


def course_for_student(
    named: Path | None, language: Language, near: Path | None = None
) -> "Course":
    """The course of the workspace that we are in, unless another is named."""
    from grader.workspace.workspace import Workspace

    near = near or Path.cwd()
    if named or not Workspace.around(near):
        return open_course(named, language)
    return open_workspace(language, near).course


def open_workspace(language: Language, near: Path | None = None) -> "Workspace":
    from grader.workspace.workspace import Workspace

    if not (workspace := Workspace.around(near or Path.cwd())):
        raise GraderError(say("This is not a workspace. Go into yours, or run: grade start FOLDER"))
    title = workspace.course.title
    notice(say("Workspace: {title} ({where})", title=title, where=workspace.root), language)
    return workspace


def state_words(state: "State") -> Text:
    return say("samples OK") if state == "samples OK" else say("begun")


def print_report(results: Sequence["Result"], format: str, language: Language) -> None:
    from grader.report.formats import render
    from grader.report.view import view_of

    click.echo(render(format, [view_of(each, language) for each in results], language), nl=False)


def how_to_install(library: str) -> Text:
    """For a student, whose own `pip install` would not reach the workspace's environment."""
    from grader.course.distributions import WELL_KNOWN
    from grader.sandbox.child import HEAVY_LIBRARIES

    # Any other name may be a typo, and a stranger may have published a package under it.
    names = {name: name for name in HEAVY_LIBRARIES} | WELL_KNOWN
    return say(
        "{library} is not installed for this workspace. If your teacher allows it and the name is "
        "spelt right, run: python grade.py install {name}",
        library=library,
        name=names.get(library, say("LIBRARY")),
    )


def on_libraries(results: Sequence["Result"]) -> Iterator[Text]:
    from grader.judge.result import missing_libraries
    from grader.report.wording import missing_library

    for library, count in missing_libraries(results).items():
        yield how_to_install(library) if OWN_WORKSPACE else missing_library(library, count)


def status_of(results: Sequence["Result"], complete: bool) -> int:
    if any(result.error for result in results):
        return 2
    return 0 if complete and {result.verdict for result in results} == {"passed"} else 1


def finish(results: Sequence["Result"], complete: bool = True) -> NoReturn:
    for words in on_libraries(results):
        notice(words, language_in_use())
    for problem in dict.fromkeys(each for result in results for each in result.feedback_errors):
        click.echo(
            f"Some feedback is missing. No grade depends on it: {printable(problem)}", err=True
        )
    for error in dict.fromkeys(result.error for result in results if result.error):
        click.echo(f"Error: {printable(error)}", err=True)
    sys.exit(status_of(results, complete))
