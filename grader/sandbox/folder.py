"""A child's working folder, seen from outside: laying out a case's files, and counting the rest.

Nothing here reads a file that student code wrote, or follows a link.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from grader.sandbox.protocol import UNTOUCHED_NS
from grader.sandbox.removal import empty_folder


class Folder:
    def __init__(self, path: str) -> None:
        self.path = path
        self._files: Mapping[str, bytes] = {}
        self._stamps: dict[str, tuple[int, ...]] = {}  # of those files, and of their folders
        self._has_kept_files = False

    def lay_out(self, files: Mapping[str, bytes]) -> bool:
        """Replace the last case's files with these. Those that are the same are left in place.

        False if that cannot be done, since the folder also holds what was made from the old ones.
        """
        if files == self._files or self._has_kept_files:
            return files == self._files
        folders = {str(above) for name in files for above in PurePosixPath(name).parents} - {"."}
        for name in sorted(self._stamps, reverse=True):  # a folder after what is in it
            if name in self._files and self._files[name] != files.get(name):
                Path(self.path, name).unlink()
            elif name not in self._files and name not in folders:
                Path(self.path, name).rmdir()
            else:
                continue
            del self._stamps[name]
        for name in sorted((folders | files.keys()) - self._stamps.keys()):
            path = Path(self.path, name)
            if name in files:
                path.write_bytes(files[name])
                os.utime(path, ns=(UNTOUCHED_NS, UNTOUCHED_NS))
            else:
                path.mkdir()
            path.chmod(0o644 if name in files else 0o755)  # the uid jail's child is another user
            self._stamps[name] = _stamp(path.lstat(), is_folder=name not in files)
        self._files = files
        return True

    def keep_what_is_there(self) -> None:
        """What the program wrote while loading stays for as long as its module is kept."""
        with suppress(OSError):
            for name, stamp, _ in list(self._entries()):
                if self._stamps.get(name) != stamp:
                    self._has_kept_files, path = True, Path(self.path, name)
                    if stamp and not path.is_symlink():
                        os.utime(path, ns=(UNTOUCHED_NS, UNTOUCHED_NS))
                    self._stamps[name] = _stamp(path.lstat(), is_folder=not stamp)

    def clear(self) -> None:
        empty_folder(self.path)
        self._files, self._stamps = {}, {}

    def is_as_laid_out(self) -> bool:
        count = 0
        try:
            for name, stamp, _ in self._entries():
                if self._stamps.get(name) != stamp:
                    return False
                count += 1
        except OSError:
            return False
        return count == len(self._stamps)

    def is_over(self, max_bytes: int, max_files: int) -> bool:
        """Whether what the child has written, folders included, is past either limit."""
        size = count = 0
        try:
            for name, stamp, own_size in self._entries():
                if self._stamps.get(name) != stamp:
                    size += max(own_size - len(self._files.get(name, b"")), 0)
                    count += 1
                    if size > max_bytes or count > max_files:
                        return True
        except OSError:  # nested too deep to be named, so it cannot be counted
            return True
        return False

    def _entries(self) -> Iterator[tuple[str, tuple[int, ...], int]]:
        pending = [""]
        while pending:
            prefix = pending.pop()
            try:
                with os.scandir(f"{self.path}/{prefix}") as entries:
                    for entry in entries:
                        try:
                            status = entry.stat(follow_symlinks=False)
                        except FileNotFoundError:  # the child is still at work
                            continue
                        if is_folder := entry.is_dir(follow_symlinks=False):
                            pending.append(f"{prefix}{entry.name}/")
                        size = 0 if is_folder else status.st_size
                        yield prefix + entry.name, _stamp(status, is_folder), size
            except (FileNotFoundError, NotADirectoryError):
                continue


def _stamp(status: os.stat_result, is_folder: bool) -> tuple[int, ...]:
    """Changes with any write. The inode tells two files of one size that have swapped names."""
    inode = status.st_ino if os.name == "posix" else 0  # a listing on Windows has none
    return () if is_folder else (status.st_size, status.st_mtime_ns, inode)
