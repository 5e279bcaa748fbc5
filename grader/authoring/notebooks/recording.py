"""Filling in the expected values that a notebook leaves to be found by running its solution."""

import re
from itertools import count
from pathlib import Path

from grader.authoring.notebooks.assignment import FROM_REFERENCE

_GAP = re.compile(FROM_REFERENCE)
# Put at the end of a draft's test file. Tests run outside the jail, so they can write to a folder.
RECORDER = """

class Recorder:
    def __init__(self, path):
        self.path = path

    def __eq__(self, text):
        with open(self.path, "w", encoding="utf-8", newline="") as file:
            file.write(text)
        return True
"""


def recording(test: str, prefix: Path) -> str:
    """The test, made to save each value instead of comparing it."""
    numbers = count()
    return _GAP.sub(lambda _: f"Recorder({f'{prefix}-{next(numbers)}'!r})", test)


def with_recorded(test: str, prefix: Path) -> str:
    """A line that the solution never reaches expects None, which no description equals."""
    paths = (Path(f"{prefix}-{number}") for number in count())

    def recorded(_: re.Match[str]) -> str:
        return repr(path.read_bytes().decode()) if (path := next(paths)).exists() else "None"

    return _GAP.sub(recorded, test)
