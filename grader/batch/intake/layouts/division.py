"""What a layout makes of an archive, and the looking around that all layouts share."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.batch.intake.collect import clutter, is_clutter, is_code, is_environment
from grader.batch.intake.handin import FileStatus
from grader.batch.intake.loose_helpers import HelperFinder, Helpers
from grader.batch.intake.naming import (
    MIN_ID_DIGITS,
    Identity,
    Names,
    is_date,
    is_year,
    long_numbers,
    stem,
)
from grader.batch.intake.platforms import platform_identities
from grader.batch.intake.tree import Node
from grader.errors import GraderError
from grader.gradebook.ids import folded
from grader.gradebook.roster import Roster
from grader.submission.files import is_text_file
from grader.text import Text, say

MAX_FILES_LOOKED_AT = 30  # in one folder, to see which levels it answers


@dataclass(eq=False)
class Part:
    """A file or folder that is one student's, or one team's."""

    node: Node
    who: Identity
    label: str = ""  # stands in for a missing id
    section: str = ""
    doubt: Text = field(default_factory=Text)  # that it is only one student's
    named_directly: bool = False
    batch: int = 0  # the number of the archive that it came in
    late: bool = False
    template: str = ""  # its place in the archive, as `--layout` would write it


class Child(NamedTuple):
    node: Node
    who: Identity  # by a platform's pattern, if it has one


class Division:
    def __init__(self, names: Names, finder: HelperFinder, roster: Roster | None) -> None:
        self.names, self.finder, self.roster = names, finder, roster
        self.roster_ids = set(map(folded, roster.ids)) if roster else set()
        self.parts: list[Part] = []
        self.leftovers: list[Node] = []  # that are in nobody's part
        self.ignored: list[FileStatus] = []
        self.helpers = Helpers()

    def is_on_roster(self, id: str) -> bool:
        return folded(id) in self.roster_ids

    def identity(self, name: str, numbers: Sequence[str], is_folder: bool) -> Identity:
        """Of the numbers in a name the likeliest is the id, and others as long are partners'."""

        def rank(number: str) -> tuple[bool, bool, bool]:
            is_a_time = is_date(number) or is_year(number)
            return not self.is_on_roster(number), is_a_time, len(number) < MIN_ID_DIGITS

        if not numbers:
            return Identity()
        id, *rest = sorted(dict.fromkeys(numbers), key=rank)
        partners = [n for n in rest if len(n) == len(id) and not all(rank(n)[:2])]
        return self.names.identity(name, (id, *partners), is_folder)

    def entries(self, folder: Node) -> list[Child]:
        nodes = [node for node in folder.children if not is_clutter(node)]
        names = ["" if node.name.startswith("..") else node.name for node in nodes]
        return list(map(Child, nodes, platform_identities(names, self.roster_ids)))

    def members(self, folder: Node) -> list[Child]:
        """The entries of a folder that is being divided, without helpers that go with another."""
        self.ignored += [clutter(node) for node in folder.children if is_clutter(node)]
        entries = self.entries(folder)
        modules = {
            node.name.removesuffix(".py"): node
            for node, who in entries
            if not who and not long_numbers(node.name)
        }
        if entries[1:] and any(map(str.isidentifier, modules)):
            work = [node for node, who in entries if who or is_work(node)]
            self.helpers.add(self.finder.among(work, modules.get))
        return [each for each in entries if each.node not in self.helpers.helpers_only]

    def add(self, node: Node, who: Identity, above: Sequence[str], label: str = "") -> Part:
        """`above` has the names of the folders between the archive and the part."""
        section = next(filter(None, (self.names.label(x) and stem(x) for x in reversed(above))), "")
        part = Part(node, who, label, section, template=_template(node, who, above, section))
        self.parts.append(part)
        return part

    def levels_by_label(self, folder: Node) -> dict[str, set[str]]:
        """For each name in a folder that could be a person's, the levels answered under it."""
        found: dict[str, set[str]] = {}
        named = list(self.named_in(folder))
        if len({self.names.label(node.name) for node in named}) > 1:
            for node in named[:MAX_FILES_LOOKED_AT]:
                if levels := self.levels_in(node):
                    found.setdefault(self.names.label(node.name), set()).update(levels)
        folder.close()
        return found

    def labels_in(self, folder: Node) -> list[str]:
        """Where there is only a lone folder to name, that one's."""
        named = list(self.named_in(folder)) or [x for x, _ in self.entries(folder) if is_work(x)]
        folder.close()
        return list(dict.fromkeys(filter(None, (self.names.label(node.name) for node in named))))

    def named_in(self, folder: Node) -> Iterator[Node]:
        """Looking through folders that are named after nobody, and through a lone wrapper."""
        work = [node for node, _ in self.entries(folder) if is_work(node)]
        for node in work:
            if node.is_container and (not work[1:] or not self.names.label(node.name)):
                yield from self.named_in(node)
            elif self.names.label(node.name):
                yield node

    def levels_in(self, node: Node) -> set[str]:
        levels: set[str] = set()
        pending, looked_at = [node], 0
        while pending and looked_at < MAX_FILES_LOOKED_AT:
            if (each := pending.pop()).is_container:
                pending += [x for x in each.children if is_work(x) and not is_clutter(x)]
            else:
                levels |= self.finder.levels_of(each)
                looked_at += 1
        node.close()
        return levels


def is_work(node: Node) -> bool:
    """A loose `readme.txt` is not, and nor is a virtual environment."""
    if node.lister:
        return not is_environment(node) or any(map(is_code, node.children))
    return node.is_container or (is_code(node) and not is_text_file(node.name))


def is_spreadsheet(node: Node) -> bool:
    return node.name.lower().endswith((".xlsx", ".xls", ".csv"))


def answers_a_level_twice(levels_by_label: dict[str, set[str]]) -> bool:
    """A student answers each level once, so this is the mark of several students."""
    return any(
        n > 1 for n in Counter(x for each in levels_by_label.values() for x in each).values()
    )


def several_students_doubt(labels: Sequence[str]) -> Text:
    return say(
        "It may hold several students' work, since it has: {names}.", names=", ".join(labels[:5])
    )


def two_readings(
    archive: Node, depth: int, outer: Sequence[str], inner: Sequence[str]
) -> GraderError:
    """`depth` folders lie above the outer names."""
    above = "*/" * depth
    return GraderError(
        say(
            "{archive} can be read in two ways, which give different students. "
            "Say which is right:\n"
            '  --layout "{one}" gives {outer}\n  --layout "{other}" gives {inner}',
            archive=archive.path,
            one=above + "{student}/**",
            outer=_some(outer),
            other=above + "{section}/{student}/**",
            inner=_some(inner),
        )
    )


def _some(names: Sequence[str]) -> str:
    unique = list(dict.fromkeys(names))
    return ", ".join(unique[:6]) + ", …" * bool(unique[6:])


def _template(node: Node, who: Identity, above: Sequence[str], section: str) -> str:
    if who.platform:
        return who.platform
    folders = ["{section}" if stem(name) == section else "*" for name in above]
    return "/".join([*folders, "{student}/**" if node.is_container else "{student}"])
