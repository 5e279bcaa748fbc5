"""The value types of a DataFrame and a Series, and of the intervals that `pd.cut` puts in them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from grader.text import Text, say
from grader.values.base import ValueType, is_library_class
from grader.values.tables import comparing, packing, writing

if TYPE_CHECKING:
    from grader.values.codec import Packer, Unpacker
    from grader.values.compare import Comparison
    from grader.values.show import Writer


class _Labelled(ValueType):
    library = "pandas"

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        comparing.compare_tables(got, expected, comparison, path)

    def as_arrays(self, value: Any, convert: Any) -> Any:
        return comparing.without_labels(value)

    def write(self, value: Any, writer: Writer) -> None:
        (writing.write_as_code if writer.as_code else writing.write_as_grid)(value, writer)

    def lengths(self, value: Any) -> tuple[int, ...]:
        return (len(value),)

    def without(self, value: Any, axis: int, start: int, stop: int) -> Any:
        rest = value.iloc[[*range(start), *range(stop, len(value))]]
        return rest.reset_index(drop=True) if comparing.is_row_numbers(value.index) else rest

    def size(self, value: Any, size_of: Any) -> int:
        return int(value.size)

    def to_yaml(self, value: Any) -> Any:
        return writing.to_yaml(value)


class Table(_Labelled):
    family = "table"
    tags = ("table",)
    yaml_tag = "!table"

    def name(self) -> Text:
        return say("a DataFrame")

    def includes(self, cls: type) -> bool:
        return is_library_class(cls, "pandas", "DataFrame")

    def pack(self, value: Any, packer: Packer) -> object:
        return packing.pack_table(value, packer)

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        return packing.unpack_table(node, unpacker)

    def from_yaml(self, data: Any) -> Any:
        return writing.table_from_yaml(data)


class Series(_Labelled):
    family = "series"
    tags = ("series",)
    yaml_tag = "!series"

    def name(self) -> Text:
        return say("a Series")

    def includes(self, cls: type) -> bool:
        return is_library_class(cls, "pandas", "Series")

    def pack(self, value: Any, packer: Packer) -> object:
        return packing.pack_series(value, packer)

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        return packing.unpack_series(node, unpacker)

    def from_yaml(self, data: Any) -> Any:
        return writing.series_from_yaml(data)


class Interval(ValueType):
    family = "interval"
    tags = ("interval",)
    yaml_tag = "!interval"

    def name(self) -> Text:
        return say("an interval")

    def includes(self, cls: type) -> bool:
        return is_library_class(cls, "pandas", "Interval")

    def pack(self, value: Any, packer: Packer) -> object:
        return ["interval", *packer.pack_each(self.to_yaml(value))]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        return self.from_yaml(unpacker.unpack_each(node[1:]))

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        if not comparison.is_same(self.to_yaml(got), self.to_yaml(expected)):
            raise comparison.wrong_value(got, expected, path)

    def sort_key(self, value: Any, key_of: Any) -> Any:
        return key_of(self.to_yaml(value))

    def write(self, value: Any, writer: Writer) -> None:
        if writer.as_code:
            writer.items(self.to_yaml(value), "pd.Interval(", ")")
        else:
            writer.text(str(value))

    def to_yaml(self, value: Any) -> Any:
        return [value.left, value.right, value.closed]

    def from_yaml(self, data: Any) -> Any:
        import pandas as pd

        return pd.Interval(*data)
