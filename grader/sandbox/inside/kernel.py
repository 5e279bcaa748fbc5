"""The few system calls that Python's standard library lacks."""

import ctypes
import os

SET_PDEATHSIG = 1
SET_SECCOMP = 22
SET_NO_NEW_PRIVS = 38

_libc = ctypes.CDLL(None, use_errno=True)
_libc.syscall.argtypes = _libc.prctl.argtypes = [ctypes.c_long] * 5
_libc.syscall.restype = ctypes.c_long
_capset = _libc.capset
_CAPABILITY_HEADER = (ctypes.c_uint32 * 2)(0x20080522, 0)
_NO_CAPABILITIES = (ctypes.c_uint32 * 6)()


def syscall(number: int, a: int = 0, b: int = 0, c: int = 0) -> int:
    return _checked(_libc.syscall(number, a, b, c, 0))


def prctl(option: int, a: int, b: int = 0) -> None:
    _checked(_libc.prctl(option, a, b, 0, 0))


def memory_file() -> int:
    """Some builds of Python, such as conda-forge's, have no `os.memfd_create`."""
    return _checked(_libc.memfd_create(b"blockgrade", 0))


def drop_capabilities() -> None:
    _checked(_capset(_CAPABILITY_HEADER, _NO_CAPABILITIES))


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
