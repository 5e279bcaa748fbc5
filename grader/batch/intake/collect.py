"""Reading one student's part of a tree, within limits that are theirs alone."""

import hashlib
import re
from collections.abc import Callable
from contextlib import suppress

from grader.batch.intake.handin import Document, File, FileStatus, Student
from grader.batch.intake.members import Refused, too_large, too_many
from grader.batch.intake.naming import Identity, copy_number
from grader.batch.intake.tree import Node
from grader.resources import is_generated
from grader.submission.encodings import decode
from grader.submission.files import is_text_file
from grader.submission.notebook import without_outputs
from grader.submission.reading import MAX_FILE_BYTES, MAX_SOURCE_BYTES
from grader.text import Text, say

MAX_CODE_FILES = 300
MAX_ENTRIES = 5_000  # clutter aside
MAX_UNPACKED_BYTES = 400 << 20
MAX_CODE_BYTES = 8 << 20
MAX_DOCUMENT_BYTES = 100 << 20

# Given a document's path and bytes, puts a copy where the instructor can open it.
KeepDocument = Callable[[str, bytes], Document]

_CLUTTER = {"__macosx", "__pycache__", "site-packages", "node_modules", "thumbs.db", "desktop.ini"}
_MAX_GENERATED_BYTES = 10_000
_CODE = re.compile(r"(?i)\.(py|pyw|ipynb|txt)$")
_DOCUMENT = re.compile(r"(?i)\.(pdf|docx?|odt|wps|rtf|pptx?|md)$")


def is_code(node: Node) -> bool:
    return bool(_CODE.search(node.name)) and not node.is_container


def _has_code(data: bytes) -> bool:
    return bool(re.search(r"(?mi)^\s{0,40}(def |class |import |#.{0,40}begin)", decode(data)))


def is_clutter(node: Node) -> bool:
    hidden = node.name.startswith(".") and not node.name.startswith("..")
    return hidden or node.name.lower() in _CLUTTER or _came_with_the_workspace(node)


def _came_with_the_workspace(node: Node) -> bool:
    """A student may hand in the whole workspace. A file of their own may have one of its names."""
    if node.name.endswith(("grade.py", "README.md")) and node.size < _MAX_GENERATED_BYTES:
        with suppress(Refused):
            return is_generated(node.read())
    return False


def is_environment(node: Node) -> bool:
    return any(child.name in ("pyvenv.cfg", "conda-meta") for child in node.children)


def clutter(node: Node) -> FileStatus:
    return FileStatus(node.path, "ignored", say("It was added by a tool, and is nobody's work."))


class Collector:
    def __init__(self, student: Student, keep_document: KeepDocument | None = None) -> None:
        self.student, self._keep_document = student, keep_document
        self.batch = 0
        self._entries = self._unpacked = self._kept = 0
        self._helpers: set[str] = set()

    def add(self, node: Node, identity: Identity, named_directly: bool = False) -> None:
        files, statuses = len(self.student.files), len(self.student.statuses)
        try:
            if identity.is_receipt:
                self._read_receipt(node)
            else:
                self._visit(node, identity.file or node.name, identity, named_directly)
        except Refused as refused:  # all of it: grading a part would be a guess
            del self.student.files[files:], self.student.statuses[statuses:]
            self._set_aside(node, refused.reason)

    def add_helper(self, node: Node, is_only_imported: bool) -> None:
        """A module or package from beside one of the student's files."""
        if node.path not in self._helpers:
            self._helpers.add(node.path)
            files, statuses = len(self.student.files), len(self.student.statuses)
            self.add(node, Identity())
            for file in self.student.files[files:]:
                file.is_only_imported = is_only_imported
            if is_only_imported:
                del self.student.statuses[statuses:]

    def _visit(
        self, node: Node, own_path: str, identity: Identity, named_directly: bool = False
    ) -> None:
        self._entries += 1
        if self._entries > MAX_ENTRIES:
            raise too_many(MAX_ENTRIES)
        if node.is_container:
            self._open(node, own_path, identity)
        elif node.refusal:
            self._set_aside(node, node.refusal)
        elif self._keep_document and _DOCUMENT.search(node.name):
            if (data := self._read(node)) is not None:
                document = self._keep_document(node.path, data)
                document.late = identity.late
                self.student.documents.append(document)
                self.student.statuses.append(FileStatus(node.path, "document"))
        elif not (is_code(node) or named_directly):
            self._set_aside(
                node, say("Only .py, .ipynb and .txt files, and archives, can be read.")
            )
        elif (data := self._read(node)) is None:
            pass
        elif is_text_file(node.name) and not named_directly and not _has_code(data):
            self._set_aside(node, say("It holds no Python code."))
        else:
            digest = hashlib.sha256(data).hexdigest()
            data = without_outputs(data) if ".ipynb" in node.name.lower() else data
            self._kept += len(data)
            if self._kept > MAX_CODE_BYTES:
                raise too_large(MAX_CODE_BYTES)
            if len(self.student.files) >= MAX_CODE_FILES:
                raise too_many(MAX_CODE_FILES)
            # A later copy of the whole part beats a later copy of a file in it.
            outer, *inner = map(copy_number, own_path.split("/"))
            attempt = (identity.attempt, outer, max(inner, default=0))
            file = File(
                node.path,
                own_path,
                data,
                digest,
                attempt,
                identity.late,
                named_directly,
                self.batch,
            )
            self.student.files.append(file)

    def _open(self, node: Node, own_path: str, identity: Identity) -> None:
        self._spend(node.size * (not node.lister))
        has_work = any(map(is_code, node.children))
        self._spend(node.unpacked)
        if is_environment(node) and not has_work:
            self.student.statuses.append(clutter(node))
        else:
            for child in node.children:
                if is_clutter(child) or (child.lister and is_environment(node)):
                    self.student.statuses.append(clutter(child))
                else:
                    self._visit(child, f"{own_path}/{child.name}", identity)
            if not node.children:
                self._set_aside(node, node.refusal or say("It is empty."))
        node.close()

    def _read(self, node: Node) -> bytes | None:
        limit = MAX_FILE_BYTES if ".ipynb" in node.name.lower() else MAX_SOURCE_BYTES
        limit = MAX_DOCUMENT_BYTES if _DOCUMENT.search(node.name) else limit
        if node.size <= limit:
            self._spend(node.size)
        try:
            if node.size > limit:
                raise too_large(limit)
            return node.read()
        except Refused as refused:
            self._set_aside(node, refused.reason)
            return None

    def _read_receipt(self, node: Node) -> None:
        if (data := self._read(node)) is not None:
            found = re.match(r"[^:：\n]{1,20}[:：] *(.{1,100}?) *\(", decode(data))
            self.student.name = self.student.name or (found[1] if found else "")
            self.student.statuses.append(clutter(node))

    def _spend(self, size: int) -> None:
        self._unpacked += size
        if self._unpacked > MAX_UNPACKED_BYTES:
            raise too_large(MAX_UNPACKED_BYTES)

    def _set_aside(self, node: Node, reason: Text) -> None:
        self.student.statuses.append(FileStatus(node.path, "set aside", reason))
