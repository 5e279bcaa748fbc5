"""Telling helper modules from students' answers, where files lie side by side with no owner's id.

A module that answers no level goes with each file that imports it. One that does may be a
classmate's work, so it goes only with a file that answers other levels, and only if it is named
after nobody or was not handed in. Where no file is named after anybody, all are one student's.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from grader.batch.intake.collect import is_code
from grader.batch.intake.naming import Names
from grader.batch.intake.tree import Node, Refused
from grader.course.identify import Identifier
from grader.submission.files import MAX_HELPERS, Submission, imports_in
from grader.submission.reading import MAX_FILE_BYTES


class Helpers(NamedTuple):
    of_file: dict[Node, list[Node]]
    helpers_only: set[Node]  # those that are not also somebody's answer


class HelperFinder:
    def __init__(self, names: Names, identifier: Identifier) -> None:
        self._names, self._identifier = names, identifier

    def among(self, work: Sequence[Node], module_named: Callable[[str], Node | None]) -> Helpers:
        """`module_named` gives the file or package beside them that has this name and no id."""

        @cache
        def imported_by(node: Node) -> list[Node]:
            names = (x for file in _code_in(node) for x in imports_in(file.name, _read(file)))
            found = map(module_named, sorted({name.partition(".")[0] for name in names}))
            return [x for x in found if x and x is not node and any(_code_in(x))]

        levels = cache(self._levels_of)
        imported = {module for file in filter(is_code, work) for module in imported_by(file)}
        people = [x for x in work if x not in imported and self._names.label(x.name)]
        found = Helpers({}, set())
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

    def _levels_of(self, node: Node) -> set[str]:
        matches = (self._identifier.identify(Submission(x.name, _read(x))) for x in _code_in(node))
        return {level.id for match in matches if not match.is_guess for level in match.levels}


def _code_in(node: Node) -> Iterator[Node]:
    if is_code(node):
        yield node
    elif node.lister and not node.is_archive and node.depth < 10:
        for child in node.children[:MAX_HELPERS]:
            if child.name.endswith(".py") or (child.lister and child.name.isidentifier()):
                yield from _code_in(child)


def _read(node: Node) -> bytes:
    with suppress(Refused):  # the cause is given when the file is collected
        return node.read() if node.size <= MAX_FILE_BYTES else b""
    return b""
