"""Noticing what a student does: saving a file, or typing a command."""

import io
import queue
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from grader.course.exercise import Exercise
from grader.workspace.workspace import Workspace

# Polling a few dozen files costs nothing, and works on WSL's Windows drives, where events do not.
POLL_SECONDS = 0.02


class Watcher:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._files = {workspace.work_file(e): e for e in workspace.course.exercises.values()}
        self._seen = {path: _stamp(path) for path in self._files}
        self._answers = set(self._files)
        for exercise in list(self._files.values()):
            self._watch_helpers(exercise)
        self._typed: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self._read_commands, daemon=True).start()

    def __iter__(self) -> Iterator[Exercise | str]:
        """The level whose file was saved, or the line that was typed."""
        while True:
            changed = {
                path: now for path, old in self._seen.items() if (now := _stamp(path)) != old
            }
            time.sleep(POLL_SECONDS)
            for path, stamp in changed.items():
                if _stamp(path) == stamp:  # the editor has finished writing
                    self._seen[path] = stamp
                    if stamp:
                        self._watch_helpers(self._files[path])
                        yield self._files[path]
            while not self._typed.empty():
                yield self._typed.get()

    def _watch_helpers(self, exercise: Exercise) -> None:
        """A helper's save checks the last saved level that imports it."""
        for path in set(self._workspace.helpers(exercise)) - self._answers:
            self._files[path] = exercise
            self._seen.setdefault(path, _stamp(path))

    def _read_commands(self) -> None:
        # Unbuffered: a thread that holds sys.stdin's lock would upset Python's exit.
        for line in io.FileIO(0, closefd=False) if sys.stdin else ():
            self._typed.put(line.decode(errors="replace").strip().lower())


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
