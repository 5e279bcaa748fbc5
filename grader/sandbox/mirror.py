"""Keeping the test's working folder and the child's alike, by sending what has changed."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from grader.sandbox.dialogue import Files
from grader.values.limits import Malformed


class Mirror:
    """A folder's name ends in a slash. What is there at first counts as unchanged."""

    def __init__(self, root: str, private: Iterable[str] = ()) -> None:
        """The other side cannot change or remove a private file until it has been sent it."""
        self.root = root
        self._private = {Path(root, name) for name in private}
        self.spared: set[str] = set()  # the private files that it has tried to change
        self._seen = dict(self._stamps(root))

    def changes(self) -> Files:
        before, self._seen = self._seen, dict(self._stamps(self.root))
        changed: Files = dict.fromkeys(sorted(before.keys() - self._seen.keys(), reverse=True))
        for name, stamp in self._seen.items():
            if before.get(name) != stamp:
                with suppress(OSError):
                    changed[name] = (
                        b"" if name.endswith("/") else Path(self.root, name).read_bytes()
                    )
        self._private.difference_update(Path(self.root, name) for name in changed)
        return changed

    def send_again(self, name: str) -> None:
        self._seen.pop(name, None)

    def apply(self, files: Files) -> None:
        for name, data in files.items():
            parts = PureWindowsPath(name)  # which takes both kinds of slash, and knows drives
            if parts.anchor or not parts.parts or ".." in parts.parts:
                raise Malformed
            path = Path(self.root, name)
            if path in self._private:
                self.spared.add(path.relative_to(self.root).as_posix())
                continue
            if data is None:
                with suppress(OSError):
                    path.rmdir() if name.endswith("/") else path.unlink()
                continue
            (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
            if not name.endswith("/"):
                path.write_bytes(data)
        if files:
            self._seen = dict(self._stamps(self.root))

    def _stamps(self, folder: str) -> Iterator[tuple[str, object]]:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                name = entry.path[len(self.root) + 1 :].replace(os.sep, "/")
                if entry.is_dir(follow_symlinks=False):
                    if not entry.name.startswith((".", "__pycache__")):
                        yield f"{name}/", True
                        yield from self._stamps(entry.path)
                elif entry.is_file(follow_symlinks=False):
                    yield name, _stamp(entry)


def _stamp(entry: os.DirEntry[str]) -> object:
    """A small file goes by its contents, since two writes may fall within one tick of the clock."""
    status = entry.stat()
    return (
        Path(entry).read_bytes() if status.st_size < 4096 else (status.st_size, status.st_mtime_ns)
    )
