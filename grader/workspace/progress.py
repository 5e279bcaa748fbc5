"""Where a workspace is, and what it remembers: its language, passed samples and hints given."""

from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

import msgspec

from grader.resources import OWN_WORKSPACE, PRIVATE_FOLDER
from grader.text import Language

State = Literal["not begun", "begun", "samples OK"]
_FILE = f"{PRIVATE_FOLDER}/progress.json"


def workspace_around(path: Path) -> Path | None:
    """The workspace that holds this path, else the one whose `grade.py` is running."""
    path = path.resolve()
    places = filter(None, (path, *path.parents, OWN_WORKSPACE))
    return next((each for each in places if (each / PRIVATE_FOLDER / "exercises").is_dir()), None)


class Progress(msgspec.Struct):
    language: Language | None = None
    student: str = ""
    samples_ok: dict[str, str] = {}  # by level, the digest of the submission that passed them
    hints: dict[str, int] = {}

    @classmethod
    def load(cls, root: Path) -> Self:
        with suppress(OSError, msgspec.DecodeError):  # all of it can be had again
            return msgspec.json.decode((root / _FILE).read_bytes(), type=cls)
        return cls()

    def save(self, root: Path) -> None:
        partial = (root / _FILE).with_suffix(".part")
        partial.write_bytes(msgspec.json.encode(self))
        partial.replace(root / _FILE)
