"""Making Python's file functions work in the working folder where the jail refuses their calls.

This is a convenience for right answers, and no part of the jail: code that goes around it only
meets the refusal. It is installed in the fork server, before libraries copy the functions.
"""

import builtins
import io
import os
import socket
import threading
from collections.abc import Callable
from functools import wraps
from typing import Any

from msgspec import msgpack

_folder = ""
_broker: socket.socket | None = None
_asking = threading.RLock()


def connect(folder: str, broker: int | None) -> None:
    """In a child, before the jail."""
    global _folder, _broker
    _folder, _broker = folder, None if broker is None else socket.socket(fileno=broker)


def ignore_modes_and_times() -> None:
    """Landlock cannot confine chmod and utime, so they are refused, but `shutil` calls them."""

    def pretend(path: Any, *_: Any, dir_fd: int | None = None, **__: Any) -> None:
        os.stat(path, dir_fd=dir_fd)
        if not isinstance(path, int) and not _absolute(path, dir_fd).startswith(
            os.fsencode(_folder)
        ):
            raise PermissionError(1, os.strerror(1), path)

    for name in ("chmod", "fchmod", "utime"):
        _when_refused(name, pretend)
    make_folder = os.mkdir  # the jail refuses one that its owner could not list or write in
    _when_refused("mkdir", lambda path, mode=0o777, **where: make_folder(path, 0o777, **where))


def write_through_the_broker() -> None:
    """In the uid jail, the trusted side makes every change to the folder (see `sandbox.broker`)."""

    def opened(path: Any, flags: int, mode: int = 0, *, dir_fd: int | None = None) -> int:
        if not flags & (os.O_ACCMODE | os.O_CREAT):
            raise PermissionError(13, os.strerror(13), path)
        return _ask("open", [(path, dir_fd)], flags)[0]

    def renamed(src: Any, dst: Any, *, src_dir_fd: Any = None, dst_dir_fd: Any = None) -> None:
        _ask("rename", [(src, src_dir_fd), (dst, dst_dir_fd)])

    def asking_for(action: str) -> Callable[..., None]:
        def ask(path: Any, mode: int = 0, *, dir_fd: int | None = None) -> None:
            _ask(action, [(path, dir_fd)])

        return ask

    _when_refused("open", opened)
    _when_refused("remove", asking_for("unlink"))
    for name in ("mkdir", "unlink", "rmdir"):
        _when_refused(name, asking_for(name))
    for name in ("rename", "replace"):
        _when_refused(name, renamed)
    builtins.open = io.open = _Unbound(_open_through_os, builtins.open)


_builtin_open = builtins.open


def _open_through_os(*args: Any, **options: Any) -> Any:
    if len(args) < 8 and not options.get("opener"):
        options["opener"] = lambda path, flags: os.open(path, flags, 0o666)
    return _builtin_open(*args, **options)


class _Unbound:
    """Like a built-in function, and unlike one of ours, it is not bound when stored in a class."""

    def __init__(self, function: Callable[..., Any], original: Callable[..., Any]) -> None:
        wraps(original)(self)
        self._function = function

    def __call__(self, *args: Any, **options: Any) -> Any:
        return self._function(*args, **options)


def _when_refused(name: str, instead: Callable[..., Any]) -> None:
    original = getattr(os, name)

    def call(*args: Any, **options: Any) -> Any:
        try:
            return original(*args, **options)
        except PermissionError:
            if not _folder:
                raise
        return instead(*args, **options)

    setattr(os, name, _Unbound(call, original))


def _ask(action: str, paths: list[tuple[Any, int | None]], flags: int = 0) -> list[int]:
    assert _broker
    with _asking:
        _broker.send(msgpack.encode((action, [_absolute(*each) for each in paths], flags)))
        (number,), descriptors, _, _ = socket.recv_fds(_broker, 1, 1)
    if number:
        raise OSError(number, os.strerror(number), os.fspath(paths[0][0]))
    return descriptors


def _absolute(path: Any, dir_fd: int | None) -> bytes:
    base = os.getcwdb() if dir_fd is None else os.readlink(b"/proc/self/fd/%d" % dir_fd)  # noqa: PTH109, PTH115
    return os.path.normpath(os.path.join(base, os.fsencode(path)))  # noqa: PTH118 - bytes
