"""What the trusted side and a child say to each other, as length-prefixed MessagePack.

    child: Ready
    we:    Job                     child: Prepared, once the libraries are loaded
    and for each case,
    we:    Begin
    we:    Load (optional)         child: Reply, once the top-level statements have run
    we:    Call, or many a Relay   child: Reply
    we:    Draw (optional)         child: Reply

While it works, the child may send a `Notice` at any time. `Ready` and `Prepared` come before any
student code has run, so they can be believed. Nothing later can.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, msgpack

from grader.values.limits import Budget, Excess

# Student code is compiled under these file names. A module's path follows them, after a slash.
ANSWER_FILE, GIVEN_FILE = "<answer>", "<given>"
# The files that a case starts with bear this time, so any write shows however soon it comes.
UNTOUCHED_NS = 946_684_800 * 10**9

HEADER_BYTES = 4
MAX_PRINTED_BYTES = 1 << 20
MAX_ERROR_CHARS = 2000
MAX_FRAMES = 40
MAX_LEFT_OUT = 50
FIGURES = Budget(bytes=64 << 20, items=1_000_000, keys=10_000)  # for their data
MAX_PICTURES = 4
MAX_PICTURE_BYTES = 400 << 10

StatementId = tuple[
    int, int
]  # a module's number in the job, and a statement's number in that module
Words = Annotated[str, Meta(max_length=MAX_ERROR_CHARS)]


class Ready(Struct, array_like=True):
    pid: int
    folder: str = ""
    problem: str = ""


class Unit(Struct, array_like=True):
    """A top-level statement."""

    code: bytes  # marshalled
    may_fail: bool = False  # if it raises, it is left out and the rest runs
    binds: list[str] = []


class Module(Struct, array_like=True):
    units: list[Unit]
    name: str = ""  # as it is imported; empty for the answer itself
    path: str = "answer.py"
    is_given: bool = False  # the level's own, which may use what the level forbids


class Job(Struct):
    """A program, and the terms on which it runs."""

    modules: list[Module]  # the answer first
    exports: list[str]  # the answer's names that a call's script may use
    libraries: list[str]  # modules to import before any limit starts
    memory_mb: int
    disk_mb: int
    as_main: bool = False
    forbidden: list[str] = []
    old_numpy: bool = True
    keeps_module: bool = False  # a `Call` that no `Load` precedes uses the last module again
    spare_bytes: int = 0  # memory beyond the case's own, for large inputs and results


class Prepared(Struct, array_like=True, tag=True):
    missing: list[str]  # of the job's libraries, those that are not installed


class Begin(Struct, array_like=True, tag=True):
    """A case's surroundings, which its top-level statements see too."""

    seed: int
    stdin: str
    keep_printed: int
    files: list[str]


class Load(Struct, array_like=True, tag=True):
    """Run the top-level statements apart from the call, with a notice before each."""

    skipped: list[StatementId]


class Call(Struct, array_like=True, tag=True):
    statements: bytes  # marshalled code
    expression: bytes  # marshalled code, whose value is the result
    inputs: memoryview  # an encoded dict of the script's variables
    draws: int | None
    budget: Budget  # for the result
    wants_value: bool = True
    wants_written: bool = False
    wants_figures: bool = False
    pauses: bool = False  # reply once the inputs are decoded, and wait to be told to go on


class Relay(Struct, array_like=True, tag=True):
    """A test's message, in place of a `Call`. The reply's value is the answer: see `dialogue`."""

    message: bytes


class Draw(Struct, array_like=True, tag=True):
    """Send pictures of the figures that the last call drew."""


class Notice(Struct, array_like=True, tag=True):
    """What the child is about to do, in case it never finishes."""

    statement: StatementId | None = None
    module: Annotated[str, Meta(max_length=200)] = ""  # that is being imported


class Frame(Struct, array_like=True, frozen=True):
    line: int
    function: Words
    path: Words = ""  # of a helper or a given module


Status = Literal["returned", "raised", "memory", "forbidden", "not-plain", "too-large"]


class Reply(Struct, array_like=True, tag=True):
    status: Status = "returned"
    value: bytes = b""
    error: Words = ""
    frames: Annotated[list[Frame], Meta(max_length=MAX_FRAMES)] = []
    excess: Excess | None = None
    printed: bytes = b""
    warned: bytes = b""
    left_out: Annotated[list[tuple[StatementId, Words]], Meta(max_length=MAX_LEFT_OUT)] = []
    written: Annotated[dict[str, bytes], Meta(max_length=100_000)] = {}
    figures: bytes = b""
    has_figures: bool = False
    pictures: Annotated[list[bytes], Meta(max_length=MAX_PICTURES)] = []
    needs_new_child: bool = False  # it has grown, or has threads left running


def frame(message: object) -> bytes:
    body = msgpack.encode(message)
    return len(body).to_bytes(HEADER_BYTES, "big") + body
