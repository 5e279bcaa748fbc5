"""The temporary folder in which a jail's children make their own.

It is removed when the sandbox closes, or by a fork server that finds the grader gone. If all of
those were killed, the next run removes it: a folder that is in use is always locked.
"""

import fcntl
import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

from grader.sandbox.inside import landlock
from grader.sandbox.removal import remove_folder

_PREFIX = "blockgrade-jail-"


class Scratch:
    def __init__(self) -> None:
        parent = _temporary_folder()
        for path in parent.glob(f"{_PREFIX}*"):
            _remove_if_abandoned(path)
        while True:
            self.path = tempfile.mkdtemp(prefix=_PREFIX, dir=parent)
            with suppress(FileNotFoundError):
                self._lock = os.open(self.path, os.O_RDONLY)
                fcntl.flock(self._lock, fcntl.LOCK_EX)
                if Path(self.path).exists():  # unless another run took it for abandoned just now
                    break
                os.close(self._lock)
        os.fchmod(self._lock, 0o711)  # a child can reach its own folder, but list no others

    def close(self) -> None:
        if self._lock >= 0:
            remove_folder(self.path)
            os.close(self._lock)
            self._lock = -1


def _temporary_folder() -> Path:
    """Root's may be private, and the uid jail's child, who is another user, must reach it."""
    usual = Path(tempfile.gettempdir()).resolve()
    is_open = all(each.stat().st_mode & stat.S_IXOTH for each in (usual, *usual.parents))
    return usual if is_open or os.geteuid() or landlock.abi() else Path("/tmp")


def _remove_if_abandoned(path: Path) -> None:
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
        try:
            if os.fstat(descriptor).st_uid == os.geteuid():
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                remove_folder(str(path))
        finally:
            os.close(descriptor)
