"""Lists, tuples and dicts."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, MappingView
from typing import TYPE_CHECKING, Any

from grader.text import Text, say
from grader.values.arrays import Ordered
from grader.values.base import ValueType
from grader.values.limits import MAX_KEYS, Malformed, TooLarge
from grader.values.wrong import wrong_at

if TYPE_CHECKING:
    from grader.values.codec import Packer, Unpacker
    from grader.values.compare import Comparison
    from grader.values.show import Writer


class List(Ordered):
    tags = ("list",)

    def includes(self, cls: type) -> bool:
        return issubclass(cls, list | range | deque | MappingView)

    def pack(self, value: Any, packer: Packer) -> object:
        return ["list", *packer.pack_each(value)]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        return unpacker.unpack_each(node[1:])

    def write(self, value: Any, writer: Writer) -> None:
        writer.items(value, "[", "]")

    def lengths(self, value: Any) -> tuple[int, ...]:
        widths = {len(row) if isinstance(row, list) else None for row in value}
        width = widths.pop() if len(widths) == 1 else None
        return (len(value),) if width is None else (len(value), width)

    def without(self, value: Any, axis: int, start: int, stop: int) -> Any:
        if axis:
            return [row[:start] + row[stop:] for row in value]
        return value[:start] + value[stop:]

    def size(self, value: Any, size_of: Any) -> int:
        return sum(map(size_of, value))


class Tuple(Ordered):
    tags = ("tuple",)
    yaml_tag = "!tuple"

    def includes(self, cls: type) -> bool:
        return issubclass(cls, tuple)

    def pack(self, value: Any, packer: Packer) -> object:
        return ["tuple", *packer.pack_each(value)]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        return tuple(unpacker.unpack_each(node[1:]))

    def write(self, value: Any, writer: Writer) -> None:
        writer.items(value, "(", ",)" if len(value) == 1 else ")")

    def size(self, value: Any, size_of: Any) -> int:
        return sum(map(size_of, value))

    def to_yaml(self, value: Any) -> Any:
        return list(value)

    def from_yaml(self, data: Any) -> Any:
        return tuple(data)


class Dict(ValueType):
    family = "dict"
    tags = ("dict",)

    def name(self) -> Text:
        return say("a dict")

    def includes(self, cls: type) -> bool:
        return issubclass(cls, Mapping)

    def pack(self, value: Any, packer: Packer) -> object:
        if len(value) > MAX_KEYS:
            raise TooLarge
        return ["dict", *packer.pack_each([part for pair in value.items() for part in pair])]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        if len(node) > 2 * MAX_KEYS + 1:
            raise Malformed
        parts = unpacker.unpack_each(node[1:])
        return dict(zip(parts[::2], parts[1::2], strict=True))

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        shown = comparison.shown
        if missing := [key for key in expected if key not in got]:
            raise wrong_at(path, say("the key {key} is missing", key=shown(missing[0])), "shape")
        if extra := [key for key in got if key not in expected]:
            message = say("the key {key} should not be there", key=shown(extra[0]))
            raise wrong_at(path, message, "shape")
        for key, value in expected.items():
            comparison.compare(got[key], value, f"{path}[{shown(key)}]")

    def write(self, value: Any, writer: Writer) -> None:
        def write_pair(pair: tuple[Any, Any]) -> None:
            writer.value(pair[0])
            writer.text(": ")
            writer.value(pair[1])

        writer.items(value.items(), "{", "}", write_pair)

    def size(self, value: Any, size_of: Any) -> int:
        return sum(map(size_of, value.values()))
