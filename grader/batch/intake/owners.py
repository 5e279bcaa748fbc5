"""From paths to students: which parts are the same student's, and reading them."""

import os
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path

from grader.batch.intake.collect import Collector, is_code
from grader.batch.intake.division import Division, Part
from grader.batch.intake.handin import Handin, Student
from grader.batch.intake.loose_helpers import HelperFinder
from grader.batch.intake.naming import Certainty, Identity, Names
from grader.batch.intake.people import is_name, may_be_one_person
from grader.batch.intake.tree import Node, from_path
from grader.course.course import Course
from grader.course.identify import Identifier
from grader.errors import GraderError
from grader.text import say

MAX_CLASS_BYTES = 512 << 20  # of code, which is all held in memory


def take_in(
    paths: Sequence[Path],
    course: Course,
    roster: Mapping[str, str] | None = None,
    avoid: Sequence[Path] = (),
    one_student: bool = False,
) -> Handin:
    """`roster` has names by id."""
    roster = roster or {}
    names = Names([word for id in course.exercises for word in id.split("/")], roster)
    division = Division(names, HelperFinder(names, Identifier(course)))
    avoid = [*course.private_paths, *avoid]
    nodes = [from_path(path, avoid, len(paths) == 1) for path in paths]
    if len(nodes) == 1 and not one_student:
        (only,) = nodes
        if only.is_container and not only.children:
            raise GraderError(f"{only.path}: {only.refusal or say('It is empty.')}")
    on_disk = _find_helpers_on_disk(dict(zip(nodes, paths, strict=True)), division, names, avoid)
    for node, who in zip(nodes, names.identities([x.name for x in nodes]), strict=True):
        if node in division.helpers.helpers_only:
            continue
        if one_student:
            division.parts.append(Part(node, Identity(), node.name, ""))
        elif node.is_container and not (who and nodes[1:]) and node.children:
            division.divide(node, who, node.path)
        else:
            label = node.name.partition(".")[0]
            division.parts.append(Part(node, who, label, node.path, named_directly=True))

    students, held = [], 0
    for student, parts in (*_by_id(division.parts, roster), *_by_label(division.parts)):
        collector = Collector(student)
        for part in parts:
            collector.add(part.node, part.who, part.named_directly)
        for helper in (x for part in parts for x in division.helpers.of_file.get(part.node, ())):
            if not any(helper is part.node for part in parts):
                is_handed_in = helper in division.helpers.helpers_only and helper not in on_disk
                collector.add_helper(helper, is_only_imported=not is_handed_in)
        students.append(student)
        if (held := held + sum(len(file.data) for file in student.files)) > MAX_CLASS_BYTES:
            raise GraderError(
                f"There is over {MAX_CLASS_BYTES >> 20} MB of code. Grade it in parts."
            )
    return Handin(students, division.unowned)


def _find_helpers_on_disk(
    named: Mapping[Node, Path], division: Division, names: Names, avoid: list[Path]
) -> set[Node]:
    """For files on the command line. Gives those beside them that were not on it."""
    folders: dict[Path, list[Node]] = defaultdict(list)
    for node, path in named.items():
        if is_code(node):
            folders[path.parent].append(node)
    known = {path: node for node, path in named.items()}
    shut = {path.resolve() for path in avoid}

    def module_named(folder: Path, name: str) -> Node | None:
        for path in (folder / f"{name}.py", folder / name):
            if path not in known and os.path.lexists(path) and path.resolve() not in shut:
                known[path] = from_path(path, avoid, follow_link=False)
            if path in known and not names.identities([path.name])[0]:
                return known[path]
        return None

    for folder, files in folders.items():
        division.find_helpers(files, cache(partial(module_named, folder)))
    return set(known.values()) - named.keys()


def _by_id(parts: list[Part], roster: Mapping[str, str]) -> list[tuple[Student, list[Part]]]:
    groups: dict[str, list[Part]] = defaultdict(list)
    spelling: dict[tuple[str, str], str] = {}
    for part in filter(lambda each: each.who, parts):
        id = part.who.id.casefold()
        if part.who.name:  # 0012345 and 12345, under one name, are one student
            id = spelling.setdefault((id.lstrip("0"), part.who.name), id)
        groups[id].append(part)
    listed = set(roster.values()) - {""}
    found = []
    for group in groups.values():
        id = max((part.who.id for part in group), key=len)
        # With several, someone has mistyped their id. Merging would give one the other's grade.
        people = _by_person(group, roster.get(id, ""), listed)
        for number, (name, own) in enumerate(people.items()):
            student = Student(f"{id} {name}" if number else id, name, shares_id=len(people) > 1)
            found.append((student, own))
    return found


def _by_person(group: list[Part], holder: str, listed: set[str]) -> dict[str, list[Part]]:
    """By name. The first keeps the id, and the parts that have no name."""
    named = [part.who.name for part in group if part.who.certainty < Certainty.PLATFORM]
    names = [name for name in named if name in listed or is_name(name)]
    people: dict[str, list[Part]] = {}
    person_of: dict[str, str] = {}
    for name in sorted(names, key=lambda name: name != holder):
        alike = (x for x in people if may_be_one_person(x, name) and not {x, name} <= listed)
        people.setdefault(person_of.setdefault(name, next(alike, name)), [])
    first = next(iter(people), "")
    for part in group:
        people.setdefault(person_of.get(part.who.name, first), []).append(part)
    return people


def _by_label(parts: list[Part]) -> list[tuple[Student, list[Part]]]:
    groups: dict[tuple[str, str], list[Part]] = defaultdict(list)
    for part in filter(lambda each: not each.who, parts):
        groups[part.scope, part.label].append(part)
    uses = Counter(label for _, label in groups)
    uses.update({part.who.id for part in parts})
    return [
        (Student(label if uses[label] == 1 else group[0].node.path, has_id=False), group)
        for (_, label), group in groups.items()
    ]
