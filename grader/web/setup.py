"""Getting Django ready for one data folder. Nothing that uses a model may be imported before."""

import os
from pathlib import Path

import django
from django.core.management import call_command

from grader.course.course import Course
from grader.web.data_folder import DataFolder


def set_up(data: Path, course: Path | None = None, host: str = "localhost") -> Course:
    """To serve or grade. It opens the course, makes the folder, and notes the course in it."""
    folder = DataFolder(data)
    opened = Course.find(course or folder.course())
    opened.exercises  # noqa: B018 - a course that cannot be listed must not be remembered
    folder.create()
    if course or not opened.is_bundled:
        folder.remember_course(opened.root)
    os.environ["BLOCKGRADE_HOST"] = host
    start_django(data)
    return opened


def start_django(data: Path) -> None:
    """It writes nothing, and does not open the course."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "grader.web.settings"
    os.environ["BLOCKGRADE_DATA"] = str(data.resolve())
    django.setup()


def migrate() -> None:
    call_command("migrate", verbosity=0, interactive=False)
