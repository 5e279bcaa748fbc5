"""`grade watch`."""

import click

from grader.cli import common
from grader.text import Language, say


@click.command("watch", help=common.help(say("Check the samples on every save, level by level.")))
@common.level_argument(required=False)
@common.language_option
@common.no_sandbox_option
def watch_command(wanted: str | None, language: Language, no_sandbox: bool) -> None:
    from grader.cli.watch_loop import watch

    watch(wanted, language, no_sandbox)
