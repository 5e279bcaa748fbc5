"""What grading produces. It holds hidden detail: only `grader.report.view` may show it."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from grader.submission.source import Unreadable
from grader.text import Text, say
from grader.values.wrong import Stage

Verdict = Literal["passed", "failed", "unattempted", "invalid", "grader-error", "waiting"]
CaseVerdict = Literal[
    "passed", "wrong", "exception", "timeout", "memory", "crashed", "forbidden", "skipped"
]


class Detail(Struct, omit_defaults=True):
    input: str = ""
    expected: str = ""
    is_example: bool = False  # other results than `expected` are right too
    actual: str = ""
    call: int | None = None  # of a case that is called many times, the one that is shown
    printed: str = ""
    traceback: Text = Text()


class CaseResult(Struct, omit_defaults=True):
    title: Text
    hidden: bool
    verdict: CaseVerdict
    stage: Stage | None = None
    message: Text = Text()
    detail: Detail | None = None
    check_error: str = ""  # what the check raised on this value, for the instructor
    seconds: float = 0.0
    points: float = 0.0  # that it is worth
    figures: list[bytes] = []  # as PNG: what the code drew on a sample
    line: int | None = None  # of the student's file, where it raised
    share: float = 0.0  # of its points, that it earns although it is not passed

    @property
    def earned(self) -> float:
        return self.points if self.verdict == "passed" else self.points * self.share


class Counterexample(Struct):
    message: Text
    detail: Detail
    snippet: str
    rows: int
    own_input: str = ""  # to load into the level page


class Shape(Struct):
    kind: str
    colour: int
    path: str  # SVG path data
    label: Text


class Drawing(Struct):
    caption: Text
    marks: list[Shape]


class Provenance(Struct):
    submission_hash: str = ""
    exercise_hash: str = ""
    sandbox: str = ""
    python: str = ""
    numpy: str = ""


class Result(Struct, omit_defaults=True):
    student: str
    file: str
    exercise: str | None  # None if the file could not be matched to one
    title: Text
    verdict: Verdict
    score: float | None
    max_score: float
    provenance: Provenance
    samples_only: bool = False
    is_quiz: bool = False  # then a sample asks only whether a question is answered
    notes: list[Text] = []
    cases: list[CaseResult] = []
    error: str = ""  # the cause of a grader-error, for the instructor
    feedback_errors: list[str] = []  # why an explanation is missing, for the instructor
    missing_libraries: list[str] = []  # that the code imports
    diagnosis: Text | None = None
    diagnosis_is_personal: bool = False  # it speaks of this student's own lines or names
    counterexample: Counterexample | None = None
    picture: Drawing | None = None
    right_picture: Drawing | None = None  # the right result, on the input that `picture` has wrong
    line: int | None = None  # of a file that Python cannot read
    code: str = ""  # the student's lines that were graded, for finding copies
    overridden: bool = False  # then `score` is the instructor's
    automatic_score: float | None = None  # before an override or a penalty

    def refuse(self, error: Unreadable) -> None:
        self.verdict, self.notes, self.line = "invalid", [error.message], error.line
        self.diagnosis, self.diagnosis_is_personal = error.advice, True

    def fail(self, cause: str) -> None:
        self.verdict, self.score, self.error, self.cases = "grader-error", None, cause, []
        self.notes = [say("The grader failed, through no fault of yours. There is no score yet.")]


def missing_libraries(results: Iterable[Result]) -> dict[str, int]:
    """The commonest, each with the number of answers that import it."""
    counts = Counter(name for result in results for name in result.missing_libraries)
    return dict(counts.most_common(20))
