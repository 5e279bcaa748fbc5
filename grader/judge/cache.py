"""Keeping what an author's programs gave from one run to the next.

It holds hidden cases, and it is pickled, so it is used only in a folder that no other user can
enter. No jail can read that folder. Whatever cannot be stored or read back is simply made again.
"""

import gzip
import hashlib
import io
import os
import pickle
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from grader.course.exercise import Exercise
from grader.resources import key_cache_folder
from grader.stamps import engine_version

MAX_ENTRY_BYTES = 32 << 20
MAX_TOTAL_BYTES = 256 << 20
MAX_AGE_SECONDS = 30 * 86400


def recall(exercise: Exercise, what: str) -> Any:
    """None unless it was kept for this very level, by this very grader."""
    with suppress(Exception):
        data = gzip.decompress(_path_for(exercise, what).read_bytes())  # which checks its checksum
        return _Unpickler(io.BytesIO(data), _functions_of(exercise)).load()
    return None


def keep(exercise: Exercise, what: str, value: object) -> None:
    with suppress(Exception):
        _Pickler(data := io.BytesIO(), _functions_of(exercise)).dump(value)
        if data.tell() <= MAX_ENTRY_BYTES and not exercise.files.has_been_edited():
            path = _path_for(exercise, what)
            with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
                file.write(gzip.compress(data.getbuffer(), compresslevel=0))
            Path(file.name).replace(path)
            _remove_the_oldest(path.parent)


def _path_for(exercise: Exercise, what: str) -> Path:
    (folder := key_cache_folder()).mkdir(mode=0o700, parents=True, exist_ok=True)
    status = folder.lstat()
    if os.name != "posix" or status.st_uid != os.geteuid() or status.st_mode & 0o077:
        raise PermissionError(folder)
    parts = (engine_version(), str(exercise.folder), exercise.digest, what)
    return folder / hashlib.sha256(ascii(parts).encode()).hexdigest()


def _remove_the_oldest(folder: Path) -> None:
    files = [(each.stat(), each) for each in folder.iterdir()]
    total = 0
    for status, path in sorted(files, key=lambda each: -each[0].st_mtime):
        total += status.st_size
        if total > MAX_TOTAL_BYTES or status.st_mtime < time.time() - MAX_AGE_SECONDS:
            path.unlink(missing_ok=True)


def _functions_of(exercise: Exercise) -> list[object]:
    """Cases refer to these. They are stored as their places in this list."""
    checks = [exercise.public("check"), exercise.hidden("check")]
    checks += [each.check for each in exercise.generators]
    return [*exercise.generators, *filter(None, checks)]


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, functions: list[object]) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self._places = {id(each): place for place, each in enumerate(functions)}

    def persistent_id(self, value: object) -> int | None:
        return self._places.get(id(value))


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, functions: list[object]) -> None:
        super().__init__(file)
        self._functions = functions

    def persistent_load(self, place: int) -> object:
        return self._functions[place]
