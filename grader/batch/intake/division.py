"""Dividing a tree into students' parts.

The line between a class and a student is drawn from the top. Below it no name counts, so nobody can
hand in a file as someone else.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from grader.batch.intake.collect import clutter, is_clutter, is_code, is_text_file
from grader.batch.intake.handin import Fate
from grader.batch.intake.naming import Certainty, Identity, Names
from grader.batch.intake.tree import Node
from grader.text import say


class Member(NamedTuple):
    node: Node
    who: Identity


@dataclass
class Part:
    node: Node
    who: Identity
    label: str  # which stands in for a missing id
    scope: str  # keeps apart students who have no id but the same label
    named_directly: bool = False


class Division:
    def __init__(self, names: Names) -> None:
        self._names = names
        self.parts: list[Part] = []
        self.unowned: list[Fate] = []
        self._members = cache(self._list_members)

    def divide(self, folder: Node, own: Identity, scope: str) -> None:
        if (owner := self._sole_owner(folder, own)) is not None:
            self.parts.append(Part(folder, owner, stem(folder.name), scope))
            return
        groups = self._groups(self._work_in(folder))
        self.unowned += [clutter(node) for node in folder.children if is_clutter(node)]
        for node, who in self._members(folder):
            label = stem(node.name) if node.is_container else self._names.label(node.name)
            if node in groups:
                self.divide(node, who, node.path if self._names.label(node.name) else scope)
            elif who or _is_work(node):
                self.parts.append(Part(node, who, label or stem(node.name), scope))
            else:
                reason = node.refusal or say("It is not code, and its name has no student id.")
                self.unowned.append(Fate(node.path, "set aside", reason))

    def _list_members(self, folder: Node) -> list[Member]:
        nodes = [node for node in folder.children if not is_clutter(node)]
        names = ["" if node.name.startswith("..") else node.name for node in nodes]
        return list(map(Member, nodes, self._names.identities(names)))

    def _work_in(self, folder: Node) -> list[Member]:
        return [each for each in self._members(folder) if each.who or _is_work(each.node)]

    def _groups(self, work: list[Member]) -> set[Node]:
        """The wrappers, sections and levels' folders among these, which have students in them."""
        folders = [x for x in work if x.node.is_container and x.who.certainty < Certainty.PLATFORM]
        if len(work) == 1:
            return {node for node, _ in folders if node.children}
        numbered = [each for each in folders if each.who.certainty == Certainty.LONG]
        # Classes with long numbers look like students. A student can fill only their own folder
        # with other ids, so such folders are sections only if they all are.
        are_sections = all(len(self._ids_in(*each)) > 1 for each in numbered)
        return {
            node
            for node, who in folders
            if (are_sections if who.certainty == Certainty.LONG else self._has_students(node, who))
            or (len(folders) == 1 and not who and self._has_named_folders(node))
        }

    def _ids_in(self, folder: Node, own: Identity, least: Certainty = Certainty.LONG) -> set[str]:
        return {who.id for _, who in self._work_in(folder) if who.certainty >= least} - {own.id}

    def _has_students(self, folder: Node, own: Identity) -> bool:
        if own:
            return bool(self._ids_in(folder, own))
        if self._ids_in(folder, own, Certainty.NAMED):
            return True
        work = self._work_in(folder)
        is_a_level = not self._names.label(folder.name)
        return is_a_level and bool(work) and all(self._names.label(x.node.name) for x in work)

    def _has_named_folders(self, folder: Node) -> bool:
        return (
            sum(
                x.is_container and bool(self._names.label(x.name)) for x, _ in self._work_in(folder)
            )
            > 1
        )

    def _sole_owner(self, folder: Node, own: Identity) -> Identity | None:
        """Whose all of it is, if it is one student's. That student may have no id."""
        work = self._work_in(folder)
        if self._has_named_folders(folder) or any(
            self._has_students(node, who) for node, who in work if node.is_container and not who
        ):
            return None
        found = {who.id: who for _, who in work if who and who.id != own.id}
        is_generic = [not self._names.label(node.name) for node, who in work if not who]
        if len(found) == 1 and not own and is_generic and all(is_generic):
            (who,) = found.values()  # `张三/2024001_topK.py` beside `张三/knn_clf.py`
            return (
                Identity(who.id, who.certainty, who.name)
                if who.certainty == Certainty.LONG
                else None
            )
        if found:
            return None
        is_one_file = len(work) == 1 and not work[0].node.is_container
        return own if all(is_generic) or (own and (any(is_generic) or is_one_file)) else None


def _is_work(node: Node) -> bool:
    """A loose `readme.txt` is not."""
    return node.is_container or (is_code(node) and not is_text_file(node.name))


def stem(name: str) -> str:
    return name.rpartition(".")[0] if name.lower().endswith((".zip", ".py", ".ipynb")) else name
