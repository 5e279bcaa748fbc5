"""Removing whatever student code has left in a folder."""

import os
from contextlib import suppress
from pathlib import Path


def empty_folder(top: str) -> None:
    """`shutil.rmtree` gives up on folders nested a thousand deep, so each is moved up first."""
    pending = [top]
    while pending:
        folder = pending.pop()
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in list(entries):
                with suppress(OSError):
                    if entry.is_dir(follow_symlinks=False):
                        moved = Path(entry).rename(Path(top, os.urandom(8).hex()))
                        pending.append(str(moved))
                    else:
                        Path(entry).unlink()
        if folder != top:
            with suppress(OSError):
                Path(folder).rmdir()


def remove_folder(top: str) -> None:
    empty_folder(top)
    with suppress(OSError):
        Path(top).rmdir()
