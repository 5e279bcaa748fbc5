"""A child as the trusted side sees it, whichever way it was started."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol

from grader.sandbox.folder import Folder
from grader.sandbox.protocol import HEADER_BYTES

# These are so slow to import that a child is forked from a server that already has them.
HEAVY_LIBRARIES = frozenset({"scipy", "sklearn", "matplotlib", "pandas"})

Stop = Literal["timeout", "asleep", "crashed", "disk"]


class Stopped(Exception):
    """The child gave no reply, by its own doing."""

    def __init__(self, status: Stop, how: str = "") -> None:
        super().__init__(status, how)
        self.status, self.how = status, how


@dataclass(frozen=True)
class Exchange:
    """How one request to a child, and the wait for its reply, are to go."""

    seconds: float
    frame_bytes: int
    is_last: Callable[[bytes], bool]  # is given each frame, until it says that one is the reply
    watch: Callable[[], None]  # is called now and then, and may raise Stopped


class Child(Protocol):
    folder: Folder

    def exchange(self, request: bytes, terms: Exchange) -> float:
        """Send frames, and receive until the reply. Gives the seconds that the child took."""

    def close(self) -> None:
        """End it, and remove its folder."""


class Sandbox(Protocol):
    name: str

    def prepare(self, libraries: frozenset[str]) -> None:
        """Begin to load these heavy libraries, without waiting for them."""

    def spawn(self, libraries: frozenset[str]) -> Child:
        """A child that has sent `Ready`, and will load these heavy libraries quickly."""

    def close(self) -> None: ...


def body_size(header: bytes | bytearray, terms: Exchange) -> int:
    size = int.from_bytes(header[:HEADER_BYTES], "big")
    if size > terms.frame_bytes:
        raise Stopped("crashed")
    return size
