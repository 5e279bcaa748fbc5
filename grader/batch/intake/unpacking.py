"""The members of a RAR, 7z or tar archive, which the `unpacker` program unpacks in one pass."""

import io
import json
import signal
import subprocess
import sys
import tempfile
import weakref
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from grader.batch.intake.members import (
    Member,
    Refused,
    a_link,
    corrupt,
    encrypted,
    not_a_file,
    too_large,
    too_many,
)
from grader.submission.encodings import decode_names
from grader.text import say

# -P keeps the current folder, which may hold students' files, out of the module path.
_PROGRAM = [sys.executable, "-P", "-m", "grader.batch.intake.unpacker"]
MAX_KEPT_BYTES = 64 << 10  # a smaller archive stays in memory, as it is slow to open again
_WAIT_FACTOR = 5  # the limit is on processor time, and a busy machine takes longer


class Limits(NamedTuple):
    entries: int
    unpacked: int  # bytes in all
    file: int  # bytes
    seconds: int
    memory: int = 1 << 30


class Unpacked:
    """One archive's bytes, in a temporary file that lasts as long as any of its members."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.size = 0  # how much was unpacked, even if the archive was then refused
        try:
            self._file: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
        except OSError as error:
            raise self._refusal("no room", error.strerror) from None
        weakref.finalize(self, self._file.close)

    def members(self, kind: str, source: Path | bytes) -> list[Member]:
        report = self._run(kind, source) if isinstance(source, Path) else self._copy(kind, source)
        self.size = report["unpacked"]
        if report["fault"]:
            raise self._refusal(report["fault"], report["cause"])
        if self.size <= MAX_KEPT_BYTES:
            self._file.seek(0)
            with self._file as on_disk:
                self._file = io.BytesIO(on_disk.read())
        files = report["files"]
        raw = [x["name"].encode(errors="surrogateescape") for x in files if x["is_raw"]]
        guessed = iter(decode_names(raw))
        members = []
        for file in files:
            # A lone surrogate could not be written to a report.
            name = next(guessed) if file["is_raw"] else _without_surrogates(file["name"])
            fault = file["fault"] or ("corrupt" if file["start"] is None else "")
            cause = report["cause"] or "a checksum is wrong"
            refusal = self._refusal(fault, cause).reason if fault else None
            read = partial(self._read, file["start"], file["size"])
            members.append(Member(name, file["size"], read, refusal))
        return members

    def _read(self, start: int, size: int) -> bytes:
        self._file.seek(start)
        return self._file.read(size)

    def _copy(self, kind: str, data: bytes) -> Any:
        """An archive from inside another is written out first, since UnRAR reads only files."""
        try:
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "archive")
                path.write_bytes(data)
                return self._run(kind, path)
        except OSError as error:
            raise self._refusal("no room", error.strerror) from None

    def _run(self, kind: str, path: Path) -> Any:
        stopped = {"unpacked": self.limits.unpacked, "fault": "time", "cause": ""}
        try:
            done = subprocess.run(
                [*_PROGRAM, kind, str(path), json.dumps(self.limits._asdict())],
                stdin=subprocess.DEVNULL,
                stdout=self._file,
                stderr=subprocess.PIPE,
                timeout=self.limits.seconds * _WAIT_FACTOR,
            )
        except subprocess.TimeoutExpired:
            return stopped
        if sys.platform != "win32" and done.returncode == -signal.SIGXCPU:
            return stopped
        if done.returncode:
            cause = f"the unpacker ended with status {done.returncode}"
            return stopped | {"fault": "corrupt", "cause": cause}
        return json.loads(done.stderr.splitlines()[-1])

    def _refusal(self, fault: str, cause: str | None) -> Refused:
        match fault:
            case "too many":
                return too_many(self.limits.entries)
            case "too large":
                return too_large(self.limits.unpacked)
            case "file too large":
                return too_large(self.limits.file)
            case "encrypted":
                return encrypted()
            case "link":
                return a_link()
            case "special":
                return not_a_file()
            case "split":
                reason = say("It is one part of a split archive. Unpack it, and zip it as one.")
            case "time" | "memory":
                reason = say("Unpacking it takes too much time or memory. Zip it again.")
            case "no room":
                reason = say("The temporary folder cannot hold it: {cause}.", cause=cause)
            case "no library":
                reason = say(
                    "The library that reads it cannot be loaded: {cause}. Unpack it, or zip it.",
                    cause=cause,
                )
            case _:
                return corrupt(cause)
        return Refused(reason)


def _without_surrogates(name: str) -> str:
    return name.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
