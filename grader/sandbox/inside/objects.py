"""The child's side of a test: it keeps the program's objects, and does to them what is asked."""

import io
import operator
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from importlib import import_module
from itertools import repeat
from typing import Any

import numpy as np
from msgspec import msgpack

from grader.sandbox import wire
from grader.sandbox.dialogue import (
    ACTIONS,
    DATA_TYPES,
    EXTENDED_TYPES,
    SPECIAL_METHODS,
    Answer,
    Ask,
    Callback,
    Raised,
)
from grader.sandbox.mirror import Mirror

_FIXED = (tuple, str, int, float, frozenset, bytes)  # a subclass of one is copied, and kept too
_COPIES: dict[type, Callable[[Any], Any]] = {
    str: lambda x: "".join(str.__iter__(x)),
    int: int.__int__,
    float: float.__float__,
    bytes: bytes.__bytes__,
    tuple: lambda x: tuple(tuple.__iter__(x)),
    frozenset: lambda x: frozenset(frozenset.__iter__(x)),
    list: list.copy,
    dict: lambda x: dict(dict.items(x)),
    set: lambda x: set(set.__iter__(x)),
    Fraction: lambda x: Fraction(*Fraction.as_integer_ratio(x)),
    Decimal: lambda x: Decimal(Decimal.__str__(x)),
}


class Objects:
    def __init__(self, folder: str, call_back: Callable[[Callback], Answer]) -> None:
        self._call_back, self._mirror = call_back, Mirror(folder)
        self._kept: list[Any] = []
        self._lent: dict[int, _Callable] = {}
        self._numbers: dict[int, int] = {}
        self.folders = folder, folder  # ours, and the test's
        self.failure: BaseException | None = None  # of the last action

    def answer(self, ask: Ask, module: Any) -> Answer:
        self.folders, self.failure = (self._mirror.root, ask.folder), None
        self._mirror.apply(ask.files)
        unpacker = _Unpacker(self)
        args = list(map(unpacker.unpack, ask.args))
        named = {name: unpacker.unpack(node) for name, node in ask.named.items()}
        given = unpacker.changeable
        before = list(map(_Packer(self, given).contents, given))
        own: dict[str, Any] = {
            "module": lambda: module,
            "plain": _plain,
            "seed": _seed,
            "stranger": object,
        }
        stdin, value = None if ask.stdin is None else io.StringIO(ask.stdin), None
        with _patched({x: _Unpacker(self).unpack(y) for x, y in ask.patches.items()}, stdin):
            try:
                value = (ACTIONS.get(ask.action) or own[ask.action])(*args, **named)
            except BaseException as error:
                if isinstance(error, MemoryError):
                    raise
                self.failure = error
        after = list(map(_Packer(self, given).contents, given))
        changed = [
            n for n in range(len(given)) if msgpack.encode(before[n]) != msgpack.encode(after[n])
        ]
        packer = _Packer(self, given)
        return Answer(
            changed={number: packer.contents(given[number]) or [] for number in changed},
            value=packer.pack(value),
            raised=self._raised(self.failure) if self.failure else None,
            files=self._mirror.changes(),
            stdin_read=stdin.tell() if stdin else 0,
        )

    def _raised(self, error: BaseException, with_cause: bool = True) -> Raised:
        packer = _Packer(self)
        args = error.args
        if isinstance(error, OSError) and error.filename is not None:
            args = (error.errno, error.strerror, error.filename)
        return Raised(
            packer.pack(type(error)),
            packer.each(args),
            packer.pack(str(error)),
            self.handle(error),
            self._raised(error.__cause__, False) if error.__cause__ and with_cause else None,
        )

    def handle(self, value: Any) -> list[Any]:
        """Its number, and a description of its class."""
        if id(value) not in self._numbers:
            self._numbers[id(value)] = len(self._kept)
            self._kept.append(value)
        cls: Any = type(value)
        return ["handle", self._numbers[id(value)], *_description(cls)]

    def kept(self, number: int) -> Any:
        return self._kept[number]

    def callback(self, number: int, name: str = "callback") -> Callable[..., Any]:
        def call(*args: Any, **named: Any) -> Any:
            packer = _Packer(self)
            asking = Callback(
                number, packer.each(args), {x: packer.pack(y) for x, y in named.items()}
            )
            answer, unpacker = self._call_back(asking), _Unpacker(self, packer.changeable)
            if answer.raised and answer.raised.itself:
                raise unpacker.unpack(answer.raised.itself)
            if answer.raised:
                raise unpacker.unpack(answer.raised.kind)(*map(unpacker.unpack, answer.raised.args))
            return unpacker.unpack(answer.value)

        return self._lent.setdefault(number, _Callable(call, number, name))


class _Callable:
    """Unlike a function, it gets no `self` when it is put on a class, as a mock does not."""

    def __init__(self, call: Callable[..., Any], number: int, name: str) -> None:
        self._call, self.number, self.__name__ = call, number, name

    def __call__(self, *args: Any, **named: Any) -> Any:
        return self._call(*args, **named)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(
            f"a test's function or mock can only be called; `.{name}` cannot cross"
        )


class _Packer(wire.Packer):
    def __init__(self, objects: Objects, known: Any = ()) -> None:
        super().__init__(known, objects.folders)
        self._objects = objects

    def other(self, value: Any) -> list[Any]:
        handle = self._objects.handle
        if isinstance(value, type) and issubclass(value, BaseException):
            bases = [self.pack(each) for each in value.__bases__ if issubclass(each, BaseException)]
            return ["exception class", handle(value), value.__module__, value.__name__, bases]
        if name := next((x for x, cls in DATA_TYPES.items() if cls is value), None):
            return ["type", name]
        if isinstance(value, _Callable):
            return ["callback", value.number]
        if isinstance(value, _FIXED):
            return ["both", self.pack(_plain(value)), handle(value)]
        return handle(value)


class _Unpacker(wire.Unpacker):
    def __init__(self, objects: Objects, known: Any = ()) -> None:
        super().__init__(known)
        self._objects = objects

    def unpack(self, node: Any) -> Any:
        value = super().unpack(node)
        ours, tests = self._objects.folders
        return value.replace(tests, ours) if type(value) is str and tests else value

    def other(self, node: list[Any]) -> Any:
        match node:
            case ["handle", number]:
                return self._objects.kept(number)
            case ["callback", number, name, doc]:
                made = self._objects.callback(number, name)
                made.__doc__ = doc
                return made
            case ["public", module, name]:
                found: Any = import_module(module)
                for part in name.split("."):
                    found = getattr(found, part)
                return found
            case ["iterator", number]:
                return map(operator.call, repeat(self._objects.callback(number)))
            case ["exception", kind, *args]:
                return self.unpack(kind)(*map(self.unpack, args))
            case ["text file", text]:
                return io.StringIO(self.unpack(text))
        return super().other(node)


@lru_cache(maxsize=256)
def _description(cls: type) -> tuple[str, bool, str, list[str]]:
    """Its name; whether it is the program's own; the plain type that it extends; what it can do."""
    library = str(cls.__module__).partition(".")[0]
    is_own = library not in (*sys.stdlib_module_names, "numpy", "pandas", "scipy")
    base = next((name for name, each in EXTENDED_TYPES.items() if issubclass(cls, each)), "")
    defined = {name: x for each in reversed(cls.__mro__[:-1]) for name, x in vars(each).items()}
    able = [name for name in SPECIAL_METHODS.intersection(defined) if defined[name] is not None]
    return cls.__name__, is_own, base, sorted(able)


def _plain(value: Any) -> Any:
    """As its built-in base class sees it, whatever its own methods would say."""
    return next(copy(value) for base, copy in _COPIES.items() if isinstance(value, base))


def _seed(library: str, *args: Any) -> None:
    (np.random.seed if library == "numpy" else random.seed)(*args)


@contextmanager
def _patched(patches: dict[str, Any], stdin: io.StringIO | None) -> Iterator[None]:
    with ExitStack() as stack:
        for path, value in (patches | ({"sys.stdin": stdin} if stdin else {})).items():
            module, _, name = path.rpartition(".")
            # The program has a copy of the built-ins of its own.
            holders = [vars(import_module(module))]
            holders += [vars(sys.modules["answer"])["__builtins__"]] * (module == "builtins")
            for names in holders:
                stack.callback(names.__setitem__, name, names[name])
                names[name] = value
        yield
