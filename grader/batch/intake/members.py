"""What every kind of archive is read into, and the reasons for refusing a file."""

from collections.abc import Callable
from typing import NamedTuple

from grader.text import Text, say


class Member(NamedTuple):
    """A file in an archive."""

    name: str  # its whole path, not yet checked
    size: int
    read: Callable[[], bytes]
    refusal: Text | None = None


class Refused(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


def too_large(limit: int) -> Refused:
    return Refused(say("It is too large: over {limit:g} MB.", limit=round(limit / 2**20, 1)))


def too_many(limit: int) -> Refused:
    return Refused(say("There are too many files: over {limit:,}.", limit=limit))


def corrupt(cause: object) -> Refused:
    return Refused(say("It is corrupt or cannot be read: {cause}.", cause=cause))


def encrypted() -> Refused:
    return Refused(say("It is encrypted. Zip it again with no password."))


def a_link() -> Refused:
    return Refused(say("It is a symbolic link, and links are never followed."))


def not_a_file() -> Refused:
    return Refused(say("It is not an ordinary file."))
