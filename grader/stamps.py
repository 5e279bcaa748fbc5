"""Telling whether files have changed, without reading them."""

import os
import stat
import sys
from collections.abc import Collection
from functools import cache
from os import PathLike

from grader.resources import PACKAGE, TEMPLATES

Stamp = list[tuple[str, int, int, int]]


def stamp_of(
    *paths: str | PathLike[str], skipped: Collection[str] = (), follows_links: bool = True
) -> Stamp:
    """Changes when a file at or under these paths is written, made, renamed or removed.

    Its time of change is in it, since unlike its time of writing, no program can set that back.
    `skipped` has names, or whole paths.
    """
    found, pending = [], [os.fspath(path) for path in paths]
    seen = set()  # of folders, since a link may lead back to one
    while pending:
        try:
            status = os.stat(path := pending.pop(), follow_symlinks=follows_links)  # noqa: PTH116 - a Path costs more than the call
            if not stat.S_ISDIR(status.st_mode):
                found.append((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
            elif (place := (status.st_dev, status.st_ino)) not in seen:
                seen.add(place)
                names = set(os.listdir(path)) - {"__pycache__", *skipped}  # noqa: PTH208
                pending += [x for name in sorted(names) if (x := f"{path}/{name}") not in skipped]
                found.append((path, 0, 0, 0))
        except OSError:
            continue
    return found


@cache
def engine_version() -> str:
    """Changes with our own code, Python and the installed libraries."""
    import hashlib

    # Among these are folders whose names have each library's version.
    folders = [x for x in sys.path if x.endswith("-packages") and os.path.isdir(x)]  # noqa: PTH112
    libraries = sorted(name for x in folders for name in os.listdir(x) if name[0] != "_")  # noqa: PTH208
    ours = stamp_of(PACKAGE, TEMPLATES, skipped=("bundled", "web", "authoring", "static"))
    return hashlib.sha256(ascii((sys.version, libraries, ours)).encode()).hexdigest()
