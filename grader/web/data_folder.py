"""A classroom's own folder: its SQLite files, its secret key, and where its course is."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple


class DataFolder(NamedTuple):
    path: Path

    @property
    def database(self) -> Path:
        return self.path / "classroom.sqlite"

    @property
    def queue(self) -> Path:
        return self.path / "queue.sqlite"

    def create(self) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        os.umask(0o077)  # in case the folder was made by someone else, and is open
        with suppress(FileExistsError), (self.path / "secret-key").open("x") as file:
            file.write(os.urandom(50).hex())

    @contextmanager
    def created_unless_it_fails(self) -> Iterator[None]:
        is_new = not self.path.exists()
        self.create()
        try:
            yield
        except BaseException:
            if is_new:
                shutil.rmtree(self.path)
            raise

    def secret_key(self) -> str:
        return self._read("secret-key")

    def course(self) -> Path | None:
        return Path(text) if (text := self._read("course-path")) else None

    def remember_course(self, course: Path) -> None:
        """Or a restart that forgot --course would grade against the bundled course."""
        # Workers that start together read it, and must never find it half written.
        partial = self.path / f"course-path.{os.getpid()}"
        partial.write_text(str(course.resolve()), encoding="utf-8")
        partial.replace(self.path / "course-path")

    def _read(self, name: str) -> str:
        file = self.path / name
        return file.read_text("utf-8") if file.is_file() else ""
