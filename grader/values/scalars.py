"""None, numbers, text and bytes."""

from __future__ import annotations

import math
import numbers
from typing import TYPE_CHECKING, Any

import numpy as np

from grader.text import Text, say
from grader.values.arrays import compare_arrays, numeric
from grader.values.base import ValueType, is_library_class
from grader.values.limits import MAX_INT_BITS, Malformed, TooLarge

if TYPE_CHECKING:
    from grader.values.codec import Packer, Unpacker
    from grader.values.compare import Comparison
    from grader.values.show import Writer


class Nothing(ValueType):
    family = "none"

    def name(self) -> Text:
        return Text("None")

    def includes(self, cls: type) -> bool:
        return cls is type(None)


class Number(ValueType):
    family = "number"
    tags = ("complex", "int")

    def name(self) -> Text:
        return say("a number")

    def includes(self, cls: type) -> bool:
        return issubclass(cls, numbers.Number | np.bool_) or _is_pandas_missing(cls)

    def pack(self, value: Any, packer: Packer) -> object:
        if _is_pandas_missing(type(value)):
            return math.nan
        if isinstance(value, bool | np.bool_):
            return bool(value)
        if isinstance(value, complex | np.complexfloating):
            return ["complex", float(value.real), float(value.imag)]
        if not isinstance(value, numbers.Integral):
            return float(value)
        whole = int(value)
        if whole.bit_length() > MAX_INT_BITS:
            raise TooLarge("bits", whole.bit_length(), MAX_INT_BITS)
        return whole if whole.bit_length() < 64 else ["int", hex(whole)]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        match node:
            case ["complex", float(real), float(imaginary)]:
                return complex(real, imaginary)
            case ["int", str(digits)] if len(digits) <= MAX_INT_BITS // 4 + 3:
                return int(digits, 16)
        raise Malformed

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        have, want = numeric(got), numeric(expected)
        if have is None or want is None or (isinstance(got, int) and isinstance(expected, int)):
            super().compare(got, expected, comparison, path)
        else:
            compare_arrays(have, want, comparison, path)

    def sort_key(self, value: Any, key_of: Any) -> Any:
        number = value.item() if isinstance(value, np.generic) else value
        if _is_pandas_missing(type(number)) or number != number:
            return (math.inf, math.inf)
        return number.real, number.imag

    def write(self, value: Any, writer: Writer) -> None:
        if isinstance(value, np.generic):
            value = value.item()
        if not isinstance(value, float):
            writer.text(repr(value))
        elif math.isfinite(value):
            writer.text(repr(value if writer.exact else float(f"{value:.9g}")))
        else:
            writer.text(repr(value).replace("nan", "np.nan").replace("inf", "np.inf"))


def _is_pandas_missing(cls: type) -> bool:
    """`pd.NA` outside a table is taken for NaN."""
    return is_library_class(cls, "pandas.api.typing", "NAType")


class String(ValueType):
    family = "text"

    def name(self) -> Text:
        return say("a string")

    def includes(self, cls: type) -> bool:
        return issubclass(cls, str)

    def pack(self, value: Any, packer: Packer) -> object:
        packer.spend(bytes=len(value))
        return str.encode(value, errors="replace").decode()

    def sort_key(self, value: Any, key_of: Any) -> Any:
        return str(value)

    def write(self, value: Any, writer: Writer) -> None:
        writer.text(repr(str(value[: max(writer.room, 0)])))

    def size(self, value: Any, size_of: Any) -> int:
        return len(value)


class Bytes(ValueType):
    family = "bytes"
    tags = ("bytes",)

    def name(self) -> Text:
        return say("bytes")

    def includes(self, cls: type) -> bool:
        return issubclass(cls, bytes | bytearray | memoryview)

    def pack(self, value: Any, packer: Packer) -> object:
        packer.spend(bytes=memoryview(value).nbytes)
        return ["bytes", bytes(value)]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        match node:
            case ["bytes", bytes(data)]:
                return data
        raise Malformed

    def write(self, value: Any, writer: Writer) -> None:
        writer.text(repr(bytes(value[: max(writer.room, 0)])))

    def size(self, value: Any, size_of: Any) -> int:
        return len(value)
