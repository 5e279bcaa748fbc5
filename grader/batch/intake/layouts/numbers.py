"""Which of the numbers in an archive's paths may be students' ids.

They have five digits or more. A number is no id if it is a date, or if it is a section's: one that
stands above or beside several other people's numbers.
"""

from collections import defaultdict
from typing import NamedTuple

from grader.batch.intake.layouts.division import Division
from grader.batch.intake.naming import is_date, long_numbers


class File(NamedTuple):
    """A file with code, or a student's part that need not be opened to see whose it is."""

    names: tuple[str, ...]  # from the archive's own down to the file's
    paths: tuple[str, ...]
    platform_id: str


class Numbers:
    def __init__(self, division: Division, files: list[File]) -> None:
        self._division, self._files = division, files
        self._sections: set[str] = set()
        self._id_lengths: set[int] = set()
        self._others_under: dict[str, list[str]] = {}
        self._beside: dict[str, set[str]] = defaultdict(set)  # what a number follows in one name
        while self._find_sections():
            pass

    def inside(self, id: str) -> list[str]:
        """The other numbers that may be ids, in the folders that bear this one."""
        return [n for n in self._others_under.get(id, ()) if id not in self._beside[n]]

    def _find_sections(self) -> bool:
        """Whether it found more. What is under them is then looked at in the same way."""
        plain = {n for x in self._files for name in x.names for n in long_numbers(name)}
        self._id_lengths = {len(n) for n in plain - self._sections if not is_date(n)}
        people_under = self._count_people_under()
        is_on_roster, under = self._division.is_on_roster, self._others_under
        unlisted = [number for number in under if not is_on_roster(number)]
        crowded = {number for number in unlisted if people_under[number] > 1}
        # One student could put classmates' ids on their files, but half of the class would not.
        crowds_are_usual = 2 * len(crowded) >= len(under) and len(crowded) >= min(len(under), 2)

        def is_section(number: str) -> bool:
            has_listed_students = any(map(is_on_roster, under[number]))
            is_like_the_crowded = crowds_are_usual and len(number) in map(len, crowded)
            is_unlike_its_crowd = number in crowded and len(number) not in map(len, under[number])
            return has_listed_students or is_like_the_crowded or is_unlike_its_crowd

        found = {number for number in unlisted if under[number] and is_section(number)}
        # A number that is as long as a section's, and unlike the ids under those, is one too.
        lengths = set(map(len, found)) - {len(n) for each in found for n in under[each]}
        found |= {number for number in unlisted if len(number) in lengths}
        self._sections |= found
        return bool(found)

    def _count_people_under(self) -> dict[str, int]:
        """For each number that comes first in a path. Also notes the numbers that follow it."""
        followers: dict[str, dict[str, str]] = defaultdict(dict)  # each with whom it may stand for
        leaders: dict[str, set[str]] = defaultdict(set)
        is_on_roster = self._division.is_on_roster
        for file in self._files:
            numbers = [(n, name) for name in file.names for n in long_numbers(name)]
            numbers = [(n, name) for n, name in numbers if self.may_be_an_id(n)]
            numbers = [*numbers, (file.platform_id, "")] if file.platform_id else numbers
            if numbers and not (file.platform_id and numbers[0][1] == file.names[-1]):
                (first, home), *rest = numbers
                followers.setdefault(first, {})
                for number, name in [each for each in rest if each[0] != first][:1]:
                    beside = name == home and self._division.names.identity(name, (), False).name
                    followers[first][number] = beside or number
                    leaders[number].add(first)
                    if name == home:
                        self._beside[number].add(first)
        # One that stands beside most of the others is the assignment's, as in Brightspace's names.
        shared = {n for n, ids in self._beside.items() if 2 * len(ids) > max(len(followers), 2)}
        self._sections |= {n for n in shared - followers.keys() if not is_on_roster(n)}
        # A number that turns up under several is part of a file's name, such as `run_10000.py`.
        self._others_under = {
            first: [n for n in others if len(leaders[n]) == 1]
            for first, others in followers.items()
        }
        return {
            first: len({followers[first][n] for n in others})
            for first, others in self._others_under.items()
        }

    def may_be_an_id(self, number: str) -> bool:
        is_like_the_others = not is_date(number) or len(number) in self._id_lengths
        is_known = self._division.is_on_roster(number)
        return is_known or (is_like_the_others and number not in self._sections)
