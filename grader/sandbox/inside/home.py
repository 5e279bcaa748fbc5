"""The working folder, seen from inside the child."""

import os
import sys
from collections.abc import Collection, Iterator
from pathlib import Path

from grader.sandbox.protocol import UNTOUCHED_NS

_LIBRARIES_OWN = {".cache", ".config", "__pycache__"}


def move_into(folder: str) -> None:
    """Make it the current folder, the home and the temporary folder."""
    os.chdir(folder)
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), folder))
    if tempfile := sys.modules.get("tempfile"):  # which remembers the first that it found
        vars(tempfile)["tempdir"] = folder


def written(folder: str, laid_out: Collection[str], max_bytes: int) -> dict[str, bytes]:
    """By relative path. Past the limit it stops reading, and the trusted side refuses the case."""
    files = {}
    for name, path in _changed(folder, laid_out):
        max_bytes -= path.stat().st_size
        if max_bytes < 0:
            break
        files[name] = path.read_bytes()
    return files


def saved_pictures(folder: str, laid_out: Collection[str], max_bytes: int) -> list[bytes]:
    paths = (path for name, path in _changed(folder, laid_out) if name.lower().endswith(".png"))
    return [path.read_bytes() for path in paths if path.stat().st_size <= max_bytes]


def _changed(folder: str, laid_out: Collection[str]) -> Iterator[tuple[str, Path]]:
    for above, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - _LIBRARIES_OWN)
        for path in (Path(above, name) for name in sorted(names)):
            name = path.relative_to(folder).as_posix().encode(errors="replace").decode()
            if path.is_file() and (name not in laid_out or path.stat().st_mtime_ns != UNTOUCHED_NS):
                yield name, path
