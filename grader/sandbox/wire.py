"""Values between a test and the code that it tests, with their exact types.

Data is copied. Anything else stays on its own side, and the other side gets a number for it: see
`Packer.other` and `Unpacker.other`. The lists, dicts, sets and arrays among a call's arguments are
numbered as they are met, so that the reply can say which it changed and which it returned.
"""

import datetime
import sys
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from pathlib import Path, PurePath
from typing import Any

import numpy as np

from grader.values import codec
from grader.values.limits import INPUT, Budget, Malformed, NotPlain
from grader.values.types import type_of

MAX_ITEMS = 5_000_000

_COLLECTIONS: dict[str, Any] = {x.__name__: x for x in (list, tuple, set, frozenset, deque)}
_MAPPINGS: dict[str, Any] = {x.__name__: x for x in (dict, OrderedDict, Counter)}
_DATES = (datetime.date, datetime.datetime, datetime.time, datetime.timedelta)
# For each type, its parts; and how to make it from them.
_COMPOUNDS: dict[Any, tuple[Callable[[Any], Iterable[Any]], Callable[..., Any]]] = {
    complex: (lambda x: (x.real, x.imag), complex),
    Fraction: (lambda x: (x.numerator, x.denominator), lambda a, b: Fraction(int(a), int(b))),
    Decimal: (lambda x: (str(x),), lambda text: Decimal(str(text))),
    range: (lambda x: (x.start, x.stop, x.step), range),
    slice: (lambda x: (x.start, x.stop, x.step), slice),
    type({}.keys()): (list, lambda *keys: dict.fromkeys(keys).keys()),
    type({}.values()): (list, lambda *values: dict(enumerate(values)).values()),
    type({}.items()): (list, lambda *items: dict(items).items()),
    type(...): (lambda _: (), lambda: ...),
    type(NotImplemented): (lambda _: (), lambda: NotImplemented),
    type(Path()): (lambda x: (str(x),), lambda text: Path(str(text))),
    np.dtype: (lambda x: (x.str,), lambda text: np.dtype(str(text))),
}
_MAKERS = {cls.__name__: make for cls, (_, make) in _COMPOUNDS.items()}
_CHANGEABLE = (list, dict, set, deque, bytearray, np.ndarray)
# A `defaultdict`'s factory goes by name if it is one of these, and otherwise as any function does.
_FACTORIES = {x.__name__: x for x in (bool, int, float, str)} | _COLLECTIONS | _MAPPINGS


class Packer:
    """`folders` has this side's working folder and the other's, which differ inside a path."""

    def __init__(self, known: Iterable[Any] = (), folders: tuple[str, str] | None = None) -> None:
        self.changeable = list(known)
        self._numbers = {id(each): number for number, each in enumerate(self.changeable)}
        self._folders, self._items = folders, 0

    def other(self, value: Any) -> Any:
        raise NotImplementedError

    def pack(self, value: Any) -> Any:
        cls = type(value)
        if value is None or cls is bool or cls is float or cls is bytes:
            return value
        if cls is int:
            return value if value.bit_length() < 64 else ["int", hex(value)]
        if cls is str:
            text = value.replace(*self._folders) if self._folders else value
            return text if text.isascii() else ["str", text.encode(errors="surrogatepass")]
        if id(value) in self._numbers:
            return ["same", self._numbers[id(value)]]
        return self.contents(value, is_new=True) or self.other(value)

    def contents(self, value: Any, is_new: bool = False) -> list[Any] | None:
        """None unless it is data."""
        cls = type(value)
        is_collection = _COLLECTIONS.get(cls.__name__) is cls
        is_mapping = _MAPPINGS.get(cls.__name__) is cls or cls is defaultdict
        data = None if is_collection or is_mapping else self._leaf(value)
        if not (is_collection or is_mapping or data):
            return None
        if is_new and is_changeable(value):
            self._numbers[id(value)] = len(self.changeable)
            self.changeable.append(value)
        if is_mapping:
            factory = [self._factory(value.default_factory)] if cls is defaultdict else []
            return [cls.__name__, *factory, *self.each(x for pair in value.items() for x in pair)]
        return [cls.__name__, *self.each(value)] if is_collection else data

    def each(self, values: Iterable[Any]) -> list[Any]:
        nodes = []
        for value in values:
            self._items += 1
            if self._items > MAX_ITEMS:
                raise NotPlain(f"value of more than {MAX_ITEMS:,} items")
            nodes.append(self.pack(value))
        return nodes

    def _factory(self, factory: Any) -> Any:
        return next((x for x, y in _FACTORIES.items() if y is factory), None) or self.pack(factory)

    def _leaf(self, value: Any) -> list[Any] | None:
        cls = np.dtype if isinstance(value, np.dtype) else type(value)
        cls = type(Path()) if isinstance(value, PurePath) else cls
        if cls in _COMPOUNDS:
            return [cls.__name__, *self.each(_COMPOUNDS[cls][0](value))]
        if cls is bytearray:
            return ["bytearray", bytes(value)]
        if cls is np.str_:
            return ["str", value.encode(errors="surrogatepass")]
        try:
            if isinstance(value, np.generic):
                return ["scalar", codec.encode(np.array([value]), INPUT)]
            if cls in (np.ndarray, np.matrix) and value.dtype.kind != "O" and not value.ndim:
                return ["scalar", codec.encode(value.reshape(1), INPUT)]
            if cls in (np.ndarray, np.matrix) and value.dtype.kind == "O":
                return ["objects", list(value.shape), *self.each(value.flat)]
            if cls in (np.ndarray, np.matrix, *_DATES) or _is_from_a_library(value):
                return ["value", codec.encode(value, INPUT)]
        except NotPlain:
            pass
        return None


class Unpacker:
    """It may be given anything at all, and then raises `Malformed` or some other exception."""

    def __init__(self, known: Iterable[Any] = (), budget: Budget = INPUT) -> None:
        self.changeable, self._budget = list(known), budget

    def other(self, node: list[Any]) -> Any:
        raise Malformed

    def unpack(self, node: Any) -> Any:
        if type(node) is not list:
            if node is None or type(node) in (bool, int, float, bytes):
                return node
            if type(node) is str:
                return sys.intern(node) if len(node) < 50 else node  # as Python's own constants are
            raise Malformed
        tag, *parts = node
        if tag == "same":
            return self.changeable[parts[0]]
        if tag in ("tuple", "frozenset"):
            return _COLLECTIONS[tag](map(self.unpack, parts))
        if tag in _COLLECTIONS or tag in _MAPPINGS or tag == "defaultdict":
            self.changeable.append(made := self._empty(tag, parts))
            self.refill(made, node)
            return made
        value = self._leaf(tag, parts)
        if value is None:
            return self.other(node)
        if is_changeable(value):
            self.changeable.append(value)
        return value

    def refill(self, target: Any, node: list[Any]) -> None:
        """Give a list, a dict or the like these contents, in place."""
        tag, *parts = node
        if tag not in (*_COLLECTIONS, *_MAPPINGS, "defaultdict"):
            overwrite(target, self._leaf(tag, parts))
            return
        items = list(map(self.unpack, parts[tag == "defaultdict" :]))
        is_mapping = isinstance(target, dict)
        overwrite(target, dict(zip(items[::2], items[1::2], strict=True)) if is_mapping else items)

    def _empty(self, tag: str, parts: list[Any]) -> Any:
        if tag != "defaultdict":
            return (_COLLECTIONS.get(tag) or _MAPPINGS[tag])()
        return defaultdict(_FACTORIES[parts[0]] if type(parts[0]) is str else self.unpack(parts[0]))

    def _leaf(self, tag: str, parts: list[Any]) -> Any:
        match tag, parts:
            case "int", [str(digits)]:
                return int(digits, 16)
            case "str", [bytes(data)]:
                return data.decode(errors="surrogatepass")
            case "bytearray", [bytes(data)]:
                return bytearray(data)
            case "scalar", [bytes(data)]:
                return codec.decode(data, self._budget)[0]
            case "value", [bytes(data)]:
                return codec.decode(data, self._budget)
            case "objects", [list(shape), *items]:
                return np.fromiter(map(self.unpack, items), object, len(items)).reshape(shape)
        return _MAKERS[tag](*map(self.unpack, parts)) if tag in _MAKERS else None


def is_changeable(value: Any) -> bool:
    is_array = isinstance(value, np.ndarray)
    if is_array and not value.ndim:
        return False
    return isinstance(value, _CHANGEABLE) or type(value).__name__ in ("DataFrame", "Series")


def _is_from_a_library(value: Any) -> bool:
    """A table, a date or a sparse matrix of pandas's or SciPy's own, and of no subclass."""
    is_theirs = type(value).__module__.partition(".")[0] in ("pandas", "scipy")
    is_part = type(value).__name__.endswith(("Index", "Array", "Categorical"))
    return is_theirs and not is_part and bool(type_of(value))


def overwrite(target: Any, new: Any) -> None:
    """Give a changeable value the contents of another."""
    if isinstance(target, np.ndarray | bytearray):
        target[:] = new
    elif isinstance(target, list | dict | set | deque):
        target.clear()
        (target.update if isinstance(target, dict | set) else target.extend)(new)
    else:
        type(target).__init__(target, new)  # pandas has no public way to replace a table in place
