"""Changing files on behalf of a child in the `uid` jail.

File permissions cannot keep a user out of `/tmp`, so that jail lets a child change no file by
itself. It asks here instead (see `inside/file_calls.py`), and we do it if the path is in its
folder. Only this code makes anything in that folder, and it makes no links, so a path that begins
with the folder's name really lies in it.
"""

import errno
import os
import socket
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, msgpack

_OPEN_FLAGS = os.O_ACCMODE | os.O_CREAT | os.O_EXCL | os.O_TRUNC | os.O_APPEND


def answer_one_request(connection: socket.socket, folder: str) -> bool:
    """The answer is an error number, with a descriptor if one was opened. False if it hung up."""
    try:
        request = connection.recv(1 << 14)
    except OSError:
        return False
    opened: list[int] = []
    number = 0
    try:
        opened = _carry_out(*msgpack.decode(request, type=tuple[str, list[bytes], int]), folder)
    except OSError as error:
        number = error.errno or errno.EPERM
    except (DecodeError, ValueError):
        number = errno.EINVAL
    with suppress(OSError):  # the socket never blocks, so a child that does not read loses it
        socket.send_fds(connection, [bytes([number])], opened)
    for descriptor in opened:
        os.close(descriptor)
    return bool(request)


def _carry_out(action: str, names: list[bytes], flags: int, folder: str) -> list[int]:
    # Strings, since making a Path of each parent of a deep folder takes milliseconds.
    paths = [os.path.normpath(os.fsdecode(name)) for name in names]
    if action == "open" and paths == [os.devnull]:
        return [os.open(os.devnull, os.O_RDWR)]
    if not all(path.startswith(f"{folder}/") for path in paths):
        raise OSError(errno.EACCES, "outside the folder")
    match action, [*map(Path, paths)]:
        case "open", [path]:
            descriptor = os.open(path, flags & _OPEN_FLAGS)
            os.fchmod(descriptor, 0o644)
            return [descriptor]
        case "mkdir", [path]:
            path.mkdir()
            path.chmod(0o755)
        case "unlink", [path]:
            path.unlink()
        case "rmdir", [path]:
            path.rmdir()
        case "rename", [source, target]:
            source.replace(target)
        case _:
            raise ValueError(action)
    return []
