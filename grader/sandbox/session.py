"""Running one program on one call after another, with a new child after each that dies."""

import ast
import marshal
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

from msgspec import DecodeError, msgpack

from grader.sandbox.child import Child, Sandbox, Stopped
from grader.sandbox.protocol import Call, Job, Reply, Status, frame
from grader.values import codec

LOAD_SECONDS = 60
_REPLY = msgpack.Decoder(Reply)


@dataclass(frozen=True)
class Request:
    """A call, encoded once for every program that will be asked it."""

    data: bytes
    files: Mapping[str, bytes]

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
    ) -> Self:
        call = Call(*_compiled(script), codec.encode(inputs), stdin, seed, draws, keep_printed)
        return cls(frame(call), files or {})


@dataclass
class Outcome:
    """What happened in one call. All but a stopped status and `seconds` is the child's word."""

    status: Status | Literal["timeout", "asleep", "crashed"]
    value: Any = None
    error: str = ""
    frames: list[tuple[int, str]] = field(default_factory=list)  # line and function
    printed: str = ""
    warned: str = ""
    seconds: float = 0.0


class Session:
    def __init__(self, sandbox: Sandbox, job: Job, seconds: float, with_files: bool) -> None:
        self._sandbox, self._job, self._seconds = sandbox, job, seconds
        self._child: Child | None = None
        self._folder = _unlistable_folder() if with_files else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._end_child()
        if self._folder:
            shutil.rmtree(self._folder.parent, ignore_errors=True)

    def run(self, request: Request) -> Outcome:
        # A case's files exist only during that case, so that a sample cannot print a hidden one.
        paths = [self._lay_out(name, data) for name, data in request.files.items()]
        try:
            return self._exchange(request.data)
        except Stopped as stop:
            self._end_child()
            return Outcome(stop.status, error=stop.how)
        finally:
            for path in paths:
                path.unlink(missing_ok=True)

    def _exchange(self, request: bytes) -> Outcome:
        if self._child is None:
            self._child = self._sandbox.spawn(self._job.libraries, self._folder)
            self._child.exchange(frame(self._job), LOAD_SECONDS)
        body, seconds = self._child.exchange(request, self._seconds)
        try:
            reply = _REPLY.decode(body)
            value = codec.decode(reply.value) if reply.status == "returned" else None
        except (DecodeError, ValueError, RecursionError):
            raise Stopped("crashed") from None
        # A whole program may leave anything behind, in `fileinput` or on descriptor 0.
        if reply.status == "memory" or self._job.as_main:
            self._end_child()
        printed, warned = (data.decode(errors="replace") for data in (reply.printed, reply.warned))
        return Outcome(
            reply.status,
            value,
            reply.error,
            reply.frames,
            printed,
            warned,
            seconds,
        )

    def _lay_out(self, name: str, data: bytes) -> Path:
        assert self._folder, "this session was opened without files"
        path = self._folder / name
        path.write_bytes(data)
        path.chmod(0o644)
        return path

    def _end_child(self) -> None:
        if self._child:
            self._child.close()
            self._child = None


def _unlistable_folder() -> Path:
    """A folder that any uid can use, but only if it is told the name."""
    outer = Path(tempfile.mkdtemp(prefix="blockgrade-"))
    inner = Path(tempfile.mkdtemp(dir=outer))
    outer.chmod(0o711)
    inner.chmod(0o755)
    return inner


@cache
def _compiled(script: str) -> tuple[bytes, bytes]:
    """A script's statements, and the expression that ends it."""
    tree = ast.parse(script)
    last: ast.expr = ast.parse("None", mode="eval").body
    if tree.body and isinstance(final := tree.body[-1], ast.Expr):
        last = final.value
        tree.body.pop()
    statements = compile(tree, "<call>", "exec")
    return marshal.dumps(statements), marshal.dumps(compile(ast.Expression(last), "<call>", "eval"))
