"""What is compared on one level: the students' files, the reference and the accepted answers."""

import hashlib
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from grader.batch.intake.handin import Student
from grader.batch.similarity.fingerprints import fingerprint
from grader.course.exercise import Exercise
from grader.errors import CourseError
from grader.judge.key import authors_program
from grader.judge.result import Result
from grader.submission.files import Submission
from grader.text import LANGUAGES

REFERENCE = "(reference)"
_COURSE = -1  # the author of the reference and of the accepted answers

Item = TypeVar("Item", bound=Hashable)


class Person(NamedTuple):
    """A student, or one of the course's own solutions. They sort in the order of the class."""

    is_solution: bool
    place: int
    id: str
    name: str
    author: int  # partners have the same number


class Answer(NamedTuple):
    person: Person
    result: Result
    fingerprint: bytes | None = None  # if it has been made already


@dataclass(eq=False)
class Version:
    """One file, with everyone who handed in exactly those bytes."""

    people: list[Person] = field(default_factory=list)
    code: str = ""  # empty if the file could not be graded
    fingerprint: bytes = b""

    @property
    def is_shared(self) -> bool:
        """Whether it came from more than one author."""
        return any(each.author != self.people[0].author for each in self.people)


def people_of(students: Sequence[Student]) -> dict[str, Person]:
    """By id. Students who handed in one piece of work together are one author."""
    teams = connected((each.id, other) for each in students for other in (each.id, *each.partners))
    authors = {id: number for number, team in enumerate(teams) for id in team}
    return {x.id: Person(False, n, x.id, x.name, authors[x.id]) for n, x in enumerate(students)}


def connected(links: Iterable[tuple[Item, Item]]) -> list[list[Item]]:
    """The sets of items that are linked, directly or through others."""
    sets: dict[Item, list[Item]] = {}
    for one, other in links:
        ends = sets.setdefault(one, [one]), sets.setdefault(other, [other])
        smaller, larger = sorted(ends, key=len)
        if smaller is not larger:
            larger += smaller
            sets.update(dict.fromkeys(smaller, larger))
    return list({id(each): each for each in sets.values()}.values())


def versions_of(exercise: Exercise, stub: str, answers: Iterable[Answer]) -> list[Version]:
    """The different files, without untouched stubs. Empty if no student has answered."""
    untouched = _stub_hashes(exercise)
    versions: dict[object, Version] = {}

    def add(person: Person, digest: str, code: str, made: bytes | None = None) -> None:
        version = versions.setdefault(digest or (person.author, code), Version())
        version.people.append(person)
        if code and not version.code:
            version.code = code
            version.fingerprint = fingerprint(code, stub) if made is None else made

    for person, result, made in answers:
        digest = result.provenance.submission_hash
        if result.code or (digest and digest not in untouched and result.verdict != "unattempted"):
            add(person, digest, result.code, made)
    if versions:
        for place, (label, digest, code) in enumerate(_solutions(exercise)):
            add(Person(True, place, label, "", _COURSE), digest, code)
    return list(versions.values())


def answers_in(results: Mapping[str, Result], people: Mapping[str, Person]) -> list[Answer]:
    return [Answer(people[id], result) for id, result in results.items()]


def _solutions(exercise: Exercise) -> Iterator[tuple[str, str, str]]:
    """The label, hash and code of each. One that is broken is for `grade verify` to report."""
    accepted = {f"(accepted/{path.name})": path for path in exercise.accepted_answers()}
    for label, path in {REFERENCE: exercise.reference_path, **accepted}.items():
        with suppress(CourseError, OSError):
            yield label, Submission.read(path).digest, authors_program(exercise, path).code


def _stub_hashes(exercise: Exercise) -> set[str]:
    """Where the grader failed, the verdict does not say that a file is an untouched stub."""
    texts = [""]
    for language in LANGUAGES:
        with suppress(CourseError, OSError, UnicodeError):
            path = exercise.localised("stub.py", language)
            texts += [path.read_text(encoding="utf-8"), exercise.starter(language)]
    return {
        hashlib.sha256(text.replace("\n", line_end).encode()).hexdigest()
        for text in texts
        for line_end in ("\n", "\r\n")
    }
