"""The groups of similar answers to one level, ready to show."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from grader.batch.similarity.answers import Answer, Person, Version, connected, versions_of
from grader.batch.similarity.fingerprints import shared_lines
from grader.batch.similarity.links import Link, links_between, people_by_fingerprint
from grader.course.exercise import Exercise
from grader.errors import CourseError
from grader.text import printable

# These keep the page small. They limit the code that is shown, and never the names.
MAX_GROUPS_WITH_CODE = 100
MAX_FILES_WITH_CODE = 4  # in each group
MAX_LINES = MAX_COLUMNS = 300

MIN_WIDESPREAD = 5  # authors

Authors = list[list[Person]]  # partners are together


class Side(NamedTuple):
    """One of a group's files."""

    authors: Authors
    is_short: bool
    lines: list[tuple[int, str, bool]]  # number, text, and whether another file has it too


class Group(NamedTuple):
    authors: Authors
    sides: list[Side]
    links: list[Link]  # the likest first

    @property
    def students(self) -> int:
        return sum(not person.is_solution for author in self.authors for person in author)


class Likenesses(NamedTuple):
    groups: list[Group]
    # Sets of equal answers that form no group, because their code is common in the class.
    widespread: list[Authors]
    # Numbers of answers. Those that were not compared can still be found to be identical.
    compared: int
    too_short: int
    ungraded: int


def likenesses(exercise: Exercise, answers: Iterable[Answer]) -> Likenesses | None:
    """None for a level that has no code, or that nobody has answered."""
    try:
        if not exercise.is_automatic:
            return None
        stub = exercise.stub.text
    except CourseError:  # a broken level's identical files can still be listed
        stub = ""
    if not (versions := versions_of(exercise, stub, answers)):
        return None
    groups = list(_groups(versions, stub))
    grouped = {person for group in groups for author in group.authors for person in author}
    equal = people_by_fingerprint(versions).values()
    others = (_authors(x for x in people if not x.is_solution) for people in equal)
    widespread = [
        authors
        for authors in others
        if len(authors) >= MIN_WIDESPREAD and not all(x[0] in grouped for x in authors)
    ]
    return Likenesses(
        groups,
        widespread,
        compared=_answers(x for x in versions if x.fingerprint),
        too_short=_answers(x for x in versions if x.code and not x.fingerprint),
        ungraded=_answers(x for x in versions if not x.code),
    )


def _groups(versions: Sequence[Version], stub: str) -> Iterator[Group]:
    """Those with identical files first, then the likest."""
    links = links_between(versions)
    version_of = {person: version for version in versions for person in version.people}
    members = connected((version_of[link.one], version_of[link.other]) for link in links)
    number_of = {version: number for number, group in enumerate(members) for version in group}
    links_of = defaultdict(list)
    for link in links:
        links_of[number_of[version_of[link.one]]].append(link)
    for rank, (number, own) in enumerate(links_of.items()):
        files = sorted(members[number], key=lambda x: (not x.is_shared, x.people[0]))
        shown = _files_to_show(files) if rank < MAX_GROUPS_WITH_CODE else []
        sides = [
            Side(
                _authors(each.people),
                bool(each.code and not each.fingerprint),
                _lines(each, files, stub) if each in shown else [],
            )
            for each in (*shown, *(x for x in files if x not in shown))
        ]
        yield Group(_authors(person for each in files for person in each.people), sides, own)


def _files_to_show(files: Sequence[Version]) -> list[Version]:
    """A solution that the students' answers resemble is always among them."""
    solutions = [each for each in files if each.people[0].is_solution][:1]
    others = [each for each in files if each not in solutions]
    return others[: MAX_FILES_WITH_CODE - len(solutions)] + solutions


def _lines(version: Version, files: Sequence[Version], stub: str) -> list[tuple[int, str, bool]]:
    shared = shared_lines(version.code, stub, [x.fingerprint for x in files if x is not version])
    lines = [(n, line) for n, line in enumerate(version.code.split("\n"), 1) if line.strip()]
    return [(n, printable(line[:MAX_COLUMNS]), n in shared) for n, line in lines[:MAX_LINES]]


def _authors(people: Iterable[Person]) -> Authors:
    authors = defaultdict(list)
    for person in sorted(people):
        authors[person.author].append(person)
    return list(authors.values())


def _answers(versions: Iterable[Version]) -> int:
    return sum(len({x.author for x in each.people if not x.is_solution}) for each in versions)
