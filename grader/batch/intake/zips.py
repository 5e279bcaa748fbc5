"""The members of a zip. Each is unpacked in memory, and only when it is read."""

import stat
import struct
import zipfile
import zlib
from contextlib import suppress
from functools import partial

from grader.batch.intake.members import Member, a_link, encrypted, too_many
from grader.submission.encodings import decode_names
from grader.text import Text, say

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_UNICODE_PATH = 0x7075


def zip_members(archive: zipfile.ZipFile, max_entries: int) -> list[Member]:
    infos = archive.infolist()
    if len(infos) > max_entries:
        raise too_many(max_entries)
    # Folders are told apart after decoding: a Chinese character's last byte may be a backslash.
    named = zip(_names(infos), infos, strict=True)
    return [
        Member(name, info.file_size, partial(_read, archive, info), _refusal(info))
        for name, info in named
        if not name.endswith(("/", "\\"))
    ]


def _names(infos: list[zipfile.ZipInfo]) -> list[str]:
    stated = [_stated_name(info) for info in infos]
    unknown = [_raw_name(info) for info, name in zip(infos, stated, strict=True) if name is None]
    guessed = iter(decode_names(unknown))
    return [next(guessed) if name is None else name for name in stated]


def _raw_name(info: zipfile.ZipInfo) -> bytes:
    return info.orig_filename.encode("cp437")  # which zipfile decoded it with


def _stated_name(info: zipfile.ZipInfo) -> str | None:
    """The name, if the zip gives it in UTF-8. Python 3.11 ignores the Unicode Path field."""
    if info.flag_bits & _UTF8_NAME:
        return info.orig_filename
    start = 0
    while start + 4 <= len(info.extra):
        kind, size = struct.unpack_from("<HH", info.extra, start)
        field = info.extra[start + 4 : start + 4 + size]
        start += 4 + size
        # The checksum differs if a tool has renamed the file and left the field as it was.
        if kind == _UNICODE_PATH and field[:5] == struct.pack(
            "<BL", 1, zlib.crc32(_raw_name(info))
        ):
            with suppress(UnicodeDecodeError):
                return field[5:].decode() or None
    return None


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    with archive.open(info) as file:
        return file.read(info.file_size + 1)  # a bounded read, in case the size is a lie


def _refusal(info: zipfile.ZipInfo) -> Text | None:
    if stat.S_ISLNK(info.external_attr >> 16):
        return a_link().reason
    if info.flag_bits & _ENCRYPTED:
        return encrypted().reason
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile cannot bound how much the other methods unpack at a time.
        return say("It is not compressed with Deflate, the usual method. Zip it again.")
    return None
