"""What each student handed in."""

from typing import Literal

from msgspec import Struct, field

from grader.text import Text


class File(Struct, eq=False):
    path: str  # in the archive
    own_path: str  # within the student's part, without what the platform added
    data: bytes
    digest: str
    attempt: tuple[int, ...] = ()  # later ones are greater
    late: bool = False
    named_directly: bool = False  # on the command line
    is_only_imported: bool = False  # it was not handed in, but lies beside a file that imports it


class FileStatus(Struct):
    """What became of a file."""

    path: str
    status: Literal["graded", "helper", "superseded", "set aside", "ignored"]
    reason: Text = Text()
    exercise: str = ""


class Student(Struct):
    id: str
    name: str = ""
    has_id: bool = True  # else `id` is only the name of a file or folder
    shares_id: bool = False  # with someone of another name
    partners: list[str] = field(default_factory=list)  # the ids of those who share their work
    on_roster: bool | None = None
    files: list[File] = field(default_factory=list)
    statuses: list[FileStatus] = field(default_factory=list)  # of what was not even read

    @property
    def id_and_name(self) -> str:
        return f"{self.id} {self.name}"

    @property
    def handed_in(self) -> bool:
        return bool(self.files or self.statuses)


class Handin(Struct):
    students: list[Student]
    unowned: list[FileStatus]
