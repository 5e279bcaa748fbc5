"""The layout of an archive without long ids: students are the names at one depth.

That is the topmost depth whose folders are not sections. A folder is a section if it says so, if
the roster's students are in it, or if it and all its neighbours answer a level twice under
different names. Folders named after nobody, such as `knn` or `src`, are looked through.
"""

from collections import defaultdict
from typing import NamedTuple

from grader.batch.intake.layouts.division import (
    Division,
    Part,
    answers_a_level_twice,
    is_spreadsheet,
    is_work,
    several_students_doubt,
    two_readings,
)
from grader.batch.intake.naming import Identity, any_numbers, is_date, says_it_is_a_section, stem
from grader.batch.intake.tree import Node


class _Entry(NamedTuple):
    node: Node
    who: Identity  # by a platform's pattern, if it has one
    above: list[str]


class ByName:
    def __init__(self, division: Division, archive: Node) -> None:
        self._division, self._archive = division, archive
        self._label = division.names.label

    def divide(self) -> None:
        self._divide_one(self._archive, [], [])

    def _divide_one(self, folder: Node, above: list[str], inside: list[str]) -> None:
        """The archive or a lone folder in it, which may be all one student's."""
        division = self._division
        marks = len(division.leftovers), len(division.ignored)
        entries = self._entries(folder, inside)
        named = [each for each in entries if self._is_named(each)]
        unnamed = [each.node for each in entries if not self._is_named(each)]
        is_one_students = not named or (
            any(map(division.levels_in, unnamed))
            and not any(x.who or division.levels_in(x.node) for x in named)
        )
        if is_one_students or (self._is_on_roster(folder) and folder is not self._archive):
            del division.leftovers[marks[0] :], division.ignored[marks[1] :]
            self._add([_Entry(folder, Identity(), above)])
        elif len(entries) == 1 and named[0].node.is_container and not named[0].who:
            node, _, its_above = named[0]
            self._divide_one(node, its_above, [*its_above, node.name])
        else:
            self._divide_among(entries)

    def _entries(self, folder: Node, above: list[str]) -> list[_Entry]:
        entries = []
        for node, who in self._division.members(folder):
            if not who and node.is_container and not self._label(node.name) and node.children:
                entries += self._entries(node, [*above, node.name])
            elif who or is_work(node) or self._is_a_hand_in(node):
                entries.append(_Entry(node, who, above))
            else:
                self._division.leftovers.append(node)
        return entries

    def _divide_among(self, entries: list[_Entry]) -> None:
        folders = [x for x in entries if x.node.is_container and not x.who]
        folders = [each for each in folders if not self._is_on_roster(each.node)]
        sections = [each for each in folders if self._is_surely_a_section(each.node)]
        rest = [each for each in folders if each not in sections]
        inside = {each.node: self._division.levels_by_label(each.node) for each in rest}
        crowded = [each for each in rest if answers_a_level_twice(inside[each.node])]
        people = [
            x for x in entries if x not in sections and (x.node in inside or self._is_named(x))
        ]
        if self._are_for_one_level_each(inside) and len(rest) == len(people):
            self._divide_among(
                [x for each in rest for x in self._entries(each.node, [*each.above, ""])]
            )
            entries = [each for each in entries if each not in rest]
        elif self._may_be_sections(rest, crowded, len(people)) or (crowded and sections):
            labels = [label for each in rest for label in self._division.labels_in(each.node)]
            # Two files in each folder may as well be a student's two tries.
            are_telling = len(labels) > 2 * len(rest) or all(map(self._holds_folders, rest))
            are_telling |= all(map(any_numbers, labels))
            if len(crowded) < len(rest) or 2 * len(set(labels)) <= len(labels) or not are_telling:
                outer = [stem(each.node.name) for each in people]
                raise two_readings(self._archive, len(rest[0].above), outer, labels)
            sections += rest
        for part in self._add([each for each in entries if each not in sections]):
            if answers_a_level_twice(levels := inside.get(part.node, {})):
                part.doubt = several_students_doubt(list(levels))
        if sections:
            self._divide_among(
                [y for x in sections for y in self._entries(x.node, [*x.above, x.node.name])]
            )

    def _may_be_sections(self, folders: list[_Entry], crowded: list[_Entry], people: int) -> bool:
        """Most answer a level twice. Or each has names of its own, on folders or on such files."""
        if 2 * len(crowded) > people or len(folders) < max(people, 2):
            return 2 * len(crowded) > people
        seen: set[str] = set()
        for each in folders:
            labels = self._division.labels_in(each.node)
            is_telling = 2 * len(crowded) == people or (labels[1:] and self._holds_folders(each))
            if not labels or not is_telling or not seen.isdisjoint(labels):
                return False
            seen.update(labels)
        return True

    def _holds_folders(self, entry: _Entry) -> bool:
        found = all(node.is_container for node in self._division.named_in(entry.node))
        entry.node.close()
        return found

    def _are_for_one_level_each(self, inside: dict[Node, dict[str, set[str]]]) -> bool:
        """Like `week one/alice.py` and `week two/alice.py`, where the two answer other levels."""
        levels = [set().union(*each.values()) for each in inside.values()]
        is_disjoint = sum(map(len, levels)) == len(set().union(*levels))
        is_crowded = all(map(answers_a_level_twice, inside.values()))
        labels = [label for each in inside.values() for label in each]
        return len(inside) > 1 and is_disjoint and is_crowded and len(set(labels)) < len(labels)

    def _is_named(self, entry: _Entry) -> bool:
        return bool(entry.who or self._label(entry.node.name))

    def _is_a_hand_in(self, node: Node) -> bool:
        """A report or a broken archive under a student's name, but not the instructor's sheet."""
        return not is_spreadsheet(node) and (
            bool(any_numbers(node.name)) or self._is_on_roster(node)
        )

    def _is_on_roster(self, node: Node) -> bool:
        division, label = self._division, self._label(node.name)
        if not division.roster or not label:
            return False
        is_listed = any(map(division.is_on_roster, [label, *any_numbers(node.name)]))
        return is_listed or bool(division.roster.named(label))

    def _is_surely_a_section(self, folder: Node) -> bool:
        named = list(self._division.named_in(folder))
        has_students = any(x.who for x in self._division.entries(folder)) or any(
            self._is_on_roster(node) and not self._label(node.name).isdigit() for node in named
        )
        folder.close()
        return has_students or (bool(named) and says_it_is_a_section(folder.name))

    def _add(self, entries: list[_Entry]) -> list[Part]:
        dates, parts = self._dates_among([each.node for each in entries]), []
        for node, who, above in entries:
            numbers = [n for n in any_numbers(node.name) if n not in dates]
            who = who or self._division.identity(node.name, numbers, node.is_container)
            label = self._label(node.name) or stem(node.name)
            parts.append(self._division.add(node, who, above, label))
        return parts

    def _dates_among(self, nodes: list[Node]) -> set[str]:
        """What looks like a year or a date is one, if two names under it answer the same level."""
        bearers: dict[str, dict[str, list[Node]]] = defaultdict(lambda: defaultdict(list))
        for node in nodes:
            for number in (n for n in any_numbers(node.name) if is_date(n) or len(n) == 4):
                bearers[number][self._division.names.identity(node.name, (), True).name].append(
                    node
                )

        def levels(own: list[Node]) -> set[str]:
            return set().union(*map(self._division.levels_in, own)) or {"unknown"}

        return {
            number
            for number, by_name in bearers.items()
            if len(by_name) > 1
            and answers_a_level_twice({name: levels(own) for name, own in by_name.items()})
        }
