"""Where the unpacked bytes go, and the limits on them."""

from typing import Any, BinaryIO

_MAX_NAME_CHARS = 50 << 20  # of all names together


class Stop(Exception):
    """The whole archive is refused. The argument is a fault that `unpacking.py` has words for."""


class Output:
    """Takes the files' names and bytes, within the limits."""

    def __init__(self, stream: BinaryIO, limits: dict[str, int]) -> None:
        self.stream, self.limits = stream, limits
        self.files: list[dict[str, Any]] = []
        self.unpacked = 0
        self._entries = self._declared = self._name_chars = self._written = 0

    def count(self, name: str, size: int) -> None:
        """Called for every entry, folders too, before any of it is unpacked."""
        if size < 0:
            raise ValueError("a size is negative")
        self._entries += 1
        self._declared += size
        self._name_chars += len(name)
        if self._entries > self.limits["entries"]:
            raise Stop("too many")
        if self._declared > self.limits["unpacked"] or self._name_chars > _MAX_NAME_CHARS:
            raise Stop("too large")

    def add(self, name: str, size: int, fault: str = "", is_raw: bool = False) -> dict[str, Any]:
        """`is_raw` says that the name's encoding is unknown."""
        fault = fault or ("file too large" if size > self.limits["file"] else "")
        self.files.append(dict(name=name, is_raw=is_raw, size=size, fault=fault, start=None))
        return self.files[-1]

    def spend(self, size: int) -> None:
        self.unpacked += size
        if self.unpacked > self.limits["unpacked"]:
            raise Stop("too large")

    def write(self, data: bytes) -> None:
        self.spend(len(data))
        try:
            self._written += self.stream.write(data)
            self.stream.flush()
        except OSError as error:
            raise Stop("no room", error.strerror) from None

    def finish(self, file: dict[str, Any], start: int) -> None:
        """A file that is never finished has no start, and counts as corrupt."""
        if self._written - start == file["size"]:
            file["start"] = start

    def tell(self) -> int:
        return self._written
