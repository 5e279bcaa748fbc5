"""A level's `exercise.yaml`, as typed data."""

from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
import yaml
from msgspec import UNSET, Meta, Struct

from grader.course import yaml_files
from grader.course.checks.named import from_spec
from grader.course.yaml_files import Strict, Words
from grader.values.compare import Ignorable, Tolerance
from grader.values.yaml_forms import Dumper, Loader

Positive = Annotated[float, Meta(gt=0)]
S = TypeVar("S")
DEFAULT_POINTS = 100.0


class Limits(Strict):
    seconds: Positive = 2.0  # of CPU, for each case
    memory_mb: Annotated[int, Meta(gt=0)] = 512
    disk_mb: Annotated[int, Meta(gt=0)] = 64  # that each case may write
    files: Annotated[int, Meta(gt=0)] = 1000
    timeouts: Annotated[int, Meta(gt=0)] = 3  # after so many, the other cases are skipped
    author_seconds: Positive = 15.0  # by the clock, for one call of a generator, @valid or check


class Sample(Strict):
    name: Words = ""
    args: dict[str, Any] = {}
    expect: Any = UNSET  # if not given, the reference's result
    call: str | None = None
    draws: Annotated[int, Meta(gt=0)] | None = None
    files: dict[str, str] = {}
    stdin: str = ""


class Question(Strict):
    text: Words
    options: Annotated[list[Words], Meta(min_length=2, max_length=26)]
    several: bool | None = None  # check boxes, not radio buttons. By default, as its answer needs


class Criterion(Strict):
    text: Words
    points: Positive


class Spec(Strict):
    title: Words
    kind: str = "function"
    entry: str | list[str] = []
    call: str | None = None
    draws: Annotated[int, Meta(gt=0)] | None = None
    samples: list[Sample] = []
    questions: list[Question] = []
    output: str = ""  # the file that a program is judged by, instead of what it prints
    match: Literal["exact", "suffix", "numeric"] = "exact"
    rubric: list[Criterion] = []
    module: str = ""  # the name by which tests import the student's file; by default, the level's
    callbacks: bool = False  # tests may pass the student's code functions of their own
    points: Positive = DEFAULT_POINTS
    scoring: Literal["weighted", "sum", "all-or-nothing"] = "weighted"
    tolerance: Tolerance = msgspec.field(default_factory=Tolerance)
    check: str | dict[str, Any] | None = None  # a ready-made one
    ignore: list[Ignorable] = []  # in tables
    limits: Limits = msgspec.field(default_factory=Limits)
    forbid: list[str] = []
    requires: list[str] = []
    locked: list[str] = []
    builds_on: list[str] = []  # the levels whose answers its stub may hand out
    hints: list[Words] = []
    search: Annotated[int, Meta(ge=0)] = 300  # runs that the hunt for a counterexample may make
    private_check: bool = False  # in a workspace: the check stayed behind, in `hidden.py`

    def __post_init__(self) -> None:
        if self.check is not None:
            from_spec(self.check)  # msgspec reports its ValueError as a fault of the file


Dumper.add_multi_representer(Struct, lambda it, x: it.represent_dict(_given_fields(x)))


def load(path: Path, text: str, kind: type[S]) -> S:
    return yaml_files.load(path, text, kind, Loader)


def dump(spec: Struct) -> str:
    return yaml.dump(spec, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=100)


def _given_fields(spec: Struct) -> dict[str, object]:
    given = {}
    for field in msgspec.structs.fields(spec):
        value = getattr(spec, field.name)
        default = field.default_factory() if callable(field.default_factory) else field.default
        if type(value) is not type(default) or value != default:
            given[field.name] = value
    return given
