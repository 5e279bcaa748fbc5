"""What a source notebook holds, whichever tool it was written for."""

from dataclasses import dataclass, field
from pathlib import Path

from grader.errors import CourseError

MODULE = "submission"  # the name by which the tests import the student's file
# In a test, this stands for the text that the reference turns out to give.
FROM_REFERENCE = "FROM_THE_REFERENCE"


@dataclass
class Prose:
    cell: int
    text: str


@dataclass
class Code:
    """A cell of the student's file, as the reference has it and as the stub has it."""

    cell: int
    solved: str
    stub: str
    is_answer: bool = False


@dataclass
class Check:
    """A test cell. One with no name is no test: it only prepares for later ones."""

    cell: int
    name: str
    code: str
    visible: str  # the part of the code that students get
    points: float = 0.0
    question: str = ""  # by which a student's notebook marks its place
    stays_in_notebook: bool = False  # a student's notebook runs the visible part, as a cell


@dataclass
class Assignment:
    path: Path
    parts: list[Prose | Code | Check] = field(default_factory=list)
    given: list[str] = field(default_factory=list)  # files and folders that students get
    private: list[str] = field(default_factory=list)  # those for the tests alone
    locked: list[str] = field(default_factory=list)  # variables that students cannot replace
    seeds: dict[str, int] = field(default_factory=dict)  # by the question that each follows
    by_hand: list[tuple[str, float]] = field(default_factory=list)  # questions and their points
    remarks: list[tuple[int, str]] = field(default_factory=list)

    @property
    def code(self) -> list[Code]:
        return [each for each in self.parts if isinstance(each, Code)]

    @property
    def checks(self) -> list[Check]:
        return [each for each in self.parts if isinstance(each, Check)]

    def leave_out(self, cell: int, what: str) -> None:
        """Cells count from 1, and 0 stands for the whole notebook."""
        self.remarks.append((cell, what))

    def mark_by_hand(self, cell: int, name: str, points: float) -> None:
        self.by_hand.append((name, points))
        self.leave_out(cell, f"{name} is marked by hand, and has no test ({in_words(points)}).")

    def fault(self, cell: int, what: str) -> CourseError:
        return CourseError(self.path, f"cell {cell}: {what}")

    def left_out(self) -> list[str]:
        ordered = sorted(dict.fromkeys(self.remarks), key=lambda remark: remark[0])
        return [f"cell {cell}: {what}" if cell else what for cell, what in ordered]


def in_words(points: float) -> str:
    return f"{points:g} point{'s' * (points != 1)}"
