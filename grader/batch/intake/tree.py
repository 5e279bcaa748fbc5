"""Folders and zips as one kind of tree, opened lazily and never unpacked to disk."""

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from grader.submission.reading import decode
from grader.text import Text, say

MAX_ZIP_ENTRIES = 200_000
MAX_INNER_ZIP_ENTRIES = 50_000
MAX_INNER_ZIP_BYTES = 200 << 20
MAX_ZIP_NESTING = 4  # with the class's own
MAX_FOLDER_DEPTH = 30

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


class Refused(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(eq=False)
class Node:
    name: str
    path: str  # as shown to people
    size: int = 0
    depth: int = 0
    nesting: int = 0  # how many zips it lies in
    refusal: Text | None = None
    reader: Callable[[], bytes] | None = None
    lister: Callable[["Node"], list["Node"]] | None = None

    @property
    def is_zip(self) -> bool:
        return self.reader is not None and self.name.lower().endswith(".zip")

    @property
    def is_container(self) -> bool:
        return self.lister is not None or self.is_zip

    def read(self) -> bytes:
        if self.refusal or not self.reader:
            raise Refused(self.refusal or say("It is not an ordinary file."))
        try:
            return self.reader()
        except _ZIP_ERRORS as error:
            raise Refused(say("It is corrupt or cannot be read: {cause}.", cause=error)) from None

    @cached_property
    def children(self) -> list["Node"]:
        """Empty, with `refusal` set, if it cannot be opened."""
        try:
            if self.depth >= MAX_FOLDER_DEPTH:
                raise Refused(say("Folders are nested over {limit} deep.", limit=MAX_FOLDER_DEPTH))
            lister = self.lister or _inner_zip
            return [] if self.refusal else sorted(lister(self), key=lambda node: node.name)
        except Refused as refused:
            self.refusal = refused.reason
        except _ZIP_ERRORS as error:
            self.refusal = say("It is corrupt or cannot be read: {cause}.", cause=error)
        return []

    def close(self) -> None:
        """Let go of an inner zip's bytes."""
        vars(self).pop("children", None)

    def child(self, name: str) -> "Node":
        path = name if self.path in ("", ".") else f"{self.path}/{name}"
        return Node(name, path, depth=self.depth + 1, nesting=self.nesting + self.is_zip)


def from_path(path: Path, avoid: list[Path], follow_link: bool) -> Node:
    """`avoid` holds the course and the results, in case they lie among the submissions."""
    node = Node(_readable(path.absolute().name or path.resolve().name), _readable(str(path)))
    is_archive = path.is_dir() or node.name.lower().endswith(".zip")
    real = path.resolve() if (follow_link and is_archive) or not path.is_symlink() else path
    _describe(node, str(real), {str(each.resolve()) for each in avoid})
    if node.is_zip:  # straight from the disk, whatever its size
        node.lister = lambda it: _zip_members(it, zipfile.ZipFile(path))
    return node


def _readable(name: str) -> str:
    """A GBK name that was unzipped on Linux is no valid UTF-8."""
    return name if name.isascii() else decode(os.fsencode(name))


def _describe(node: Node, path: str, avoid: set[str]) -> None:
    status = os.lstat(path)
    if stat.S_ISLNK(status.st_mode):
        node.refusal = say("It is a symbolic link, and links are never followed.")
    elif stat.S_ISDIR(status.st_mode):
        node.lister = partial(_folder_members, path, avoid)
    elif stat.S_ISREG(status.st_mode):
        node.size, node.reader = status.st_size, partial(_read_file, path)
    else:
        node.refusal = say("It is not an ordinary file.")


def _read_file(path: str) -> bytes:
    return Path(path).read_bytes()


def _folder_members(path: str, avoid: set[str], folder: Node) -> list[Node]:
    members = []
    with os.scandir(path) as entries:
        for entry in entries:
            if entry.path not in avoid:
                members.append(folder.child(_readable(entry.name)))
                _describe(members[-1], entry.path, avoid)
    return members


def _inner_zip(node: Node) -> list[Node]:
    if node.nesting >= MAX_ZIP_NESTING:
        raise Refused(say("Zips are nested over {limit} deep.", limit=MAX_ZIP_NESTING))
    if node.size > MAX_INNER_ZIP_BYTES:
        raise too_large(MAX_INNER_ZIP_BYTES)
    data = node.read()
    if data.count(b"PK\x01\x02") > MAX_INNER_ZIP_ENTRIES:  # before zipfile lists them all
        raise too_many(MAX_INNER_ZIP_ENTRIES)
    return _zip_members(node, zipfile.ZipFile(io.BytesIO(data)))


def too_large(limit: int) -> Refused:
    return Refused(say("It is too large: over {limit:g} MB.", limit=round(limit / 2**20, 1)))


def too_many(limit: int) -> Refused:
    return Refused(say("There are too many files: over {limit:,}.", limit=limit))


def _zip_members(node: Node, archive: zipfile.ZipFile) -> list[Node]:
    if len(archive.infolist()) > MAX_ZIP_ENTRIES:
        raise too_many(MAX_ZIP_ENTRIES)
    files = [info for info in archive.infolist() if not info.orig_filename.endswith("/")]
    if files and all(info.flag_bits & _ENCRYPTED for info in files):
        raise Refused(say("It is encrypted. Zip it again with no password."))
    members = [(_parts(name), info) for name, info in zip(_names(files), files, strict=True)]
    return _level(archive, [member for member in members if member[0]], node)


def _names(files: list[zipfile.ZipInfo]) -> list[str]:
    """Unflagged names are decoded together: one short GBK name can pass for UTF-8."""
    raw = [x.orig_filename.encode("cp437") for x in files if not x.flag_bits & _UTF8_NAME]
    decoded = decode(b"\n".join(name.replace(b"\n", b" ") for name in raw)).split("\n")
    names = iter(decoded if len(decoded) == len(raw) else ())
    return [
        x.orig_filename if x.flag_bits & _UTF8_NAME else next(names, x.orig_filename) for x in files
    ]


def _parts(name: str) -> list[str]:
    if re.match(r"[/\\]|[A-Za-z]:[/\\]", name):
        return ["..", name]
    return [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]


def _level(
    archive: zipfile.ZipFile, members: list[tuple[list[str], zipfile.ZipInfo]], parent: Node
) -> list[Node]:
    nodes = []
    folders: dict[str, list[tuple[list[str], zipfile.ZipInfo]]] = {}
    for parts, info in members:
        if parts[0] == "..":
            nodes.append(parent.child("/".join(parts)))
            nodes[-1].refusal = say("Its name leads out of its folder (../ or an absolute path).")
        elif len(parts) > 1:
            folders.setdefault(parts[0], []).append((parts[1:], info))
        else:
            nodes.append(_zip_file(archive, info, parent.child(parts[0])))
    for name, inside in folders.items():
        nodes.append(parent.child(name))
        nodes[-1].lister = partial(_level, archive, inside)
    return nodes


def _zip_file(archive: zipfile.ZipFile, info: zipfile.ZipInfo, node: Node) -> Node:
    def read() -> bytes:
        with archive.open(info) as file:
            return file.read(info.file_size + 1)  # a bounded read, in case the size is a lie

    node.size, node.reader = info.file_size, read
    if stat.S_ISLNK(info.external_attr >> 16):
        node.refusal = say("It is a symbolic link, and links are never followed.")
    elif info.flag_bits & _ENCRYPTED:
        node.refusal = say("It is encrypted. Zip it again with no password.")
    elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile cannot bound how much the other methods unpack at a time.
        node.refusal = say("It is not compressed with Deflate, the usual method. Zip it again.")
    return node
