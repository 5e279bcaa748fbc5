"""The commands of the classroom in the browser."""

import os
import signal
import sys
import threading
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli import common
from grader.errors import GraderError
from grader.resources import BUNDLED
from grader.text import say
from grader.web.data_folder import DataFolder

if TYPE_CHECKING:
    from grader.course.course import Course
    from grader.sandbox.child import Sandbox

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default="classroom-data",
    show_default=True,
    help="The classroom's own folder.",
)


def _require_the_extra() -> None:
    if not all(map(find_spec, ("django", "huey", "waitress", "mammoth"))):
        raise GraderError(
            'The classroom is an extra. In the project\'s folder: pip install ".[web]"'
        )


def _set_up(data: Path, course: Path | None = None, host: str = "localhost") -> "Course":
    _require_the_extra()
    from grader.web.setup import set_up

    return set_up(data, course, host)


def _open_existing(data: Path) -> None:
    """It needs no course, and makes no folder."""
    _require_the_extra()
    from grader.web.setup import start_django

    if not os.environ.get("BLOCKGRADE_DATABASE") and not DataFolder(data).database.is_file():
        raise GraderError(f"There is no classroom in {data}. Check --data.")
    os.umask(0o077)  # a backup is as private as the database
    start_django(data)


def _jail(data: Path, course: "Course") -> "Sandbox":
    from grader.sandbox import choose

    ways_out = say("The classroom does not run without one. On Windows, use WSL 2.")
    return choose.jail([data, *course.private_paths], ways_out)


@click.command("serve")
@data_option
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option(
    "--workers", type=click.IntRange(0), default=common.cores, help="Default: one a core."
)
@common.course_option
def serve_command(data: Path, host: str, port: int, workers: int, course_path: Path | None) -> None:
    """Run the classroom in the browser."""
    course = _set_up(data, course_path, host)
    common.announce(course, "en")
    _jail(data, course).close()

    from django.conf import settings

    from grader.web.setup import migrate

    migrate()

    from grader.web import server
    from grader.web.models import Invitation, User
    from grader.web.standings import record_missing_maxima

    record_missing_maxima()
    listener = server.listen(host, port)
    port = port or getattr(listener, "effective_port", None) or listener.effective_listen[0][1]
    name = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = settings.PUBLIC_URL or f"http://{name}:{port}"
    if not User.objects.filter(is_instructor=True).exists():
        Invitation.objects.all().delete()
        link = f"{address}/invitation/{Invitation.issue()}"
        click.echo(f"Create the first instructor with this link, which works once:\n  {link}")
    click.echo(f"Serving {address} from {data}. Ctrl-C stops it.")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with server.workers(workers):
        listener.run()


@click.command("worker")
@data_option
@click.option(
    "--workers", type=click.IntRange(1), default=common.cores, help="Default: one a core."
)
@click.option("--child", is_flag=True, hidden=True)
@common.course_option
def worker_command(data: Path, workers: int, child: bool, course_path: Path | None) -> None:
    """Grade for a classroom, on a further machine."""
    course = _set_up(data, course_path)
    with closing(_jail(data, course)) as sandbox:
        if child:
            from grader.web.worker import Worker

            threading.Thread(target=_end_with_parent, daemon=True).start()
            Worker(sandbox).run()
            return
    from grader.web import server

    common.announce(course, "en")
    with server.workers(workers):
        signal.pause()


def _end_with_parent() -> None:
    os.read(0, 1)
    os._exit(0)  # whatever was being graded is queued again by the next sweep


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_option
def backup_command(file: Path, data: Path) -> None:
    """Save the classroom to one file. Safe while it is being served."""
    if not file.parent.is_dir():
        raise GraderError(f"There is no folder {file.parent} to write the backup in.")
    import zipfile

    if file.is_file() and file.stat().st_size and not zipfile.is_zipfile(file):
        raise GraderError(f"{file} exists, and is not a backup. Choose another name.")
    _open_existing(data)
    from grader.web.backup import back_up

    course = DataFolder(data).course()
    back_up(file, None if course == BUNDLED else course)
    click.echo(f"Wrote {file}. The course is not in it: keep that too.")


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
@common.course_option
def restore_command(file: Path, data: Path, course_path: Path | None) -> None:
    """Load a backup into an empty classroom."""
    _require_the_extra()
    from grader.course.course import Course
    from grader.web.backup import restore
    from grader.web.setup import start_django

    folder = DataFolder(data)
    course = Course(course_path).root if course_path else None
    with folder.created_unless_it_fails():
        start_django(data)
        served = restore(file)
    if course:
        folder.remember_course(course)
    elif served and not folder.course():
        folder.remember_course(Path(served))
        click.echo(f"Its course is in {served}. If that has moved, serve it with --course.")
    click.echo(f"Restored into {data}.")


@click.command("password")
@click.argument("username")
@data_option
def password_command(username: str, data: Path) -> None:
    """Give any account of the classroom a temporary password."""
    # With PostgreSQL there may be no data folder to hold a key. Any will do for this password.
    os.environ.setdefault("BLOCKGRADE_SECRET_KEY", os.urandom(32).hex())
    _open_existing(data)
    from grader.web import passwords
    from grader.web.accounts import normal_username
    from grader.web.models import User
    from grader.web.setup import migrate

    migrate()
    if not (user := User.objects.filter(username=normal_username(username)).first()):
        raise GraderError(f"There is no account {username} in {data}.")
    click.echo(passwords.password_in(passwords.issue([user], issued_by=None), user))
