"""Plain data as bytes: the only thing that comes back from a child.

A value travels as MessagePack. Scalars stand as they are; anything else is a list that begins
with a tag. `encode` runs in the child and is a courtesy. `decode` runs on the trusted side and
must survive any bytes at all.
"""

import math
import numbers
from collections import deque
from collections.abc import Mapping, MappingView
from typing import Any

import numpy as np
from msgspec import DecodeError, msgpack

MAX_BYTES = 8 << 20
MAX_ITEMS = 1_000_000
MAX_DEPTH = 100
MAX_KEYS = 10_000  # per dict: keys chosen to collide cost quadratic time
MAX_INT_BITS = 4096

_WIDEST = {"b": "|b1", "i": "<i8", "u": "<u8", "f": "<f8", "c": "<c16"}
_DTYPES = {*_WIDEST.values(), "<f4", "<i4", "|u1"}


class NotPlain(ValueError):
    """A value, or bytes, that cannot cross the boundary."""


class TooLarge(NotPlain):
    """Plain, but past the limits above, as a value that contains itself is."""


class _Allowance:
    def __init__(self) -> None:
        self.left = MAX_ITEMS

    def spend(self, items: int, depth: int) -> None:
        self.left -= items
        if self.left < 0 or depth > MAX_DEPTH:
            raise TooLarge


def encode(value: object) -> bytes:
    data = msgpack.encode(_pack(value, _Allowance(), 0))
    if len(data) > MAX_BYTES:
        raise TooLarge
    return data


def decode(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise TooLarge
    try:
        return _unpack(msgpack.decode(data), _Allowance(), 0)
    except NotPlain:
        raise
    except (DecodeError, ValueError, TypeError, OverflowError, RecursionError) as error:
        raise NotPlain("malformed data") from error


def _pack(value: Any, allowance: _Allowance, depth: int) -> object:
    allowance.spend(1, depth)
    if value is None or type(value) in (bool, float):
        return value
    if isinstance(value, np.ndarray | np.generic):
        return _pack_array(np.asarray(value), allowance, depth)
    if isinstance(value, str):
        return str.encode(value, errors="replace").decode()
    if isinstance(value, numbers.Number):
        return _pack_number(value)
    if isinstance(value, Mapping):
        if len(value) > MAX_KEYS:
            raise TooLarge
        return ["dict", *(_pack(x, allowance, depth + 1) for pair in value.items() for x in pair)]
    if isinstance(value, list | tuple | range | deque | MappingView):
        items: Any = value
        tag = "tuple" if isinstance(value, tuple) else "list"
        return [tag, *(_pack(item, allowance, depth + 1) for item in items)]
    if hasattr(type(value), "__array__"):
        return _pack_array(np.asarray(value), allowance, depth)
    raise NotPlain(type(value).__name__)


def _pack_number(value: Any) -> object:
    if isinstance(value, complex):
        return ["complex", float(value.real), float(value.imag)]
    if not isinstance(value, numbers.Integral):
        return float(value)
    whole = int(value)
    if whole.bit_length() > MAX_INT_BITS:
        raise TooLarge
    return whole if whole.bit_length() < 64 else ["int", hex(whole)]


def _pack_array(array: np.ndarray, allowance: _Allowance, depth: int) -> object:
    kind = array.dtype.kind
    if kind not in "biufcUOT":
        raise NotPlain(f"array of {array.dtype.name}")
    if array.size > allowance.left:
        raise TooLarge
    if kind == "U" and array.ndim:
        return ["text", list(array.shape), *_pack_all(array.ravel().tolist(), allowance, depth)]
    if kind not in _WIDEST:
        return _pack(array.tolist(), allowance, depth + 1)
    if array.dtype.str not in _DTYPES:
        array = array.astype(_WIDEST[kind])
    if not array.ndim:
        return _pack(array.item(), allowance, depth)
    allowance.spend(_extent(list(array.shape)), depth + array.ndim)
    return ["array", list(array.shape), array.dtype.str, array.tobytes()]


def _pack_all(items: list[Any], allowance: _Allowance, depth: int) -> list[object]:
    return [_pack(item, allowance, depth + 1) for item in items]


def _unpack(node: Any, allowance: _Allowance, depth: int) -> Any:
    allowance.spend(1, depth)
    if node is None or type(node) in (bool, int, float, str):
        return node
    match node:
        case ["list", *items]:
            return [_unpack(item, allowance, depth + 1) for item in items]
        case ["tuple", *items]:
            return tuple(_unpack(item, allowance, depth + 1) for item in items)
        case ["dict", *items] if len(items) <= 2 * MAX_KEYS:
            flat = [_unpack(item, allowance, depth + 1) for item in items]
            return dict(zip(flat[::2], flat[1::2], strict=True))
        case ["array", list(shape), str(dtype), bytes(data)] if dtype in _DTYPES:
            allowance.spend(_extent(shape), depth + len(shape))
            array = np.frombuffer(data, "u1" if dtype == "|b1" else dtype)
            return array.astype(dtype).reshape(shape)
        case ["text", list(shape), *items] if all(type(item) is str for item in items):
            allowance.spend(_extent(shape), depth + len(shape))
            # NumPy pads every string to the longest.
            if len(items) * max(map(len, items), default=0) > MAX_BYTES:
                raise TooLarge
            return np.array(items, dtype=str).reshape(shape)
        case ["complex", float(real), float(imaginary)]:
            return complex(real, imaginary)
        case ["int", str(digits)] if len(digits) <= MAX_INT_BITS // 4 + 3:
            return int(digits, 16)
    raise NotPlain("malformed data")


def _extent(shape: list[Any]) -> int:
    """The items in a shape. An empty axis counts as one: (10**9, 0) is a billion rows."""
    if not 1 <= len(shape) <= 32 or not all(type(n) is int and n >= 0 for n in shape):
        raise NotPlain("malformed shape")
    return math.prod(max(n, 1) for n in shape)
