"""What a workspace remembers: its language, whose samples passed, and the hints already given."""

from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

import msgspec

from grader.text import Language

State = Literal["not begun", "begun", "samples OK"]


class Progress(msgspec.Struct):
    language: Language | None = None
    student: str = ""
    samples_ok: dict[str, str] = {}  # by level, the digest of the submission that passed them
    hints: dict[str, int] = {}

    @classmethod
    def load(cls, path: Path) -> Self:
        with suppress(OSError, msgspec.DecodeError):  # all of it can be had again
            return msgspec.json.decode(path.read_bytes(), type=cls)
        return cls()

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".part")
        partial.write_bytes(msgspec.json.encode(self))
        partial.replace(path)
