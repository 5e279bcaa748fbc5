"""Failures that are ours or the author's. None of them may become a student's zero."""

from os import PathLike


class GraderError(Exception):
    """Something that stops us, with a message fit to show: a Text, if students may meet it."""


class CourseError(GraderError):
    """A fault in one of a course's files."""

    def __init__(self, path: PathLike[str] | str, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


class SandboxError(GraderError):
    """The sandbox could not be had, or died through no fault of the code in it."""


class NoJailHere(SandboxError):
    """This system lacks what a jail is made of."""
