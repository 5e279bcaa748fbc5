"""Dividing a tree into students' parts.

The line between a class and a student is drawn from the top. Below it no name counts, so nobody can
hand in a file as someone else.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from grader.batch.intake.collect import clutter, is_clutter, is_code, is_text_file
from grader.batch.intake.handin import FileStatus
from grader.batch.intake.loose_helpers import HelperFinder, Helpers
from grader.batch.intake.naming import Certainty, Identity, Names
from grader.batch.intake.people import is_chinese_name, is_name
from grader.batch.intake.tree import ARCHIVE_SUFFIXES, Node
from grader.text import say

_GROUP = re.compile(r"(?i)[班级届组]|[补迟晚]交|(?<![a-z])(section|class|group|late)(?![a-z]{2})")
_SPREADSHEETS = (".xlsx", ".xls", ".csv")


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
    def __init__(self, names: Names, finder: HelperFinder) -> None:
        self._names, self._finder = names, finder
        self.helpers = Helpers({}, set())
        self.parts: list[Part] = []
        self.unowned: list[FileStatus] = []
        self._listed: dict[Node, list[Member]] = {}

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
            elif _may_be_handed_in(node, who):
                self.parts.append(Part(node, who, label or stem(node.name), scope))
            else:
                reason = say("It is no .py, .ipynb or .zip file, and its name has no student id.")
                self.unowned.append(FileStatus(node.path, "set aside", node.refusal or reason))

    def find_helpers(self, work: list[Node], module_named: Callable[[str], Node | None]) -> None:
        found = self._finder.among(work, module_named)
        self.helpers.of_file.update(found.of_file)
        self.helpers.helpers_only.update(found.helpers_only)

    def _members(self, folder: Node) -> list[Member]:
        if folder not in self._listed:
            nodes = [node for node in folder.children if not is_clutter(node)]
            names = ["" if node.name.startswith("..") else node.name for node in nodes]
            members = list(map(Member, nodes, self._names.identities(names)))
            modules = {x.name.removesuffix(".py"): x for x, who in members if not who}
            if nodes[1:] and any(map(str.isidentifier, modules)):
                work = [node for node, who in members if _may_be_handed_in(node, who)]
                self.find_helpers(work, modules.get)
            self._listed[folder] = [x for x in members if x.node not in self.helpers.helpers_only]
        return self._listed[folder]

    def _release(self, folder: Node) -> None:
        """Or every student's zip that was looked into would stay in memory."""
        for node, _ in self._listed.pop(folder, ()):
            self._release(node)
            self.helpers.helpers_only.difference_update(self.helpers.of_file.pop(node, ()))
        folder.close()

    def _work_in(self, folder: Node) -> list[Member]:
        return [each for each in self._members(folder) if _may_be_handed_in(*each)]

    def _groups(self, work: list[Member]) -> set[Node]:
        """The wrappers, sections and levels' folders among these, which have students in them."""
        folders = [x for x in work if x.node.is_container and x.who.certainty < Certainty.PLATFORM]
        if len(work) == 1:
            return {node for node, _ in folders if node.children}
        # Classes with long numbers look like students. A student can fill only their own folder
        # with other ids, so if all such folders are full of them, they are sections.
        are_sections = all(
            sum(x.certainty >= Certainty.LONG for x in self._others_in(node, who)) > 1
            for node, who in folders
            if who.certainty == Certainty.LONG
        )
        groups = set()
        for node, who in folders:
            if (
                (are_sections and who.certainty == Certainty.LONG)
                or self._has_students(node, who)
                or (len(folders) == 1 and not who and self._has_named_folders(node))
            ):
                groups.add(node)
            else:
                self._release(node)
        return groups

    def _others_in(self, folder: Node, own: Identity) -> list[Identity]:
        """One for each other id on the work in it, looking through folders that only wrap."""
        work = self._work_in(folder)
        # Screenshots and data files have long numbers too.
        found = [who for node, who in work if who and (who.is_person or _is_work(node))]
        if not any(is_code(node) for node, _ in work):
            for node, who in work:
                is_cheap = node.lister or (node.is_archive and len(work) == 1)
                if is_cheap and (not who.is_sure or who.id == own.id):
                    found += self._others_in(node, who)
        return list({who.id: who for who in found if who.id != own.id}.values())

    def _has_students(self, folder: Node, own: Identity) -> bool:
        label = self._names.label(folder.name)
        is_persons = own.is_person or is_chinese_name(label)
        is_a_group = not is_persons and bool(_GROUP.search(folder.name))
        if own.certainty == Certainty.LONG and is_persons:
            return False
        others = [x for x in self._others_in(folder, own) if x.certainty >= Certainty.NAMED]
        sure = [each for each in others if each.is_sure]
        if own.certainty == Certainty.LONG:
            is_doubtful = own.is_date or any(each.is_listed for each in sure)
            return len(sure) > (0 if is_a_group else 1) and (is_a_group or is_doubtful)
        if is_persons:  # `张三/2024001_topK.py` has her id, and `张三/2024002_李四.py` has not
            names = {each.name for each in sure if is_chinese_name(each.name)}
            return len(sure) > 1 or bool(sure and not own and names <= {label})
        if sure or (others and (is_a_group or not label)):
            return True
        # One date, or the numbers of steps, as in `1_nearest.py`, do not make a section.
        if sum(len(each.id) > 2 or each.name.istitle() for each in others) > 1:
            return True
        labels = {self._names.label(each.node.name) for each in self._work_in(folder)}
        if label:
            return sum(map(is_name if is_a_group else is_chinese_name, labels)) > 1
        return bool(labels) and all(labels)

    def _has_named_folders(self, folder: Node) -> bool:
        return (
            sum(
                x.is_container and bool(self._names.label(x.name)) for x, _ in self._work_in(folder)
            )
            > 1
        )

    def _sole_owner(self, folder: Node, own: Identity) -> Identity | None:
        """If the whole folder is one student's work, that student, who may have no id."""
        work = self._work_in(folder)
        if self._has_named_folders(folder) or any(
            self._has_students(node, who) for node, who in work if node.is_container
        ):
            return None
        found = {who.id: who for _, who in work if who and who.id != own.id}
        if own.is_person and len(found) == 1 and all(x.is_date for x in found.values()):
            return own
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


def _may_be_handed_in(node: Node, who: Identity) -> bool:
    """As `2024001.rar` may, but not the instructor's `marks 2024.xlsx`."""
    if node.name.lower().endswith(_SPREADSHEETS):
        return who.is_sure
    return bool(who) or _is_work(node)


def stem(name: str) -> str:
    suffixes = (*ARCHIVE_SUFFIXES, ".py", ".ipynb")
    return next((name[: -len(x)] for x in suffixes if name.lower().endswith(x)), name)
