"""The command group. Each command's module is imported only when that command is used."""

import io
import sys
import traceback
from importlib import import_module

import click

from grader.errors import GraderError
from grader.text import printable

OUR_FAILURE = 2
INTERRUPTED = 130

_MODULES = {
    "run": "run",
    "check": "student",
    "list": "browse",
    "show": "browse",
    "start": "student",
    "verify": "author",
    "new": "author",
    "export": "export",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = import_module(f"grader.cli.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        is_ours = not args or args[0] in (*_MODULES, "--help", "-h", "--version")
        return super().parse_args(ctx, args if is_ours else ["run", *args])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="blockgrade", prog_name="blockgrade")
def grade() -> None:
    """Grade fill-in-the-block exercises. `grade FILE` is short for `grade run FILE`."""


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows would be GBK or cp1252
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        grade(prog_name="grade", standalone_mode=False)
    except click.ClickException as error:
        error.show()
        sys.exit(OUR_FAILURE)
    except click.Abort:
        click.echo("Stopped. With --out, the same command goes on from here.", err=True)
        sys.exit(INTERRUPTED)
    except (GraderError, OSError) as error:
        click.echo(f"Error: {printable(str(error))}", err=True)
        sys.exit(OUR_FAILURE)
    except Exception:
        traceback.print_exc()  # Python's own status, 1, would mean that a student failed
        sys.exit(OUR_FAILURE)
