"""What the trusted side and a child say to each other, as length-prefixed MessagePack.

child: `Ready`; we: `Job`; child: an empty frame once the libraries are loaded; then for each
case, we: `Call`; child: `Reply`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, msgpack

ANSWER_FILE = "<answer>"  # the file name that student code is compiled under
HEADER_BYTES = 4
MAX_FRAME_BYTES = 12 << 20
MAX_PRINTED_BYTES = 1 << 20
MAX_ERROR_CHARS = 2000
MAX_FRAMES = 40


class Ready(Struct, array_like=True):
    """Sent before any student code runs, so it can be believed."""

    pid: int
    problem: str = ""


class Job(Struct):
    """A program, and the terms on which it runs."""

    units: list[tuple[bytes, bool]]  # marshalled code, and whether the rest runs if it raises
    exports: list[str]  # the program's names that a call's script may use
    libraries: list[str]  # modules to import before any limit starts
    memory_mb: int
    as_main: bool
    forbidden: list[str] = []
    old_numpy: bool = True


class Call(Struct, array_like=True):
    """One case, as far as the child may know it."""

    statements: bytes  # marshalled code
    expression: bytes  # marshalled code, whose value is the result
    inputs: bytes  # plain data: a dict of the script's variables
    stdin: str
    seed: int
    draws: int | None
    keep_printed: int


Status = Literal["returned", "raised", "memory", "forbidden", "not-plain", "too-large"]


class Reply(Struct, array_like=True):
    status: Status
    value: bytes = b""
    error: Annotated[str, Meta(max_length=MAX_ERROR_CHARS)] = ""
    frames: Annotated[list[tuple[int, str]], Meta(max_length=MAX_FRAMES)] = []
    printed: bytes = b""
    warned: bytes = b""


def frame(message: object) -> bytes:
    body = msgpack.encode(message)
    return len(body).to_bytes(HEADER_BYTES, "big") + body
