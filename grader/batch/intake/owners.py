"""Dividing a tree among students.

The line between a class and a student is drawn once, from the top. Below it no name counts, so
nobody can hand in a file as someone else.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

from grader.batch.intake.collect import Collector, clutter, is_clutter, is_code
from grader.batch.intake.handin import Fate, Handin, Student
from grader.batch.intake.naming import Identity, Names
from grader.batch.intake.tree import Node, from_path
from grader.course.course import Course
from grader.errors import GraderError
from grader.text import say

MAX_CLASS_BYTES = 512 << 20  # of code, which is all held in memory


def take_in(
    paths: Sequence[Path],
    course: Course,
    known_ids: Collection[str] = (),
    avoid: Sequence[Path] = (),
    one_student: bool = False,
) -> Handin:
    words = [word for id in course.exercises for word in id.split("/")]
    division = _Division(Names(words, known_ids))
    avoided = [*course.private_paths, *avoid]
    nodes = [from_path(path, avoided, follow_link=len(paths) == 1) for path in paths]
    if len(nodes) == 1 and nodes[0].is_container and not nodes[0].children:
        raise GraderError(f"{nodes[0].path}: {nodes[0].refusal or say('It is empty.')}")
    for node, identity in zip(
        nodes, division.names.identities([x.name for x in nodes]), strict=True
    ):
        if one_student:
            division.give(node, None, ("", node.name))
        elif node.is_container and node.children and not (identity and nodes[1:]):
            division.divide(node, identity, node.path)
        else:
            label = node.name.partition(".")[0]
            division.give(node, identity, (node.path, label), named_directly=True)
    return division.finish()


class _Division:
    def __init__(self, names: Names) -> None:
        self.names = names
        self._collectors: dict[tuple[str, str], Collector] = {}
        self._unowned: list[Fate] = []
        self._bytes = 0

    def divide(self, folder: Node, own: Identity | None, scope: str) -> None:
        """`scope` keeps apart students who have no id but the same name."""
        members = self._members(folder)
        work = [(node, who) for node, who in members if node.is_container or is_code(node)]
        is_wrapper = (
            len(work) == 1 and work[0][0].is_container and not self._is_one_students(*work[0])
        )
        if not is_wrapper and not (work and all(self._holds_students(*each) for each in work)):
            if self._is_own_work(folder, own):
                self.give(folder, own, (scope, _stem(folder.name)))
                return
            work = []
        groups = {node for node, _ in work}
        self._unowned += [clutter(node) for node in folder.children if is_clutter(node)]
        for node, who in members:
            label = _stem(node.name) if node.is_container else self.names.label(node.name)
            if node in groups and node.children:
                is_named = self.names.label(node.name)
                self.divide(
                    node, who or (None if is_named else own), node.path if is_named else scope
                )
            elif who or node.is_container or is_code(node):
                self.give(node, who, (scope, label or _stem(node.name)))
            else:
                reason = node.refusal or say("It is not code, and its name has no student id.")
                self._unowned.append(Fate(node.path, "set aside", reason))

    def give(
        self, node: Node, who: Identity | None, label: tuple[str, str], named_directly: bool = False
    ) -> None:
        key = ("", who.id.casefold()) if who else label
        if key not in self._collectors:
            self._collectors[key] = Collector(
                Student(who.id if who else label[1], has_id=bool(who))
            )
        files = self._collectors[key].student.files
        before = len(files)
        self._collectors[key].add(node, who, named_directly)
        self._bytes += sum(len(file.data) for file in files[before:])
        if self._bytes > MAX_CLASS_BYTES:
            raise GraderError(
                f"There is over {MAX_CLASS_BYTES >> 20} MB of code. Grade it in parts."
            )

    def finish(self) -> Handin:
        uses = Counter(each.student.id for each in self._collectors.values())
        for (scope, label), collector in self._collectors.items():
            if not collector.student.has_id and uses[label] > 1:
                collector.student.id = (
                    scope if label in scope.rpartition("/")[2] else f"{scope}/{label}"
                )
        return Handin([each.student for each in self._collectors.values()], self._unowned)

    def _members(self, folder: Node) -> list[tuple[Node, Identity | None]]:
        nodes = [node for node in folder.children if not is_clutter(node)]
        found = self.names.identities([node.name for node in nodes])
        return [
            (n, None if n.name.startswith("..") else x) for n, x in zip(nodes, found, strict=True)
        ]

    def _work_in(self, folder: Node) -> list[tuple[Node, Identity | None]]:
        return [(n, who) for n, who in self._members(folder) if n.is_container or is_code(n)]

    def _holds_students(self, node: Node, who: Identity | None) -> bool:
        """A section's or a level's folder, with students in it."""
        if who or not node.is_container or not (work := self._work_in(node)):
            return False
        if self.names.label(node.name):
            return all(who for _, who in work)
        return all(who or self.names.label(child.name) for child, who in work)

    def _is_one_students(self, node: Node, who: Identity | None) -> bool:
        """Of a folder that stands alone: `2024001/`, or a chapter, but not `20241231_export/`."""
        if who:
            return bool(who.file or who.attempt) or self._is_own_work(node, who)
        return not self.names.label(node.name) and self._is_own_work(node, None)

    def _is_own_work(self, folder: Node, own: Identity | None) -> bool:
        work = self._work_in(folder)
        if any(who and who.id != (own and own.id) for _, who in self._members(folder)):
            return False
        below = [
            x for node, who in work if self._holds_students(node, who) for x in self._work_in(node)
        ]
        if len({who.id for _, who in below if who}) > 1:
            return False
        generic = [not self.names.label(node.name) for node, _ in work]
        return all(generic) or bool(
            own and (any(generic) or (len(work) == 1 and is_code(work[0][0])))
        )


def _stem(name: str) -> str:
    return name.rpartition(".")[0] if name.lower().endswith((".zip", ".py", ".ipynb")) else name
