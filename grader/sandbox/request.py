"""A case as a child is asked it, and what comes of it."""

import ast
import marshal
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, Self

from grader.sandbox.child import Stop, Stopped
from grader.sandbox.protocol import (
    FIGURES,
    MAX_PICTURE_BYTES,
    Begin,
    Call,
    Frame,
    Reply,
    Status,
    frame,
)
from grader.values import codec
from grader.values.limits import Budget, Excess, NotPlain, result_budget

# Inputs above this size are decoded before the case's clock starts, in a child with room for them.
LARGE_INPUT_BYTES = 1 << 20
MAX_PICTURE_SIDE = 4000


@dataclass(frozen=True)
class Request:
    """Encoded once, for every program that will be asked it."""

    begin: bytes
    call: bytes
    files: Mapping[str, bytes]
    budget: Budget
    libraries: frozenset[str]  # that the inputs need
    input_bytes: int  # which the child must hold in memory, so without the files
    hidden: bool
    wants_written: bool
    wants_figures: bool

    @classmethod
    def of(
        cls,
        script: str,
        inputs: Mapping[str, object],
        *,
        stdin: str = "",
        files: Mapping[str, bytes] | None = None,
        seed: int = 0,
        draws: int | None = None,
        keep_printed: int = 4000,
        hidden: bool = False,
        wants_value: bool = True,
        wants_written: bool = False,
        wants_figures: bool = False,
    ) -> Self:
        files = files or {}
        encoded = codec.encode_inputs(inputs)
        begin = frame(Begin(seed, stdin, keep_printed, list(files)))
        input_bytes = len(encoded.data) + len(begin)
        file_bytes = sum(map(len, files.values()))
        budget = result_budget(input_bytes + file_bytes, encoded.items + file_bytes // 8)
        call = Call(
            *_compiled(script),
            memoryview(encoded.data),
            draws,
            budget,
            wants_value,
            wants_written,
            wants_figures,
            pauses=input_bytes > LARGE_INPUT_BYTES,
        )
        return cls(
            begin,
            frame(call),
            files,
            budget,
            encoded.libraries,
            input_bytes,
            hidden,
            wants_written,
            wants_figures,
        )


@dataclass
class Outcome:
    """What happened in one call. All but a `Stop` and `seconds` is only the child's word."""

    status: Status | Stop | Literal["restart"]
    value: Any = None
    error: str = ""
    frames: list[Frame] = field(default_factory=list)
    excess: Excess | None = None  # of a result that is too large
    printed: str = ""
    warned: str = ""
    written: Mapping[str, bytes] = field(default_factory=dict)
    figures: Any = ()
    pictures: list[bytes] = field(default_factory=list)  # as PNG
    seconds: float = 0.0

    @property
    def is_overdue(self) -> bool:
        return self.status in ("timeout", "asleep")

    @classmethod
    def of(cls, reply: Reply, request: Request, seconds: float) -> Self:
        try:
            value = (
                codec.decode(reply.value, request.budget) if reply.status == "returned" else None
            )
            figures = codec.decode(reply.figures, FIGURES) if reply.figures else []
        except NotPlain:
            raise Stopped("crashed") from None
        printed, warned = (data.decode(errors="replace") for data in (reply.printed, reply.warned))
        facts = (reply.error, reply.frames, reply.excess, printed, warned, reply.written, figures)
        return cls(reply.status, value, *facts, seconds=seconds)


def is_small_png(data: bytes) -> bool:
    sides = (int.from_bytes(data[start : start + 4], "big") for start in (16, 20))
    is_png = data.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    return is_png and len(data) <= MAX_PICTURE_BYTES and max(sides) <= MAX_PICTURE_SIDE


@lru_cache(maxsize=1024)
def _compiled(script: str) -> tuple[bytes, bytes]:
    """A script's statements, and the expression that ends it."""
    tree = ast.parse(script)
    last: ast.expr = ast.parse("None", mode="eval").body
    if tree.body and isinstance(final := tree.body[-1], ast.Expr):
        last = final.value
        tree.body.pop()
    statements = compile(tree, "<call>", "exec")
    return marshal.dumps(statements), marshal.dumps(compile(ast.Expression(last), "<call>", "eval"))
