"""Sets and frozensets, which equal each other."""

from __future__ import annotations

from collections.abc import Set as AbstractSet
from typing import TYPE_CHECKING, Any

from grader.text import Text, say
from grader.values.base import ValueType
from grader.values.wrong import wrong_at

if TYPE_CHECKING:
    from grader.values.codec import Packer, Unpacker
    from grader.values.compare import Comparison
    from grader.values.show import Writer


class Set(ValueType):
    family = "set"
    tags = ("set",)
    yaml_tag = "!set"
    built_as: type = set

    def name(self) -> Text:
        return say("a set")

    def includes(self, cls: type) -> bool:
        return issubclass(cls, AbstractSet)

    def pack(self, value: Any, packer: Packer) -> object:
        packer.check_keys(value)
        # The order of a set of strings differs from run to run, and the same inputs must not.
        return [self.tags[0], *sorted(packer.pack_each(value), key=repr)]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        members = unpacker.unpack_each(node[1:])
        unpacker.check_keys(members)
        return self.built_as(members)

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        _, missing, extra = comparison.pair_keys(got, expected)
        if missing:
            message = say("{member} is missing from the set", member=comparison.shown(missing[0]))
        elif extra:
            message = say("{member} should not be in the set", member=comparison.shown(extra[0]))
        else:
            return
        raise wrong_at(path, message, "values")

    def sort_key(self, value: Any, key_of: Any) -> Any:
        return len(value), tuple(sorted(map(key_of, value)))

    def write(self, value: Any, writer: Writer) -> None:
        if not value:
            writer.text(f"{self.built_as.__name__}()")
        elif self.built_as is set:
            writer.items(writer.in_order(value), "{", "}")
        else:
            writer.items(writer.in_order(value), "frozenset({", "})")

    def lengths(self, value: Any) -> tuple[int, ...]:
        return (len(value),)

    def without(self, value: Any, axis: int, start: int, stop: int) -> Any:
        members = sorted(value, key=repr)
        return self.built_as(members[:start] + members[stop:])

    def size(self, value: Any, size_of: Any) -> int:
        return sum(map(size_of, value))

    def to_yaml(self, value: Any) -> Any:
        return sorted(value, key=repr)

    def from_yaml(self, data: Any) -> Any:
        return self.built_as(data)


class FrozenSet(Set):
    tags = ("frozenset",)
    yaml_tag = "!frozenset"
    built_as = frozenset

    def includes(self, cls: type) -> bool:
        return issubclass(cls, frozenset)
