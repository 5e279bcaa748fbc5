"""What the test process does with values that are not data: see `grader.sandbox.wire`."""

from __future__ import annotations

import os
from collections.abc import Iterator
from io import StringIO
from typing import TYPE_CHECKING, Any, NamedTuple

from grader.proxy import errors
from grader.proxy.handles import Handle, Missing, Unsupported, behind, new_handle, with_handle
from grader.sandbox import wire
from grader.sandbox.dialogue import DATA_TYPES, PUBLIC_MODULES
from grader.values.limits import RESULT, NotPlain

if TYPE_CHECKING:
    from grader.proxy.remote import Remote


class Public(NamedTuple):
    """A function that both sides have."""

    module: str
    name: str


class Packer(wire.Packer):
    def __init__(self, remote: Remote, known: Any = (), sends_files: bool = True) -> None:
        super().__init__(known)
        self._remote, self._sends_files = remote, sends_files

    def pack(self, value: Any) -> Any:
        if isinstance(value, Missing):
            value.fail()
        if isinstance(value, Public):
            return ["public", *value]
        if type(value) is str and self._sends_files:
            return super().pack(self._remote.with_data_file(value))
        value = behind(value)
        return ["handle", value._number] if isinstance(value, Handle) else super().pack(value)

    def other(self, value: Any) -> Any:
        if (original := errors.original_of(value)) is not None:
            return self.pack(original)
        owner = getattr(value, "__objclass__", value)  # `str.upper` belongs to `str`
        module = "numpy" if type(value).__name__ == "ufunc" else getattr(owner, "__module__", "")
        is_bound = not isinstance(getattr(value, "__self__", None), type(None) | type(os))
        if callable(value) and not is_bound and (module in PUBLIC_MODULES or module == "numpy"):
            return ["public", module, getattr(value, "__qualname__", value.__name__)]
        # The test's own subclass of a plain type goes as that type.
        if base := next((x for x in type(value).__mro__[:-1] if x in DATA_TYPES.values()), None):
            return self.pack(base(value))
        if isinstance(value, StringIO):
            return ["text file", self.pack(value.read())]
        # Neither of these is ever given anything by the code, so they need no consent.
        if isinstance(value, Iterator) and type(value).__module__ in ("builtins", "itertools"):
            return ["iterator", self._remote.lend(value)]
        if type(value) is object:
            return ["callback", self._remote.lend(value), "object", None]
        if isinstance(value, BaseException) and type(value).__module__ == "builtins":
            return ["exception", self.pack(type(value)), *self.each(value.args)]
        if not callable(value):
            raise Unsupported(
                f"a test cannot pass the code an object of type {type(value).__name__}"
            )
        if not self._remote.allows_callbacks:
            raise Unsupported(
                "a test passes the code a function. Allow that with `callbacks: true`", "callbacks"
            )
        name, doc = getattr(value, "__name__", "callback"), getattr(value, "__doc__", None)
        return ["callback", self._remote.lend(value), str(name), doc and str(doc)]


class Unpacker(wire.Unpacker):
    def __init__(self, remote: Remote, known: Any = ()) -> None:
        super().__init__(known, RESULT)
        self._remote = remote

    def other(self, node: list[Any]) -> Any:
        handles = self._remote.handles
        match node:
            case ["handle", int(number), str(name), bool(is_own), str(base), list(able)]:
                if number not in handles:
                    handles[number] = new_handle(self._remote, number, name, is_own, base, able)
                return handles[number]
            case ["both", copy, [_, int(number), *_] as handle]:
                if -1 - number not in handles:
                    handles[-1 - number] = with_handle(self.unpack(copy), self.unpack(handle))
                return handles[-1 - number]
            case [
                "exception class",
                [_, int(number), *_] as handle,
                str(module),
                str(name),
                list(bases),
            ]:
                if -1 - number not in handles:
                    parents = list(map(self.unpack, bases))
                    handles[-1 - number] = errors.class_for(
                        self.unpack(handle), module, name, parents
                    )
                return handles[-1 - number]
            case ["type", str(name)]:
                return DATA_TYPES[name]
            case ["callback", int(number)]:
                return self._remote.lent[number]
        raise NotPlain("reply")
