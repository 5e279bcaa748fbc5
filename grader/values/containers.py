"""Lists, tuples and dicts."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Mapping, MappingView
from typing import TYPE_CHECKING, Any

from grader.text import Text, say
from grader.values.arrays import Ordered
from grader.values.base import ValueType
from grader.values.wrong import wrong_at

if TYPE_CHECKING:
    from grader.values.codec import Packer, Unpacker
    from grader.values.compare import Comparison
    from grader.values.show import Writer


class List(Ordered):
    """Also whatever is read as one: a range, the keys of a dict, a generator."""

    tags = ("list",)

    def includes(self, cls: type) -> bool:
        return issubclass(cls, list | range | deque | MappingView | Iterator)

    def pack(self, value: Any, packer: Packer) -> object:
        return ["list", *packer.pack_each(value)]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        return unpacker.unpack_each(node[1:])

    def as_arrays(self, value: Any, convert: Any) -> Any:
        return _converted(value, convert) or value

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

    def as_arrays(self, value: Any, convert: Any) -> Any:
        parts = _converted(value, convert)
        return value if parts is None else tuple(parts)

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
        packer.check_keys(value)
        return ["dict", *packer.pack_each([part for pair in value.items() for part in pair])]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        parts = unpacker.unpack_each(node[1:])
        unpacker.check_keys(parts[::2])
        return dict(zip(parts[::2], parts[1::2], strict=True))

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        shown = comparison.shown
        pairs, missing, extra = comparison.pair_keys(got, expected)
        if missing:
            raise wrong_at(path, say("the key {key} is missing", key=shown(missing[0])), "shape")
        if extra:
            message = say("the key {key} should not be there", key=shown(extra[0]))
            raise wrong_at(path, message, "shape")
        for key, value in expected.items():
            comparison.compare(got[pairs.get(key, key)], value, f"{path}[{shown(key)}]")

    def sort_key(self, value: Any, key_of: Any) -> Any:
        return tuple(sorted(map(key_of, value.items())))

    def as_arrays(self, value: Any, convert: Any) -> Any:
        parts = _converted(value.values(), convert)
        return value if parts is None else dict(zip(value, parts, strict=True))

    def write(self, value: Any, writer: Writer) -> None:
        def write_pair(pair: tuple[Any, Any]) -> None:
            writer.value(pair[0])
            writer.text(": ")
            writer.value(pair[1])

        writer.items(value.items(), "{", "}", write_pair)

    def size(self, value: Any, size_of: Any) -> int:
        return sum(map(size_of, value.values()))


def _converted(parts: Any, convert: Any) -> list[Any] | None:
    """None if no part changes."""
    changed = [convert(part) for part in parts]
    return changed if any(new is not old for new, old in zip(changed, parts, strict=True)) else None
