"""The command group. Each command's module is imported only when that command is used."""

import io
import sys
from importlib import import_module
from typing import TYPE_CHECKING

import click

from grader.cli import common
from grader.errors import GraderError
from grader.resources import COMMAND, OWN_WORKSPACE
from grader.text import error_text, printable, say

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

OUR_FAILURE = 2
INTERRUPTED = 130

_EVERY_COMMAND = {
    "run": "run",
    **dict.fromkeys(("list", "show"), "browse"),
    **dict.fromkeys(("start", "check", "hint", "reset", "pack"), "student"),
    "watch": "watch",
    **dict.fromkeys(("verify", "new"), "author"),
    "export": "export",
    **dict.fromkeys(("serve", "worker", "backup", "restore", "password"), "classroom"),
    "completion": "browse",
}
# The copy of the grader in a workspace has only these. The others' code is not even there.
_STUDENTS_COMMANDS = {
    **dict.fromkeys(("list", "show"), "browse"),
    **dict.fromkeys(("check", "hint", "reset", "install", "pack"), "student"),
    "watch": "watch",
}
_MODULES = _STUDENTS_COMMANDS if OWN_WORKSPACE else _EVERY_COMMAND
_SUMMARY = (
    say("Check your work on the samples. Begin with: python grade.py watch")
    if OWN_WORKSPACE
    else say("Grade fill-in-the-block exercises. `grade FILE` is `grade run FILE`.")
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = import_module(f"grader.cli.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        commands = super().shell_complete(ctx, incomplete)
        return commands or [CompletionItem(incomplete, type="file")]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        is_ours = not args or args[0] in (*_MODULES, "--help", "-h", "--version")
        return super().parse_args(ctx, args if is_ours or OWN_WORKSPACE else ["run", *args])


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    help=common.help(_SUMMARY),
)
@click.version_option(package_name="blockgrade", prog_name="blockgrade")
def grade() -> None:
    pass


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows would be GBK or cp1252
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        grade(prog_name=COMMAND, standalone_mode=False)
    except click.ClickException as error:
        error.show()
        sys.exit(OUR_FAILURE)
    except click.Abort:
        if not OWN_WORKSPACE:
            click.echo("Stopped. With --out, the same command goes on from here.", err=True)
        sys.exit(INTERRUPTED)
    except (GraderError, OSError) as error:
        words = say("Error: {message}", message=error_text(error))
        click.echo(printable(words.to(common.language_in_use())), err=True)
        sys.exit(OUR_FAILURE)
    except Exception:
        import traceback

        traceback.print_exc()  # Python's own status, 1, would mean that a student failed
        sys.exit(OUR_FAILURE)
