"""Folders and archives as one kind of tree, opened lazily and within limits."""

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

from grader.batch.intake.members import (
    Member,
    Refused,
    a_link,
    corrupt,
    encrypted,
    not_a_file,
    too_large,
    too_many,
)
from grader.batch.intake.unpacking import MAX_KEPT_BYTES, Limits, Unpacked
from grader.batch.intake.zips import zip_members
from grader.submission.encodings import decode_names
from grader.text import Text, say

ARCHIVE_SUFFIXES = (
    *(".zip", ".rar", ".7z", ".tar"),
    *(".tar.gz", ".tgz", ".tar.bz2", ".tbz2", ".tbz", ".tar.xz", ".txz"),
)

# These hold for every kind of archive.
MAX_ZIP_ENTRIES = 200_000
MAX_INNER_ZIP_ENTRIES = 50_000
MAX_INNER_ZIP_BYTES = 200 << 20
MAX_ZIP_NESTING = 4  # with the class's own
MAX_FOLDER_DEPTH = 30
# These are for the kinds that are unpacked whole, which is all but zips.
MAX_UNPACKED_BYTES, MAX_SECONDS = 4 << 30, 600
MAX_INNER_UNPACKED_BYTES, MAX_INNER_SECONDS = 400 << 20, 60
# Starting the unpacker counts as this much, so that one student cannot have thousands started.
_LEAST_UNPACKED_BYTES = 4 << 20

_SIGNATURES = {b"PK\x03\x04": "zip", b"Rar!\x1a\x07": "rar", b"7z\xbc\xaf\x27\x1c": "7z"}
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


@dataclass(eq=False)
class Node:
    name: str
    path: str  # as shown to people
    size: int = 0
    depth: int = 0
    nesting: int = 0  # how many archives it lies in
    refusal: Text | None = None
    reader: Callable[[], bytes] | None = None
    lister: Callable[["Node"], list["Node"]] | None = None
    is_on_disk_folder: bool = False
    unpacked: int = 0  # the bytes that listing it cost, known once `children` has been read
    stays_open: bool = False

    @property
    def is_archive(self) -> bool:
        return self.reader is not None and self.name.lower().endswith(ARCHIVE_SUFFIXES)

    @property
    def is_container(self) -> bool:
        return self.lister is not None or self.is_archive

    def read(self) -> bytes:
        if self.refusal:
            raise Refused(self.refusal)
        if not self.reader:
            raise not_a_file()
        try:
            return self.reader()
        except _ZIP_ERRORS as error:
            raise corrupt(error) from None

    @cached_property
    def children(self) -> list["Node"]:
        """Empty, with `refusal` set, if it cannot be opened."""
        try:
            if self.depth >= MAX_FOLDER_DEPTH:
                raise Refused(say("Folders are nested over {limit} deep.", limit=MAX_FOLDER_DEPTH))
            lister = self.lister or _inner_archive
            return [] if self.refusal else sorted(lister(self), key=lambda node: node.name)
        except Refused as refused:
            self.refusal = refused.reason
        except _ZIP_ERRORS as error:
            self.refusal = corrupt(error).reason
        return []

    def close(self) -> None:
        """Let go of an inner archive's bytes."""
        if not self.stays_open:
            vars(self).pop("children", None)

    def child(self, name: str) -> "Node":
        path = name if self.path in ("", ".") else f"{self.path}/{name}"
        return Node(name, path, depth=self.depth + 1, nesting=self.nesting + self.is_archive)


def from_path(path: Path, avoid: list[Path], follow_link: bool) -> Node:
    """`avoid` holds the course and the results, in case they lie among the submissions."""
    name = path.absolute().name or path.resolve().name
    node = Node(_readable([name])[0], _readable([str(path)])[0])
    is_container = path.is_dir() or node.name.lower().endswith(ARCHIVE_SUFFIXES)
    real = path.resolve() if (follow_link and is_container) or not path.is_symlink() else path
    _describe(node, str(real), {str(each.resolve()) for each in avoid})
    if node.is_archive:  # straight from the disk, whatever its size
        node.lister = partial(_outer_archive, real)
    return node


def _readable(names: list[str]) -> list[str]:
    """A GBK name that was unzipped on Linux is no valid UTF-8, and so has surrogates."""
    undecoded = [name for name in names if re.search("[\ud800-\udfff]", name)]
    decoded = dict(zip(undecoded, decode_names(list(map(os.fsencode, undecoded))), strict=True))
    return [decoded.get(name, name) for name in names]


def _describe(node: Node, path: str, avoid: set[str]) -> None:
    status = os.lstat(path)
    if stat.S_ISLNK(status.st_mode):
        node.refusal = a_link().reason
    elif stat.S_ISDIR(status.st_mode):
        node.lister, node.is_on_disk_folder = partial(_folder_members, path, avoid), True
    elif stat.S_ISREG(status.st_mode):
        node.size, node.reader = status.st_size, partial(_read_file, path)
    else:
        node.refusal = not_a_file().reason


def _read_file(path: str) -> bytes:
    return Path(path).read_bytes()


def _folder_members(path: str, avoid: set[str], folder: Node) -> list[Node]:
    with os.scandir(path) as listing:
        entries = [entry for entry in listing if entry.path not in avoid]
    members = [folder.child(name) for name in _readable([entry.name for entry in entries])]
    for member, entry in zip(members, entries, strict=True):
        _describe(member, entry.path, avoid)
    return members


def _kind(name: str, start: bytes) -> str:
    """By its first bytes if they tell: asked for a zip, some students rename their .rar."""
    signed = (kind for signature, kind in _SIGNATURES.items() if start.startswith(signature))
    suffix = name.lower().rpartition(".")[2]
    return next(signed, suffix if suffix in _SIGNATURES.values() else "tar")


def _outer_archive(path: Path, node: Node) -> list[Node]:
    with path.open("rb") as file:
        kind = _kind(node.name, file.read(8))
    if kind == "zip":
        return _top_level(zip_members(zipfile.ZipFile(path), MAX_ZIP_ENTRIES), node)
    limits = Limits(MAX_ZIP_ENTRIES, MAX_UNPACKED_BYTES, MAX_INNER_ZIP_BYTES, MAX_SECONDS)
    return _top_level(Unpacked(limits).members(kind, path), node)


def _inner_archive(node: Node) -> list[Node]:
    if node.nesting >= MAX_ZIP_NESTING:
        raise Refused(say("Zips are nested over {limit} deep.", limit=MAX_ZIP_NESTING))
    if node.size > MAX_INNER_ZIP_BYTES:
        raise too_large(MAX_INNER_ZIP_BYTES)
    data = node.read()
    kind, entries = _kind(node.name, data), MAX_INNER_ZIP_ENTRIES
    if kind == "zip":
        if data.count(b"PK\x01\x02") > entries:  # before zipfile lists them all
            raise too_many(entries)
        return _top_level(zip_members(zipfile.ZipFile(io.BytesIO(data)), entries), node)
    limits = Limits(entries, MAX_INNER_UNPACKED_BYTES, MAX_INNER_ZIP_BYTES, MAX_INNER_SECONDS)
    unpacked = Unpacked(limits)
    try:
        return _top_level(unpacked.members(kind, data), node)
    finally:
        node.unpacked = max(unpacked.size, _LEAST_UNPACKED_BYTES)
        node.stays_open = unpacked.size <= MAX_KEPT_BYTES


def _top_level(members: list[Member], archive: Node) -> list[Node]:
    locked = encrypted()
    if members and all(member.refusal == locked.reason for member in members):
        raise locked
    return _level([(parts, x) for x in members if (parts := _parts(x.name))], archive)


def _parts(name: str) -> list[str]:
    if re.match(r"[/\\]|[A-Za-z]:[/\\]", name):
        return ["..", name]
    return [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]


def _level(members: list[tuple[list[str], Member]], parent: Node) -> list[Node]:
    nodes = []
    folders: dict[str, list[tuple[list[str], Member]]] = {}
    for parts, member in members:
        if parts[0] == "..":
            nodes.append(parent.child("/".join(parts)))
            nodes[-1].refusal = say("Its name leads out of its folder (../ or an absolute path).")
        elif len(parts) > 1:
            folders.setdefault(parts[0], []).append((parts[1:], member))
        else:
            node = parent.child(parts[0])
            node.size, node.reader, node.refusal = member.size, member.read, member.refusal
            nodes.append(node)
    for name, inside in folders.items():
        nodes.append(parent.child(name))
        nodes[-1].lister = partial(_level, inside)
    return nodes
