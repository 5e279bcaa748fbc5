"""The layout in which a student's part is the first name from the top that bears an id.

An id is a platform's, or a number that `numbers` allows.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from grader.batch.intake.layouts.division import (
    Division,
    Part,
    answers_a_level_twice,
    is_spreadsheet,
    is_work,
    several_students_doubt,
    two_readings,
)
from grader.batch.intake.layouts.numbers import File, Numbers
from grader.batch.intake.naming import Identity, is_date, long_numbers, says_it_is_a_section, stem
from grader.batch.intake.tree import Node
from grader.text import Text

MAX_CLASSES_LOOKED_AT = 10


class ById:
    def __init__(self, division: Division, archive: Node) -> None:
        self._division, self._archive = division, archive
        self._files = list(self._walk(archive, (archive.name,), (archive.path,)))
        self._numbers = Numbers(division, self._files)
        self._ids_under: dict[str, set[str]] = defaultdict(set)
        self._owners = [self._owner_of(file) for file in self._files]
        for file, id in zip(self._files, self._owners, strict=True):
            for path in file.paths if id else ():
                self._ids_under[path].add(id)

    def fits(self) -> bool:
        return 2 * sum(map(bool, self._owners)) >= max(len(self._files), 1)

    def divide(self) -> bool:
        """False if the only id turns out to be the whole class's."""
        before = len(self._division.parts)
        if who := self._identity(self._archive) or self._only_owner(self._archive):
            self._division.add(self._archive, who, [])
        else:
            self._divide(self._archive, [])
        parts = self._division.parts[before:]
        if self._are_classes(parts):
            del self._division.parts[before:]
            return False
        lengths = Counter(len(part.who.ids[0]) for part in parts if part.who)
        usual = {length for length, n in lengths.items() if 2 * n > lengths.total()}
        for part in parts:
            part.doubt = self._doubt(part, usual)
        return True

    def _walk(self, folder: Node, names: tuple[str, ...], paths: tuple[str, ...]) -> Iterator[File]:
        work = [each for each in self._division.entries(folder) if each.who or is_work(each.node)]
        # Opening every student's zip twice is slow. One shows whether they are sections instead.
        numbered = [node for node, who in work if node.is_archive and long_numbers(node.name)]
        opens_numbered = bool(numbered) and self._holds_ids(numbered[0])
        for node, who in work:
            own = (*names, node.name), (*paths, node.path)
            is_closed = node.is_archive and long_numbers(node.name) and not opens_numbered
            if who or is_closed or not node.is_container or not node.children:
                yield File(*own, "".join(who.ids))
            else:
                yield from self._walk(node, *own)
                if node.is_archive:
                    node.close()

    def _holds_ids(self, archive: Node) -> bool:
        inside = self._walk(archive, (), ())
        found = {
            x.platform_id or n
            for x in inside
            for name in x.names
            for n in ("", *long_numbers(name))
        }
        archive.close()
        return len(found - {"", *long_numbers(archive.name)}) > 1

    def _owner_of(self, file: File) -> str:
        """The first id in its path, if there is one."""
        for name in file.names[: -1 if file.platform_id else None]:
            if ids := self._identity_in(name).ids:
                return ids[0]
        return file.platform_id

    def _identity(self, node: Node) -> Identity:
        return self._identity_in(node.name, node.is_container)

    def _identity_in(self, name: str, is_folder: bool = False) -> Identity:
        numbers = list(filter(self._numbers.may_be_an_id, long_numbers(name)))
        return self._division.identity(name, numbers, is_folder)

    def _divide(self, folder: Node, above: list[str]) -> None:
        division = self._division
        for node, on_platform in division.members(folder):
            label = division.names.label(node.name)
            who = on_platform or self._identity(node) or self._only_owner(node)
            is_instructors_sheet = is_spreadsheet(node) and not on_platform
            if who and not (is_instructors_sheet and not division.is_on_roster(who.ids[0])):
                division.add(node, who, above)
            elif self._ids_under.get(node.path) and not self._has_own_answer(node):
                self._divide(node, [*above, node.name])
            elif is_work(node):
                own = label or division.names.label(folder.name) if above else label
                division.add(node, Identity(), above, own or stem(node.name))
            else:
                division.leftovers.append(node)

    def _has_own_answer(self, folder: Node) -> bool:
        """Like `张三/topK.py` beside a classmate's `张三/2024002_李四.py`: it is no section."""
        division, label = self._division, self._division.names.label
        if len(self._ids_under[folder.path]) > 1 or says_it_is_a_section(folder.name):
            return False
        files = [x for x, _ in division.entries(folder) if is_work(x) and not x.is_container]
        nameless = [each for each in files if not label(each.name)]
        return bool(label(folder.name)) and any(map(division.levels_in, nameless))

    def _only_owner(self, folder: Node) -> Identity:
        """`张三/2024001_a.py` speaks for all of `张三/`, but `张三/2024002_李四.py` does not."""
        division = self._division
        if len(self._ids_under.get(folder.path, ())) != 1 or says_it_is_a_section(folder.name):
            return Identity()
        work = [each for each in division.entries(folder) if each.who or is_work(each.node)]
        bearers = [node for node, _ in work if not node.is_container and self._identity(node)]
        names = {self._identity(each).name for each in bearers} - {""}
        if not bearers or len(names) > 1 or any(who for _, who in work):
            return Identity()
        who, label = self._identity(bearers[0]), division.names.label(folder.name)
        others = [x for x, _ in work if x not in bearers and division.names.label(x.name)]
        is_anothers = who.name and label and who.name not in label and folder is not self._archive
        return Identity() if is_anothers or any(map(division.levels_in, others)) else who

    def _are_classes(self, parts: list[Part]) -> bool:
        """Whether the ids are really classes', which hold students by name.

        They may be if each holds names of its own, and half of them answer a level twice.
        """
        division, inner, crowded = self._division, [], 0
        numbered = [part for part in parts if part.who][:MAX_CLASSES_LOOKED_AT]
        for part in numbered:
            is_known = part.who.platform or any(map(division.is_on_roster, part.who.ids))
            if (
                is_known
                or not part.node.is_container
                or not (named := division.labels_in(part.node))
            ):
                return False
            if answers_a_level_twice(division.levels_by_label(part.node)):
                has_folders = any(x.is_container for x in division.named_in(part.node))
                crowded += has_folders or len(named) > 2 or not part.who.name  # else two tries
            inner += named
        if not crowded or 2 * crowded < len(numbered) or len(set(inner)) < len(inner):
            return False
        if (numbered[1:] or len(inner) < 3) and not all(map(long_numbers, inner)):
            depth = numbered[0].template.count("/") - 1
            raise two_readings(self._archive, depth, [stem(x.node.name) for x in numbered], inner)
        return True

    def _doubt(self, part: Part, usual_id_lengths: set[int]) -> Text:
        """Whether a folder may be a section after all."""
        division, id = self._division, "".join(part.who.ids[:1])
        if not part.node.is_container or part.who.platform:
            return Text()
        if not id and (ids := self._ids_under.get(part.node.path)):
            return several_students_doubt([part.label, *ids])
        others = self._numbers.inside(id)
        alike = [n for n in others if len(n) == len(id) and not is_date(n)]
        if len(alike) > 1 or any(n[:3] == id[:3] for n in alike):
            return several_students_doubt(alike)
        if division.is_on_roster(id) if division.roster else len(id) in usual_id_lengths:
            return Text()
        levels = division.levels_by_label(part.node)
        return several_students_doubt(list(levels)) if answers_a_level_twice(levels) else Text()
