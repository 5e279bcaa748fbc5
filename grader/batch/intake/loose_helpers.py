"""Telling helper modules from students' answers, where files lie side by side with no owner's id.

A module that answers no level goes with each file that imports it. One that does may be a
classmate's work, so it goes only with a file that answers other levels, and only if it is named
after nobody or was not handed in. Where no file is named after anybody, all are one student's.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from grader.batch.intake.collect import is_code
from grader.batch.intake.members import Refused
from grader.batch.intake.naming import Names, long_numbers
from grader.batch.intake.tree import Node, from_path
from grader.course.identify import Identifier
from grader.submission.files import MAX_HELPERS, Submission, imports_in
from grader.submission.reading import MAX_FILE_BYTES


@dataclass
class Helpers:
    of_file: dict[Node, list[Node]] = field(default_factory=dict)
    helpers_only: set[Node] = field(default_factory=set)  # that are not also somebody's answer
    on_disk: set[Node] = field(default_factory=set)  # that were not handed in

    def add(self, more: "Helpers") -> None:
        self.of_file |= more.of_file
        self.helpers_only |= more.helpers_only
        self.on_disk |= more.on_disk


class HelperFinder:
    def __init__(self, names: Names, identifier: Identifier) -> None:
        self._names, self._identifier = names, identifier

    def among(self, work: Sequence[Node], module_named: Callable[[str], Node | None]) -> Helpers:
        """`module_named` gives the file or package beside them that has this name and no id."""

        @cache
        def imported_by(node: Node) -> list[Node]:
            names = (
                x for file in _code_in(node) for x in imports_in(file.name, read_if_small(file))
            )
            found = map(module_named, sorted({name.partition(".")[0] for name in names}))
            return [x for x in found if x and x is not node and any(_code_in(x))]

        levels = cache(self.levels_of)
        imported = {module for file in filter(is_code, work) for module in imported_by(file)}
        people = [x for x in work if x not in imported and self._names.label(x.name)]
        found = Helpers()
        for file in filter(is_code, work) if imported else ():
            own = list(imported_by(file))
            for module in own:  # which grows as we go
                own += [x for x in imported_by(module) if x not in own and len(own) < MAX_HELPERS]
            for module in (each for each in own if each is not file):
                is_rival = not levels(file) or not levels(module).isdisjoint(levels(file))
                is_nobodys = module not in work or not self._names.label(module.name)
                is_one_students = levels(file) and not people
                if not levels(module) or is_one_students or (is_nobodys and not is_rival):
                    found.of_file.setdefault(file, []).append(module)
                    if not levels(module) or (not people[1:] and file not in imported):
                        found.helpers_only.add(module)
        return found

    def levels_of(self, node: Node) -> set[str]:
        matches = (
            self._identifier.identify(Submission(x.name, read_if_small(x))) for x in _code_in(node)
        )
        return {level.id for match in matches if not match.is_guess for level in match.levels}


def find_on_disk(named: Mapping[Node, Path], finder: HelperFinder, avoid: list[Path]) -> Helpers:
    """For files on the command line, whose helpers may lie beside them without being on it."""
    folders: dict[Path, list[Node]] = defaultdict(list)
    for node, path in named.items():
        if is_code(node):
            folders[path.parent].append(node)
    known = {path: node for node, path in named.items()}
    shut = {path.resolve() for path in avoid}

    def module_named(folder: Path, name: str) -> Node | None:
        for path in (folder / f"{name}.py", folder / name) if not long_numbers(name) else ():
            if path not in known and os.path.lexists(path) and path.resolve() not in shut:
                known[path] = from_path(path, avoid, follow_link=False)
            if path in known:
                return known[path]
        return None

    found = Helpers()
    for folder, files in folders.items():
        found.add(finder.among(files, cache(partial(module_named, folder))))
    found.on_disk = set(known.values()) - named.keys()
    return found


def _code_in(node: Node) -> Iterator[Node]:
    if is_code(node):
        yield node
    elif node.lister and not node.is_archive and node.depth < 10:
        for child in node.children[:MAX_HELPERS]:
            if child.name.endswith(".py") or (child.lister and child.name.isidentifier()):
                yield from _code_in(child)


def read_if_small(node: Node) -> bytes:
    with suppress(Refused):  # the cause is given when the file is collected
        return node.read() if node.size <= MAX_FILE_BYTES else b""
    return b""
