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
    batch: int = 0  # the number of the archive that it came in
    is_only_imported: bool = False  # it was not handed in, but lies beside a file that imports it


class FileStatus(Struct):
    """What became of a file."""

    path: str
    status: Literal["graded", "helper", "document", "superseded", "set aside", "ignored"]
    reason: Text = Text()
    exercise: str = ""


class Doubt(Struct):
    """A reason not to be sure whose a file is."""

    file: str
    reason: Text
    proposed: str = ""  # the ids of the students who most likely handed it in


class Document(Struct):
    """A report or the like, for a person to mark."""

    path: str  # in the archive
    copy: str  # in the results folder
    late: bool = False


class Student(Struct):
    id: str
    name: str = ""
    has_id: bool = True  # else `id` is only the name of a file or folder
    shares_id: bool = False  # with someone of another name
    partners: list[str] = field(default_factory=list)  # the ids of those who share their work
    on_roster: bool | None = None
    section: str = ""
    aliases: list[str] = field(default_factory=list)  # what the files that may be theirs are under
    doubts: list[Doubt] = field(default_factory=list)
    documents: list[Document] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    statuses: list[FileStatus] = field(default_factory=list)  # of the files that were not read

    @property
    def id_and_name(self) -> str:
        return f"{self.id} {self.name}"

    @property
    def handed_in(self) -> bool:
        return bool(self.files or self.statuses)


class Handin(Struct):
    students: list[Student]
    unowned: list[FileStatus]
    notices: list[Text] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)  # about files that no student has got

    @property
    def all_doubts(self) -> list[Doubt]:
        """One for each file, though partners share theirs."""
        found = (*self.doubts, *(each for student in self.students for each in student.doubts))
        return list({each.file: each for each in found}.values())
