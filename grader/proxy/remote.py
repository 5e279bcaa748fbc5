"""The test process's end of its dialogue with the jailed code."""

import builtins
import io
import os
import random
import sys
import time
from collections.abc import Callable, Iterator, MappingView
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, NoReturn, cast

from msgspec import msgpack

from grader.proxy import errors
from grader.proxy.equality import Equality
from grader.proxy.handles import Handle, Missing, Unsupported, behind, new_handle, with_handle
from grader.proxy.messages import FromChild
from grader.sandbox import wire
from grader.sandbox.dialogue import DATA_TYPES, PUBLIC_MODULES, Answer, Ask, Callback, Raised
from grader.sandbox.mirror import Mirror
from grader.values.limits import RESULT, Malformed, NotPlain

_FROM_CHILD = msgpack.Decoder(Answer | Callback)
_MAX_ITERATED = 1_000_000
# If a test replaces one of these, the code gets the replacement too.
_PATCHABLE = {
    (module, name): getattr(module, name)
    for module, names in {
        builtins: "input print",
        time: "time sleep monotonic perf_counter",
        random: "random randint randrange choice choices sample uniform",
    }.items()
    for name in names.split()
}


@dataclass
class Trace:
    """One test's dealings with the code.

    A liberty is something by which code could pass without being right, such as an operator that
    is handed the expected value. It is allowed only in a test where the reference takes it too.
    """

    name: str = ""
    liberties: set[str] = field(default_factory=set)
    decoys: dict[str, dict[str, bool]] = field(default_factory=dict)
    refusal: BaseException | None = None  # it fails the test, even if the test catches it
    has_changed_arguments: bool = False
    has_called: bool = False


class Public(NamedTuple):
    """A function that both sides have."""

    module: str
    name: str


class Remote:
    def __init__(
        self, exchange: Callable[[bytes], FromChild], folder: str, callbacks: bool
    ) -> None:
        self._exchange, self._mirror, self.allows_callbacks = exchange, Mirror(folder), callbacks
        self.trace, self.equality = Trace(), Equality(self)
        self.handles: dict[int, Any] = {}
        self.callbacks: list[Callable[..., Any] | None] = []
        self.constants: dict[str, str] = {}  # that the tests have imported
        self.is_importing = False
        self.copies_changes = True
        self._answers = 0

    public = Public

    @cached_property
    def module(self) -> Handle:
        found: Handle = self.ask("module")
        return found

    def from_module(self, name: str) -> Any:
        try:
            value = self.ask("getattr", self.module, name)
        except Exception as error:
            if not self.is_importing:
                raise
            return Missing(self, error)
        if isinstance(value, Handle) and not callable(value):
            self.constants.setdefault(name, f"object {value._number}")
        elif value is None or isinstance(value, int | float | str):
            self.constants.setdefault(name, repr(msgpack.encode(_Packer(self).pack(value))))
        return value

    def refuse(self, error: BaseException) -> NoReturn:
        self.trace.refusal = self.trace.refusal or error
        raise error

    def expire_callbacks(self, since: int) -> None:
        self.callbacks[since:] = [None] * (len(self.callbacks) - since)

    def ask(self, action: str, /, *args: Any, may_stop: bool = False, **named: Any) -> Any:
        __tracebackhide__ = True
        self.trace.has_called |= action not in ("module", "getattr")
        packer, stdin = _Packer(self), self._replaced_stdin()
        nodes = packer.each(args), {name: packer.pack(value) for name, value in named.items()}
        start = stdin.tell() if stdin else 0
        text = stdin.getvalue()[start:] if stdin else None
        ask = Ask(action, *nodes, self._mirror.changes(), self._mirror.root, self._patches(), text)
        answer = self._answer_to(ask)
        try:
            unpacker = _Unpacker(self, packer.changeable)
            self._copy_changes(answer, unpacker, len(packer.changeable))
            self._mirror.apply(answer.files)
            if stdin:
                stdin.seek(start + answer.stdin_read)
            if not answer.raised:
                return unpacker.unpack(answer.value)
            error = self._exception(answer.raised, may_stop)
        except Exception as cause:
            self.refuse(AssertionError(f"the code's reply cannot be read ({type(cause).__name__})"))
        raise error

    def _answer_to(self, message: Ask | Answer) -> Answer:
        while True:
            reply = self._exchange(msgpack.encode(message))
            self._answers += 1
            for stream, text in ((sys.stdout, reply.printed), (sys.stderr, reply.warned)):
                if text:
                    stream.write(text)
            try:
                said = _FROM_CHILD.decode(reply.message)
            except Exception:
                self.refuse(AssertionError("the code's reply cannot be read"))
            if isinstance(said, Answer):
                return said
            message = self._called_back(said)

    def _called_back(self, asking: Callback) -> Answer:
        try:
            unpacker = _Unpacker(self)
            args = list(map(unpacker.unpack, asking.args))
            named = {name: unpacker.unpack(node) for name, node in asking.named.items()}
            if not (function := self.callbacks[asking.number]):
                raise ReferenceError("this function belonged to an earlier test")
            return Answer(_Packer(self, unpacker.changeable).pack(function(*args, **named)))
        except Exception as error:
            if isinstance(error, AssertionError | Unsupported):  # the code must not swallow it
                self.trace.refusal = self.trace.refusal or error
            kind = next(x for x in type(error).__mro__ if x.__module__ == "builtins")
            words = [each for each in error.args if isinstance(each, str | int)]
            return Answer(raised=Raised(_Packer(self).pack(kind), _Packer(self).each(words), ""))

    def _copy_changes(self, answer: Answer, unpacker: "_Unpacker", count: int) -> None:
        for number in answer.changed:
            if not 0 <= number < count:
                raise Malformed
            self.trace.has_changed_arguments = True
            if not self.copies_changes:  # the reply's own references then lead to a changed copy
                unpacker.changeable[number] = unpacker.changeable[number].copy()
        for number, contents in answer.changed.items():
            unpacker.refill(unpacker.changeable[number], contents)

    def _exception(self, raised: Raised, may_stop: bool) -> BaseException:
        unpacker = _Unpacker(self)
        kind, args = unpacker.unpack(raised.kind), list(map(unpacker.unpack, raised.args))
        if not (isinstance(kind, type) and issubclass(kind, BaseException)):
            raise Malformed
        text, itself = str(unpacker.unpack(raised.text)), unpacker.unpack(raised.itself)
        error = errors.instance_of(kind, args, text, itself, may_stop)
        vars(error)["_raised_at"] = self._answers
        return error

    def _patches(self) -> dict[str, Any]:
        return {
            f"{module.__name__}.{name}": _Packer(self).pack(now)
            for (module, name), original in _PATCHABLE.items()
            if (now := getattr(module, name)) is not original
        }

    def _replaced_stdin(self) -> io.StringIO | None:
        return sys.stdin if isinstance(sys.stdin, io.StringIO) else None


class _Packer(wire.Packer):
    def __init__(self, remote: Remote, known: Any = ()) -> None:
        super().__init__(known)
        self._remote = remote

    def pack(self, value: Any) -> Any:
        if isinstance(value, Missing):
            value.fail()
        if isinstance(value, Public):
            return ["public", *value]
        value = behind(value)
        return ["handle", value._number] if isinstance(value, Handle) else super().pack(value)

    def other(self, value: Any) -> Any:
        owner = getattr(value, "__objclass__", value)  # `str.upper` belongs to `str`
        module = "numpy" if type(value).__name__ == "ufunc" else getattr(owner, "__module__", "")
        is_bound = not isinstance(getattr(value, "__self__", None), type(None) | type(os))
        if callable(value) and not is_bound and (module in PUBLIC_MODULES or module == "numpy"):
            return ["public", module, getattr(value, "__qualname__", value.__name__)]
        # The test's own subclass of a plain type goes as that type.
        if base := next((x for x in type(value).__mro__[:-1] if x in DATA_TYPES.values()), None):
            return self.pack(base(value))
        if isinstance(value, io.StringIO):
            return ["text file", self.pack(value.read())]
        if isinstance(value, Iterator | MappingView) and not callable(value):
            items: list[Any] = list(islice(cast(Iterator[Any], value), _MAX_ITERATED + 1))
            if len(items) <= _MAX_ITERATED:
                return ["iterator" if isinstance(value, Iterator) else "tuple", *self.each(items)]
        if isinstance(value, BaseException) and type(value).__module__ == "builtins":
            return ["exception", self.pack(type(value)), *self.each(value.args)]
        if not callable(value):
            raise Unsupported(
                f"a test cannot pass the code an object of type {type(value).__name__}"
            )
        if not self._remote.allows_callbacks:
            raise Unsupported(
                "a test passes the code a function. Allow that with `callbacks: true`"
            )
        self._remote.callbacks.append(value)
        return ["callback", len(self._remote.callbacks) - 1]


class _Unpacker(wire.Unpacker):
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
                return self._remote.callbacks[number]
        raise NotPlain("reply")
