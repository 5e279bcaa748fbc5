"""What every type of value must be able to do."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any

from grader.text import Text

if TYPE_CHECKING:
    from grader.values.codec import Packer, Unpacker
    from grader.values.compare import Comparison
    from grader.values.show import Writer


def is_library_class(cls: type, module: str, name: str) -> bool:
    """Without importing the library: until something has, no class can be one of its own."""
    base = getattr(sys.modules.get(module), name, None)
    return isinstance(base, type) and issubclass(cls, base)


class ValueType:
    """The defaults suit a value that has no parts."""

    # Types of one family can equal each other, as a list and an array can.
    family: str
    # Other families whose values may equal one of this type.
    also_takes: tuple[str, ...] = ()
    # The tags that its encoded form may begin with.
    tags: tuple[str, ...] = ()
    # Its tag in a spec, if YAML has no way of its own to write it.
    yaml_tag = ""
    # The module, beyond NumPy, that its values come from.
    library = ""

    def name(self) -> Text:
        """As it reads in "expected a number, got a string"."""
        raise NotImplementedError

    def includes(self, cls: type) -> bool:
        """Whether instances of this class, which may be a student's own, count as this type."""
        raise NotImplementedError

    def pack(self, value: Any, packer: Packer) -> object:
        """Something that MessagePack can hold: a scalar, or a list that begins with a tag."""
        return value

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        """The reverse of `pack`. The node may be forged, so nothing in it can be assumed."""
        raise NotImplementedError

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        """Raise `Wrong` if they differ. `got` is known to be of the same family."""
        if got != expected:
            raise comparison.wrong_value(got, expected, path)

    def sort_key(self, value: Any, key_of: Any) -> Any:
        """The same for equal values of one family. `key_of` gives the key of a part."""
        return repr(value)

    def as_arrays(self, value: Any, convert: Any) -> Any:
        """With tables and sparse matrices as arrays, or the very same object if it has none.

        `convert` does this for a part.
        """
        return value

    def cells_as_array(self, value: Any) -> int:
        """How many cells `as_arrays` would make that the value does not hold already."""
        return 0

    def write(self, value: Any, writer: Writer) -> None:
        writer.text(repr(value))

    def lengths(self, value: Any) -> tuple[int, ...]:
        """The axes along which a counterexample can be cut down."""
        return ()

    def without(self, value: Any, axis: int, start: int, stop: int) -> Any:
        """A copy with that slice of one of its `lengths` removed."""
        raise NotImplementedError

    def size(self, value: Any, size_of: Any) -> int:
        """How many items it holds. `size_of` measures a part."""
        return 1

    def rounded(self, value: Any, decimals: int) -> Any:
        """With rounder numbers, or the very same object if that changes nothing."""
        return value

    def to_yaml(self, value: Any) -> Any:
        """The list, dict or string that follows `yaml_tag`."""
        raise NotImplementedError

    def from_yaml(self, data: Any) -> Any:
        raise NotImplementedError
