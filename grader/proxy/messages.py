"""What the grader and a test process say to each other."""

from typing import Literal

from msgspec import Struct

CALLABLE = "callable "  # how a function's entry in `Report.constants` begins
# What stopped a test, where that is for the level's author to put right.
Obstacle = Literal["", "callbacks", "pickle"]


class Suite(Struct, frozen=True):
    """A level's tests."""

    digest: str
    files: dict[str, bytes]  # the test files, and whatever lies beside them
    module: str  # the name by which the tests import the student's file
    exported: list[str]  # what `import *` brings from it
    classes: list[str]  # the stub's
    callbacks: bool
    private: list[str]  # those of the files that the student's code does not start with
    seeds: dict[str, int]  # by file, for the tests whose random numbers are secret


class Shared(Struct, omit_defaults=True):
    """Which of a suite's files the code was passed, and which it changed.

    A student's code gets no more than the reference did, since it may choose what a test passes.
    """

    passed: set[str] = set()
    changed: set[str] = set()

    def __or__(self, other: "Shared") -> "Shared":
        return Shared(self.passed | other.passed, self.changed | other.changed)


class Start(Struct, tag=True):
    suite: Suite
    seconds: float  # for which one test may keep the test process busy


class Collect(Struct, tag=True):
    file: str
    lists_tests: bool  # which takes time, and is needed only once for a level
    allowed: Shared | None


class RunTest(Struct, tag=True):
    id: str
    allowed: Shared | None  # None for the reference's first run, which decides that


class FromChild(Struct, tag=True):
    message: bytes
    printed: str
    warned: str


class End(Struct, tag=True):
    pass


class ToChild(Struct, tag=True):
    message: bytes


class Test(Struct):
    id: str  # pytest's, which may spell out the arguments
    title: str
    source: str
    weight: float | None
    is_visible: bool | None  # if the test says so itself
    zh: str = ""  # its title in Chinese


class Collected(Struct, tag=True):
    tests: list[Test]
    error: str = ""
    has_called: bool = False  # importing the file gave the student's code something
    obstacle: Obstacle = ""


class Report(Struct, tag=True, omit_defaults=True):
    """How a test ended, and what it did that the reference's run of it must bear out."""

    failure: str = ""
    was_skipped: bool = False
    raised_at: int | None = None  # the student's exception that ended it, by its answer's number
    # Operators that were given the test's own values, and other liberties: see `remote.Trace`.
    liberties: list[str] = []
    decoys: dict[str, dict[str, bool]] = {}
    constants: dict[str, str] = {}  # a digest of each thing that the tests have imported
    obstacle: Obstacle = ""
    spared: list[str] = []  # the tests' private files that the code has tried to change
    shared: Shared | None = None  # only from that first run


class Died(Struct, tag=True):
    pass


ToTests = Start | Collect | RunTest | FromChild | End
FromTests = ToChild | Collected | Report | Died
