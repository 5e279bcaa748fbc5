"""Values as bytes, which is the only form in which anything comes back from a child.

A value travels as MessagePack. Scalars stand as they are; anything else is a list that begins with
a tag. `decode` runs on the trusted side and must survive any bytes at all.
"""

from collections.abc import Collection, Iterable, Sized
from typing import Any, NamedTuple

from msgspec import msgpack

from grader.values.limits import INPUT, MAX_DEPTH, RESULT, Budget, Malformed, NotPlain, TooLarge
from grader.values.types import BY_TAG, type_of

_SCALARS = frozenset({type(None), bool, int, float, str})


class Encoded(NamedTuple):
    data: bytes
    items: int
    libraries: frozenset[str]  # that decoding it will import


def encode(value: object, budget: Budget = RESULT) -> bytes:
    return Packer(budget).encode(value)


def encode_inputs(value: object) -> Encoded:
    packer = Packer(INPUT)
    data = packer.encode(value)
    return Encoded(data, packer.items, frozenset(packer.libraries - {""}))


def decode(data: bytes | memoryview, budget: Budget = RESULT) -> Any:
    if len(data) > budget.bytes:
        raise TooLarge("bytes", len(data), budget.bytes)
    try:
        return Unpacker(budget).unpack(msgpack.decode(data))
    except (NotPlain, MemoryError, ImportError):
        raise
    except Exception as error:  # NumPy, pandas and SciPy each refuse nonsense in their own ways
        raise Malformed from error


class _Walk:
    """One pass through a value, which keeps count of what it has spent of its budget."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.items = self._bytes = self._depth = 0

    def spend(self, items: int = 0, bytes: int = 0) -> None:
        """Call this before building anything whose size the value dictates."""
        self.items += items
        self._bytes += bytes
        if self.items > self.budget.items:
            raise TooLarge("items", self.items, self.budget.items)
        if self._bytes > self.budget.bytes:
            raise TooLarge("bytes", self._bytes, self.budget.bytes)

    def check_keys(self, keys: Collection[object]) -> None:
        limit = self.budget.keys
        if len(keys) > limit and (count := sum(not isinstance(x, str) for x in keys)) > limit:
            raise TooLarge("keys", count, limit)

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise TooLarge("depth", self._depth, MAX_DEPTH)


class Packer(_Walk):
    def __init__(self, budget: Budget) -> None:
        super().__init__(budget)
        self.libraries: set[str] = set()

    def encode(self, value: object) -> bytes:
        data = msgpack.encode(self.pack(value))
        if len(data) > self.budget.bytes:
            raise TooLarge("bytes", len(data), self.budget.bytes)
        return data

    def pack(self, value: object) -> object:
        self._descend()
        value_type = type_of(value)
        self.libraries.add(value_type.library)
        node = value_type.pack(value, self)
        self._depth -= 1
        return node

    def pack_each(self, values: Iterable[object]) -> list[object]:
        if not isinstance(values, Sized):  # an iterator, which may have no end
            return [node for value in values for node in self.pack_each((value,))]
        self.spend(items=len(values))
        return [x if _is_packed(x) else self.pack(x) for x in values]


def _is_packed(value: Any) -> bool:
    """The commonest items need no work, and a list may have millions of them."""
    cls = type(value)
    if cls is int:
        return bool(value.bit_length() < 64)
    return cls is float or (cls is str and len(value) < 100 and value.isascii())


class Unpacker(_Walk):
    def unpack(self, node: Any) -> Any:
        if type(node) in _SCALARS:
            return node
        if type(node) is not list or not node or node[0] not in BY_TAG:
            raise Malformed
        self._descend()
        value = BY_TAG[node[0]].unpack(node, self)
        self._depth -= 1
        return value

    def unpack_each(self, nodes: list[Any]) -> list[Any]:
        self.spend(items=len(nodes))
        return [node if type(node) in _SCALARS else self.unpack(node) for node in nodes]
