"""An exercise's cases: the samples of its spec, and what its generators draw."""

from __future__ import annotations

import hashlib
import random
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING, Any

import numpy as np
from msgspec import UNSET

from grader.course.author_code import asked_for, blamed_on, call_in_time, has_parameter
from grader.course.declare import Function, Generator, Inputs
from grader.errors import CourseError
from grader.sandbox.request import Request
from grader.text import Text, as_text, say
from grader.values import codec
from grader.values.limits import INPUT, NotPlain, TooLarge

if TYPE_CHECKING:
    from grader.course.exercise import Exercise

MAX_REDRAWS = 200
EDGES_SHARE = 0.4  # of the points, in a level that has both edge cases and ordinary ones
_GLOBAL_GENERATORS = threading.Lock()


@dataclass(frozen=True, eq=False)
class Case:
    title: Text
    hidden: bool
    script: str  # Python, with the arguments as variables; its last expression is the result
    args: Mapping[str, Any] = field(default_factory=dict)
    draws: int | None = None
    files: Mapping[str, bytes] = field(default_factory=dict)
    stdin: str = ""
    secret: Mapping[str, Any] = field(default_factory=dict)
    seed: int = 0  # of the child's random generators
    weight: float = 1.0
    check: Function | None = None
    expect: Any = UNSET
    generator: Generator | None = None
    given: Mapping[str, bytes] = field(default_factory=dict)  # the level's, beside its own files
    printed_bytes: int = 4000
    wants_value: bool = True
    wants_written: bool = False
    wants_figures: bool = False
    always_counts: bool = False  # for points, even if it is not hidden

    @property
    def name(self) -> str:
        return self.title.to("en")

    @property
    def judges_files_or_figures(self) -> bool:
        """Whether it is judged on files or figures, so that there may be no result to return."""
        return self.wants_written or self.wants_figures

    @property
    def all_files(self) -> dict[str, bytes]:
        return {**self.given, **self.files}

    @property
    def named_inputs(self) -> dict[str, Any]:
        """What an author's functions can ask for."""
        return {"stdin": self.stdin, "files": self.all_files, **self.args, **self.secret}

    @cached_property
    def request(self) -> Request:
        return Request.of(
            self.script,
            self.args,
            stdin=self.stdin,
            files=self.all_files,
            seed=self.seed,
            draws=self.draws,
            keep_printed=self.printed_bytes,
            hidden=self.hidden,
            wants_value=self.wants_value,
            wants_written=self.wants_written,
            wants_figures=self.wants_figures,
        )


def seed_for(*parts: object) -> int:
    """A hash of the parts, so that the seed for one purpose tells nothing of any other."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:16], "big")


def sample_cases(exercise: Exercise) -> list[Case]:
    check = exercise.public("check") or exercise.hidden("check")
    cases = []
    for number, sample in enumerate(exercise.spec.samples, 1):
        title = as_text(sample.name) or say("sample {number}", number=number)
        inputs = Inputs(sample.args, sample.call, sample.draws, sample.files, sample.stdin)
        # Without the course's seed: a sample can print its random numbers.
        seed = seed_for("sample", exercise.id, number)
        with blamed_on(exercise.spec_path, f'sample "{title}": '):
            cases.append(make_case(exercise, inputs, title, seed, check, expect=sample.expect))
    return cases


def hidden_cases(exercise: Exercise) -> list[Case]:
    cases = []
    for generator in exercise.generators:
        name = generator.name or generator.function.__name__.replace("_", " ")
        for number in range(1, generator.repeat + 1):
            suffix = f" {number}" if generator.repeat > 1 else ""
            title = Text(name + suffix, generator.zh and generator.zh + suffix)
            cases.append(draw_case(exercise, generator, title, ("hidden", title.en), hidden=True))
    if len({case.name for case in cases}) < len(cases):
        raise CourseError(exercise.hidden_path, "two cases have the same name")
    return _with_the_edges_share(cases)


def _with_the_edges_share(cases: list[Case]) -> list[Case]:
    """An edge's share depends on its weight, but not on how many cases probe it."""
    edges = {case.generator for case in cases if case.generator and case.generator.edge}
    ordinary = sum(case.weight for case in cases if case.generator not in edges)
    if not edges or not ordinary:
        return cases
    unit = ordinary * EDGES_SHARE / (1 - EDGES_SHARE) / sum(each.weight for each in edges)
    return [
        replace(case, weight=unit * case.weight / case.generator.repeat)
        if case.generator and case.generator.edge
        else case
        for case in cases
    ]


def draw_case(
    exercise: Exercise, generator: Generator, title: Text, stream: tuple[object, ...], hidden: bool
) -> Case:
    """Draw until the inputs are valid. `stream` names the random numbers to draw from."""
    origin = (exercise.course.seed, exercise.id, *stream)
    rng = np.random.default_rng(seed_for("inputs", *origin))
    check = generator.check or exercise.hidden("check")
    with _GLOBAL_GENERATORS, blamed_on(exercise.hidden_path, f'case "{title}": '):
        # For an author who forgets `rng`, whose cases would else change from run to run.
        random.seed(stray := seed_for("stray", *origin))
        np.random.seed(stray % 2**32)
        for _ in range(MAX_REDRAWS):
            inputs = as_inputs(_called(exercise, generator.function, rng))
            seed = seed_for("child", *origin)
            case = make_case(exercise, inputs, title, seed, check, hidden, generator.weight)
            if is_valid(exercise, case):
                return replace(case, generator=generator)
        raise ValueError(f"@valid refused {MAX_REDRAWS} draws in a row")


def _called(exercise: Exercise, function: Function, rng: np.random.Generator) -> object:
    arguments = [rng] if function.__code__.co_argcount else []
    return call_in_time(function, "the generator", exercise.spec.limits, *arguments)


def is_valid(exercise: Exercise, case: Case) -> bool:
    if not (valid := exercise.hidden("valid")):
        return True
    inputs = asked_for(valid, case.named_inputs)
    return bool(call_in_time(valid, "the @valid function", exercise.spec.limits, **inputs))


def make_case(
    exercise: Exercise,
    inputs: Inputs,
    title: Text,
    seed: int,
    check: Function | None,
    hidden: bool = False,
    weight: float = 1.0,
    expect: Any = UNSET,
) -> Case:
    files = _files_of(inputs, exercise.given)
    sizes = map(len, (inputs.stdin, *{**exercise.given, **files}.values()))
    args = _as_the_code_gets_them(inputs.args, sum(sizes))

    def asks_for(name: str) -> bool:
        return has_parameter(check, name) and name not in args and name not in inputs.secret

    script = inputs.call or exercise.spec.call or exercise.kind.default_call(args)
    draws = inputs.draws or exercise.spec.draws
    return Case(
        title,
        hidden,
        script.strip(),
        args,
        draws,
        files,
        inputs.stdin,
        inputs.secret,
        seed % 2**63,
        weight,
        check,
        expect,
        given=exercise.given,
        printed_bytes=exercise.kind.printed_bytes,
        # A plotting function may well return its figure, which nobody then needs to read.
        wants_value=has_parameter(check, "got") or not (asks_for("written") or asks_for("figures")),
        wants_written=exercise.kind.reads_written() or asks_for("written"),
        wants_figures=asks_for("figures"),
    )


def _files_of(inputs: Inputs, given: Mapping[str, bytes]) -> dict[str, bytes]:
    files = {}
    for name, data in inputs.files.items():
        path = PureWindowsPath(name)  # which takes both kinds of slash, and knows drives
        if path.anchor or not path.parts or ".." in path.parts:
            raise ValueError(f"the file {name} must lie inside the working folder")
        files[path.as_posix()] = data.encode() if isinstance(data, str) else data
    folders = {str(above) for name in (*given, *files) for above in PurePosixPath(name).parents}
    if both := folders.intersection((*given, *files)):
        raise ValueError(f"{min(both)} is both a file and a folder")
    return files


def _as_the_code_gets_them(args: Mapping[str, Any], other_bytes: int) -> dict[str, Any]:
    """Through the codec, so that a check sees just what the student's code was given."""
    try:
        data = codec.encode(dict(args), INPUT)
        if len(data) + other_bytes > INPUT.bytes:
            raise TooLarge("bytes", len(data) + other_bytes, INPUT.bytes)
    except TooLarge as error:
        raise ValueError(f"the input is too large: {error.excess.describe()}") from None
    except NotPlain as error:
        raise TypeError(f"an input holds a {error}, which cannot be sent to the code") from None
    return dict(codec.decode(data, INPUT))


def as_inputs(drawn: object) -> Inputs:
    if isinstance(drawn, Inputs):
        return drawn
    if isinstance(drawn, str):
        return Inputs(stdin=drawn)
    if isinstance(drawn, Mapping):
        return Inputs(drawn)
    raise TypeError("a case must return a dict of arguments, a text for stdin, or Inputs")
