"""Gathering the parts that say they are the same person's."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from grader.batch.intake.collect import is_code
from grader.batch.intake.layouts.division import Part, is_work
from grader.batch.intake.naming import MIN_ID_DIGITS
from grader.batch.intake.tree import Node
from grader.gradebook.ids import folded
from grader.gradebook.names import is_same_name
from grader.gradebook.roster import Roster
from grader.text import Text, say


@dataclass(eq=False)
class Claim:
    """What the names on some parts say of whose they are. The roster may say otherwise."""

    id: str
    name: str = ""
    parts: list[Part] = field(default_factory=list)
    has_id: bool = True  # otherwise `id` is only the name of a file or folder
    is_confirmed: bool = False  # by the instructor, or by the roster's list of teams
    rivalry: Text = field(default_factory=Text)  # who else claims to be the same student


def claims_of(
    parts: Sequence[Part], roster: Roster | None, levels_in: Callable[[Part], set[str]]
) -> list[Claim]:
    by_id: dict[str, list[tuple[str, Part]]] = defaultdict(list)
    by_label: dict[str, list[Part]] = defaultdict(list)
    spellings: dict[tuple[str, str], str] = {}
    for part in parts:
        for id in part.who.ids:
            key = id.casefold()
            if part.who.name:  # 0012345 and 12345, under one name, are one student
                key = spellings.setdefault((folded(id), part.who.name), key)
            by_id[key].append((id, part))
        if not part.who:
            by_label[part.label].append(part)
    people = _People(by_id, roster, levels_in)
    claims = [claim for group in by_id.values() for claim in people.under_one_id(group)]
    return claims + [
        claim for label, group in by_label.items() for claim in _under_one_label(label, group)
    ]


def _under_one_label(label: str, parts: list[Part]) -> Iterator[Claim]:
    """The same name in two sections may be two students, or one who handed in twice."""
    by_section: dict[str, list[Part]] = defaultdict(list)
    for part in parts:
        by_section[part.section].append(part)
    for group in by_section.values():
        claim = Claim(label, label, group, has_id=False)
        if len(by_section) > 1:
            claim.id = f"{group[0].section}/{label}".lstrip("/")
            claim.rivalry = say("There is a {name} in another folder too.", name=label)
        yield claim


class _People:
    def __init__(
        self,
        by_id: dict[str, list[tuple[str, Part]]],
        roster: Roster | None,
        levels_in: Callable[[Part], set[str]],
    ) -> None:
        self._roster, self._levels_in = roster, levels_in
        counts = Counter(
            word
            for group in by_id.values()
            for word in {word for _, part in group for word in _words(part.who.name)}
        )
        # Such as the course's or the class's name, which most students put beside their own.
        self._common = {word for word, count in counts.items() if count > max(len(by_id) // 2, 2)}

    def under_one_id(self, group: list[tuple[str, Part]]) -> list[Claim]:
        """One claim, unless there are different people's names on the parts."""
        id = max((id for id, _ in group), key=len)
        claims: list[Claim] = []
        unnamed = []
        for _, part in sorted(group, key=lambda each: not is_work(each[1].node)):
            if not (name := self._name_on(part)):
                unnamed.append(part)
            elif same := next((x for x in claims if self._is_one_person(id, x, name, part)), None):
                same.parts.append(part)
                is_surer = part.who.is_surely_a_name and not same.parts[0].who.is_surely_a_name
                if self._roster.named(name) if self._roster else is_surer and is_work(part.node):
                    same.name = name
            else:
                claims.append(Claim(id, name, [part]))
        claims = claims or [Claim(id)]
        claims[0].parts += unnamed
        # Seats are numbered from 1 in every section, so short numbers are expected to repeat.
        is_a_seat = len(id) < MIN_ID_DIGITS and not any(x.who.platform for _, x in group)
        if is_a_seat and len({part.section for _, part in group}) > 1 and (unnamed or claims[1:]):
            return [
                Claim(f"{section}/{id}", self._name_on(own[0]), own, has_id=False)
                for section in dict.fromkeys(part.section for _, part in group)
                if (own := [part for _, part in group if part.section == section])
            ]
        for claim in claims if claims[1:] else ():
            names = ", ".join(each.name for each in claims)
            claim.rivalry = say(
                "The id {id} was used under several names: {names}.", id=id, names=names
            )
        return claims

    def _name_on(self, part: Part) -> str:
        if part.who.platform:
            return part.who.name
        words = _words(part.who.name)
        own = [word for word in words if word not in self._common]
        return part.who.name if own in (words, []) else " ".join(own)

    def _is_one_person(self, id: str, claim: Claim, name: str, part: Part) -> bool:
        """Other words are topics, unless they are surely a name or answer the same level."""
        listed = [self._roster.named(each) if self._roster else [] for each in (claim.name, name)]
        if all(listed):
            return listed[0] == listed[1]
        if any(each and not any(entry.has_id(id) for entry in each) for each in listed):
            return False
        one, other = set(_words(claim.name)), set(_words(name))
        if is_same_name(claim.name, name) or one <= other or other <= one:
            return True
        if not is_work(part.node):  # a report is named after its subject
            return True
        # With a roster, a name that is not on it is no classmate's.
        are_names = claim.parts[0].who.is_surely_a_name and part.who.is_surely_a_name
        if are_names and not self._roster and one.isdisjoint(other):
            return False
        return all(
            self._levels_in(part).isdisjoint(self._levels_in(each))
            or (not are_names and _are_copies(part.node, each.node))
            for each in claim.parts[:20]
        )


def _are_copies(one: Node, other: Node) -> bool:
    """Of files that were read to find their levels, and so are readable and small."""
    return is_code(one) and is_code(other) and one.read() == other.read()


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:·[^\W_]+)*", name)
