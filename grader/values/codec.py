"""Values as bytes, which is the only form in which anything comes back from a child.

A value travels as MessagePack. Scalars stand as they are; anything else is a list that begins with
a tag. `decode` runs on the trusted side and must survive any bytes at all.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import DecodeError, msgpack

from grader.values.limits import MAX_BYTES, MAX_DEPTH, MAX_ITEMS, Malformed, NotPlain, TooLarge
from grader.values.types import BY_TAG, type_of


def encode(value: object) -> bytes:
    data = msgpack.encode(Packer().pack(value))
    if len(data) > MAX_BYTES:
        raise TooLarge
    return data


def decode(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise TooLarge
    try:
        return Unpacker().unpack(msgpack.decode(data))
    except NotPlain:
        raise
    except (DecodeError, ValueError, TypeError, OverflowError, RecursionError) as error:
        raise Malformed from error


class _Walk:
    """One pass through a value, which keeps count of its items and its depth."""

    def __init__(self) -> None:
        self.items_left = MAX_ITEMS
        self._depth = 0

    def spend(self, items: int) -> None:
        self.items_left -= items
        if self.items_left < 0 or self._depth > MAX_DEPTH:
            raise TooLarge


class Packer(_Walk):
    def pack(self, value: object) -> object:
        self.spend(1)
        self._depth += 1
        node = type_of(value).pack(value, self)
        self._depth -= 1
        return node

    def pack_each(self, values: Iterable[object]) -> list[object]:
        return [self.pack(value) for value in values]


class Unpacker(_Walk):
    def unpack(self, node: Any) -> Any:
        self.spend(1)
        if node is None or type(node) in (bool, int, float, str):
            return node
        if type(node) is not list or not node or node[0] not in BY_TAG:
            raise Malformed
        self._depth += 1
        value = BY_TAG[node[0]].unpack(node, self)
        self._depth -= 1
        return value

    def unpack_each(self, nodes: list[Any]) -> list[Any]:
        return [self.unpack(node) for node in nodes]
