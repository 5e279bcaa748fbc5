"""The class list, and finding students on it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from grader.gradebook.ids import IdMatcher, folded
from grader.gradebook.names import is_same_name, letters_of, names_in
from grader.gradebook.table import Table
from grader.text import Text, say

PARTICIPANT = ("identifier", "标识符", "识别码")  # Moodle's heading for its ids


class Entry(NamedTuple):
    number: int  # its place in the roster
    table: Table
    row: int
    columns: range  # of its list, where a sheet has several side by side
    ids: dict[str, str]  # by heading, for each column that may hold them
    name: str
    section: str
    group: str  # Moodle's team

    def has_id(self, id: str) -> bool:
        return folded(id) in map(folded, self.ids.values())

    @property
    def is_moodles(self) -> bool:
        return any(title in PARTICIPANT for title in self.ids)


class Match(NamedTuple):
    entry: Entry
    id: str  # as the roster has it
    found: str | None  # the same id as the class has it, if it does


@dataclass
class Roster:
    entries: list[Entry]
    skipped: list[Text] = field(default_factory=list)  # a notice for each row that is no student

    @property
    def is_from_a_platform(self) -> bool:
        return any(each.is_moodles or "sisloginid" in each.ids for each in self.entries[:1])

    @cached_property
    def ids(self) -> set[str]:
        return {id for entry in self.entries for id in entry.ids.values() if id}

    def named(self, words: str) -> list[Entry]:
        """Those with this name, or else with the first name that the words mention."""
        return self._by_name.get(letters_of(words)) or next(self.mentioned_in(words), [])

    def mentioned_in(self, words: str) -> Iterator[list[Entry]]:
        """For each listed name in the words, those who have it."""
        return (self._by_name[name] for name in names_in(words, self._by_name))

    def team(self, name: str) -> list[str]:
        """The ids of a Moodle team's members."""
        return self._teams.get(_team_key(name), [])

    @cached_property
    def _by_name(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {}
        for entry in (each for each in self.entries if letters_of(each.name)):
            found.setdefault(letters_of(entry.name), []).append(entry)
        return found

    @cached_property
    def _teams(self) -> dict[str, list[str]]:
        teams: dict[str, list[str]] = {}
        for entry in (each for each in self.entries if _team_key(each.group)):
            ids = [entry.ids[title] for title in (*PARTICIPANT, *entry.ids) if entry.ids.get(title)]
            teams.setdefault(_team_key(entry.group), []).extend(ids[:1])
        return teams

    def match(self, names_by_id: Mapping[str, str]) -> list[Match]:
        """Each entry, by the column of ids that fits best. A name alone makes no match."""
        matcher = IdMatcher(names_by_id)

        def by(title: str) -> list[Match]:
            ids = [entry.ids.get(title, "") for entry in self.entries]
            return list(map(Match, self.entries, ids, matcher.pair(ids)))

        def fit(rows: list[Match]) -> tuple[int, int, bool]:
            found = [each for each in rows if each.found]
            agreeing = sum(is_same_name(names_by_id[x.found or ""], x.entry.name) for x in found)
            return agreeing, len(found), any(each.id for each in rows)

        titles = dict.fromkeys(title for entry in self.entries for title in entry.ids)
        best = max(map(by, titles), key=fit)
        first: dict[str, str] = {}
        for entry, id, _ in best:
            if id and entry.name and first.setdefault(id, entry.name) != entry.name:
                cause = say(
                    "the id {id} is both {one}'s and {other}'s.",
                    id=id,
                    one=first[id],
                    other=entry.name,
                )
                raise entry.table.error(entry.row, cause)
        return best


def _team_key(name: str) -> str:
    """Moodle drops punctuation from a folder's name, but teams 1.1 and 11 must stay apart."""
    return re.sub(r"(?<!\d)[\W_]|[\W_](?!\d)", "", name).casefold()
