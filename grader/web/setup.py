"""Getting Django ready for one data folder. Nothing that uses a model may be imported before."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

import django
from django.core.management import call_command

from grader.course.course import Course

_COURSE_PATH = "course-path"


def set_up(data: Path, course: Path | None = None, host: str = "localhost") -> Course:
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    os.umask(0o077)  # in case the folder was made by someone else, and is open
    remembered = data / _COURSE_PATH
    if course:
        remember_course(data, course)
    opened = Course.find(Path(remembered.read_text("utf-8")) if remembered.exists() else None)
    if not opened.is_bundled and not remembered.exists():
        remember_course(data, opened.root)
    os.environ.update(
        DJANGO_SETTINGS_MODULE="grader.web.settings",
        BLOCKGRADE_DATA=str(data.resolve()),
        BLOCKGRADE_COURSE=str(opened.root),
        BLOCKGRADE_HOST=host,
        BLOCKGRADE_SECRET_KEY=os.environ.get("BLOCKGRADE_SECRET_KEY") or _secret_key(data),
    )
    django.setup()
    return opened


def remember_course(data: Path, course: Path) -> None:
    """Or a restart that forgot --course would grade against the bundled course."""
    (data / _COURSE_PATH).write_text(str(course.resolve()), encoding="utf-8")


def _secret_key(data: Path) -> str:
    path = data / "secret-key"
    with suppress(FileExistsError), path.open("x") as file:
        file.write(secrets.token_urlsafe(50))
    return path.read_text()


def migrate() -> None:
    call_command("migrate", verbosity=0, interactive=False)
