"""Which people's answers are linked, by being identical or alike. Groups are made of these links.

A large set of equal answers gets enough links to hold it together, and not one for every pair.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from grader.batch.similarity.answers import Person, Version
from grader.batch.similarity.fingerprints import matches

MAX_FULLY_LINKED = 10  # of a set of equal answers, so many are linked each to each


class Link(NamedTuple):
    one: Person  # always a student
    other: Person
    share: float
    is_identical: bool


def links_between(versions: Sequence[Version]) -> list[Link]:
    """The likest first. No link joins two partners, or two of the course's solutions."""
    links: dict[tuple[Person, Person], Link] = {}

    def add(pairs: Iterable[tuple[Person, Person]], share: float, identical: bool = False) -> None:
        for one, other in map(sorted, pairs):
            if one.author != other.author:
                links.setdefault((one, other), Link(one, other, share, identical))

    # A file counts once however many handed it in, so copying never makes its code look common.
    files: dict[bytes, int] = defaultdict(int)
    for version in versions:
        files[version.fingerprint] += 1
        add(_within(version.people), 1.0, identical=True)
    holders = people_by_fingerprint(versions)
    for people in holders.values():
        add(product(people, [each for each in people if each.is_solution]), 1.0)
    for match in matches(files):
        left, right = holders[match.one], holders[match.other]
        if left is right:
            add(_within(left), 1.0)
        else:
            add(product(left[:MAX_FULLY_LINKED], right[:MAX_FULLY_LINKED]), match.share)
    return sorted(links.values(), key=lambda x: (not x.is_identical, -x.share, x.one, x.other))


def people_by_fingerprint(versions: Iterable[Version]) -> dict[bytes, list[Person]]:
    """Those whose answers differ only in names, comments and spacing. Short ones are left out."""
    holders: dict[bytes, list[Person]] = defaultdict(list)
    for version in versions:
        if version.fingerprint:
            holders[version.fingerprint] += version.people
    return holders


def _within(people: Sequence[Person]) -> Iterator[tuple[Person, Person]]:
    yield from combinations(people[:MAX_FULLY_LINKED], 2)
    first = people[0]
    outsider = next((each for each in people if each.author != first.author), first)
    for each in people[1:]:
        yield each, outsider if each.author == first.author else first
    yield first, outsider
