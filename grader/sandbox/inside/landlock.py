"""Landlock, as landlock(7) describes it: deny all that this kernel can, but for some reading."""

import ctypes
import os
import stat
import struct
from collections.abc import Iterable

from grader.sandbox.inside.kernel import syscall

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # the same on every architecture
_READ_FILE, _READ_DIR = 1 << 2, 1 << 3
_PATH_BENEATH = 1
_FILE_RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15}  # and 16 from ABI 5


def abi() -> int:
    try:
        return syscall(_CREATE_RULESET, 0, 0, 1)
    except OSError:
        return 0


def ruleset(version: int, paths: Iterable[tuple[str, bool]]) -> int:
    """`paths` pairs a path with whether files under it may be read, or only listed."""
    handled = (ctypes.c_uint64 * 3)(
        (1 << _FILE_RIGHTS_BY_ABI.get(version, 16)) - 1,
        0b11 if version >= 4 else 0,  # binding and connecting TCP
        0b11 if version >= 6 else 0,  # abstract sockets and signals
    )
    rules = syscall(_CREATE_RULESET, ctypes.addressof(handled), ctypes.sizeof(handled))
    for path, contents in paths:
        try:
            target = os.open(path, os.O_PATH)
        except OSError:
            continue
        is_folder = stat.S_ISDIR(os.fstat(target).st_mode)
        rights = (_READ_FILE if contents else 0) | (_READ_DIR if is_folder else 0)
        rule = ctypes.create_string_buffer(struct.pack("=Qi", rights, target))
        syscall(_ADD_RULE, rules, _PATH_BENEATH, ctypes.addressof(rule))
        os.close(target)
    return rules


def restrict(rules: int) -> None:
    syscall(_RESTRICT_SELF, rules)
