"""A child as the trusted side sees it, whichever way it was started."""

from pathlib import Path
from typing import Literal, Protocol

from grader.sandbox.protocol import HEADER_BYTES, MAX_FRAME_BYTES

# Imports of these are slow, so they happen before a program's limits start.
LIBRARIES = ("numpy", "scipy", "sklearn", "matplotlib", "pandas")


class Stopped(Exception):
    """The child gave no reply, by its own doing."""

    def __init__(self, status: Literal["timeout", "asleep", "crashed"], how: str = "") -> None:
        super().__init__(status, how)
        self.status, self.how = status, how


class Child(Protocol):
    def exchange(self, request: bytes, seconds: float) -> tuple[bytes, float]:
        """Send a frame; give the body of the next one and the seconds that it cost."""

    def close(self) -> None: ...


class Sandbox(Protocol):
    name: str

    def spawn(self, libraries: list[str], folder: Path | None) -> Child:
        """A child that has sent `Ready`, working in `folder`."""

    def close(self) -> None: ...


def body_size(header: bytes | bytearray) -> int:
    size = int.from_bytes(header[:HEADER_BYTES], "big")
    if size > MAX_FRAME_BYTES:
        raise Stopped("crashed")
    return size
