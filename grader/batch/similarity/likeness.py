"""The similar answers to one level, ready to show."""

from collections.abc import Mapping
from typing import NamedTuple

from grader.batch.similarity import fingerprints as similarity
from grader.course.exercise import Exercise
from grader.errors import CourseError
from grader.judge.key import authors_program
from grader.text import printable


class Side(NamedTuple):
    who: str
    lines: list[tuple[int, str, bool]]  # number, text, and whether the other has it too


class Likeness(NamedTuple):
    share: float
    sides: tuple[Side, Side]


class Likenesses(NamedTuple):
    pairs: list[Likeness]
    as_reference: list[str]  # all of them: pairs are capped, and discount what most have


def likenesses(
    exercise: Exercise, code: Mapping[str, str], fingerprints: Mapping[str, bytes] | None = None
) -> Likenesses:
    """`code` is by student. Their `fingerprints` may have been made already."""
    try:
        stub = exercise.stub.text
        reference = authors_program(exercise, exercise.reference_path).code
    except CourseError:
        return Likenesses([], [])
    prints = fingerprints or {who: similarity.fingerprint(text, stub) for who, text in code.items()}
    original = similarity.fingerprint(reference, stub)
    as_reference = [printable(who) for who, each in prints.items() if each and each == original]
    prints = {**prints, similarity.REFERENCE: original}
    code = {**code, similarity.REFERENCE: reference}
    found = []
    for pair in similarity.similar_pairs(prints):
        left, right = similarity.shared_lines(code[pair.one], code[pair.other], stub)
        sides = _side(pair.one, code[pair.one], left), _side(pair.other, code[pair.other], right)
        found.append(Likeness(pair.share, sides))
    return Likenesses(found, as_reference)


def _side(who: str, code: str, shared: set[int]) -> Side:
    lines = [(n, line) for n, line in enumerate(code.split("\n"), 1) if line.strip()][:300]
    return Side(printable(who), [(n, printable(line[:300]), n in shared) for n, line in lines])
