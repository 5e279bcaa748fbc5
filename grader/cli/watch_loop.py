"""What `grade watch` does, from its first prompt until the student quits."""

import os
from contextlib import closing
from pathlib import Path

import click

from grader.cli import common
from grader.cli.student import print_hints
from grader.course.exercise import Exercise
from grader.feedback.explain import Explainer
from grader.judge.grader import Grader
from grader.judge.result import missing_libraries
from grader.judge.run import Options
from grader.report import task_page
from grader.resources import COMMAND, OWN_WORKSPACE
from grader.sandbox import choose
from grader.submission.files import Submission
from grader.text import Language, Text, say
from grader.workspace.watch import Watcher
from grader.workspace.workspace import Workspace


def watch(wanted: str | None, language: Language, no_sandbox: bool) -> None:
    workspace = common.open_workspace(language)
    first = next(iter(workspace.levels or workspace.course.exercises.values()))
    level = workspace.level_with_code(wanted) if wanted else workspace.current() or first
    with closing(choose.no_jail() if no_sandbox else choose.for_own_code()) as sandbox:
        explainer = Explainer(Grader(workspace.course, sandbox, Options(samples_only=True)))
        loop, watcher = _Loop(workspace, explainer, language), Watcher(workspace)
        try:
            loop.open(level)
            for event in watcher:
                if event == "q":
                    return
                loop.obey(event) if isinstance(event, str) else loop.check(event)
        except KeyboardInterrupt:
            click.echo()


class _Loop:
    def __init__(self, workspace: Workspace, explainer: Explainer, language: Language) -> None:
        self._workspace, self._explainer, self._language = workspace, explainer, language
        self._level: Exercise

    def open(self, level: Exercise) -> None:
        self._level = level
        if level.is_automatic and self._workspace.state(level) == "begun":
            self.check(level)
        else:
            self._prompt()

    def check(self, level: Exercise) -> None:
        self._level = level
        self._say(say("Checking {level} …", level=level.id))  # scikit-learn takes a while to load
        result = self._explainer.grade_and_explain(
            level, Submission.read(self._workspace.work_file(level))
        )
        self._workspace.record([result])
        click.clear()
        common.print_report([result], "text", self._language)
        for library in missing_libraries([result]) if OWN_WORKSPACE else ():
            common.notice(common.how_to_install(library), self._language)
        if result.error:
            self._say(Text(result.error))
        if result.verdict != "passed" or self._move_on():
            self._prompt()

    def obey(self, command: str) -> None:
        if command == "h":
            print_hints(self._workspace, self._level, self._language)
        elif command == "t":
            task_page.print_to_terminal(task_page.markdown(self._level, self._language))
        elif command == "n":
            self._move_on()
            self.open(self._level)
            return
        self._prompt()

    def _move_on(self) -> bool:
        if following := self._workspace.next_after(self._level):
            self._level = following
        else:
            self._say(
                say(
                    "No other level is left. To hand in your work, run: {grade} pack", grade=COMMAND
                )
            )
        return following is not None

    def _prompt(self) -> None:
        level = self._level
        file = Path(os.path.relpath(self._workspace.work_file(level)))
        now = say("Now: {title}. Edit {file}, and save it.", title=level.title, file=file)
        click.secho(f"\n{now.to(self._language)}", bold=True)
        self._say(say("Or type a letter, then Enter: t task page, h hint, n next level, q quit"))

    def _say(self, words: Text) -> None:
        click.echo(words.to(self._language))
