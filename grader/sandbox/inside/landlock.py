"""Landlock, as landlock(7) describes it: deny all that this kernel can, except what is listed."""

import ctypes
import os
import stat
import struct
from collections.abc import Iterable

from grader.sandbox.inside.kernel import syscall

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # the same on every architecture
_WRITE_FILE, _READ_FILE, LIST = 1 << 1, 1 << 2, 1 << 3
_REMOVE, _MAKE_FOLDER, _MAKE_FILE = 0b11 << 4, 1 << 7, 1 << 8
_MOVE_BETWEEN_FOLDERS, _TRUNCATE = 1 << 13, 1 << 14
_FOR_A_FILE = _WRITE_FILE | _READ_FILE | _TRUNCATE

READ = _READ_FILE | LIST
# Ordinary files and folders only: no links, pipes, sockets or devices.
WRITE = READ | _FOR_A_FILE | _REMOVE | _MAKE_FOLDER | _MAKE_FILE | _MOVE_BETWEEN_FOLDERS

_PATH_BENEATH = 1
_FILE_RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15}  # and 16 from ABI 5


def abi() -> int:
    """The version to use, or 0. Tests cap it, to stand in for older kernels."""
    try:
        supported = syscall(_CREATE_RULESET, 0, 0, 1)
    except OSError:
        return 0
    return min(supported, int(os.environ.get("BLOCKGRADE_LANDLOCK_ABI", supported)))


def ruleset(version: int, paths: Iterable[tuple[str, int]]) -> int:
    """`paths` pairs each path with the rights to all that lies under it."""
    known_rights = (1 << _FILE_RIGHTS_BY_ABI.get(version, 16)) - 1
    handled = (ctypes.c_uint64 * 3)(
        known_rights,
        0b11 if version >= 4 else 0,  # binding and connecting TCP
        0b11 if version >= 6 else 0,  # abstract sockets and signals
    )
    rules = syscall(_CREATE_RULESET, ctypes.addressof(handled), ctypes.sizeof(handled))
    for path, wanted in paths:
        try:
            target = os.open(path, os.O_PATH)
        except OSError:
            continue
        is_folder = stat.S_ISDIR(os.fstat(target).st_mode)
        rights = wanted & known_rights & (WRITE if is_folder else _FOR_A_FILE)
        rule = ctypes.create_string_buffer(struct.pack("=Qi", rights, target))
        syscall(_ADD_RULE, rules, _PATH_BENEATH, ctypes.addressof(rule))
        os.close(target)
    return rules


def restrict(rules: int) -> None:
    syscall(_RESTRICT_SELF, rules)
    os.close(rules)
