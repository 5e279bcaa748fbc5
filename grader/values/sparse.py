"""SciPy's sparse matrices and arrays. One equals any other matrix that has the same values."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import numpy as np

from grader.text import Text, say
from grader.values.arrays import are_close, numeric
from grader.values.base import ValueType, is_library_class
from grader.values.limits import Malformed, NotPlain
from grader.values.wrong import wrong_at, wrong_shape

if TYPE_CHECKING:
    from grader.values.codec import Packer, Unpacker
    from grader.values.compare import Comparison
    from grader.values.show import Writer

# The other formats can take far more memory than their entries, so they arrive as CSR.
_KEPT_FORMATS = ("csr", "csc", "coo", "lil")
_CELLS_SHOWN_DENSE = 100


class Sparse(ValueType):
    family = "sparse"
    also_takes = ("sequence",)
    tags = ("sparse",)
    yaml_tag = "!sparse"
    library = "scipy.sparse"

    def name(self) -> Text:
        return say("a sparse matrix")

    def includes(self, cls: type) -> bool:
        return any(is_library_class(cls, "scipy.sparse", name) for name in ("spmatrix", "sparray"))

    def pack(self, value: Any, packer: Packer) -> object:
        if value.ndim > 2:
            raise NotPlain(f"{type(value).__name__} of {value.ndim} dimensions")
        format = value.format if value.format in _KEPT_FORMATS else "csr"
        flavour = "matrix" if is_library_class(type(value), "scipy.sparse", "spmatrix") else "array"
        shape, entries = list(map(int, value.shape)), value.tocoo()
        _spend_on_layout(packer, format, shape, entries.nnz)
        return [
            "sparse",
            format,
            flavour,
            shape,
            *packer.pack_each([entries.data, *entries.coords]),
        ]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        from scipy import sparse

        _, format, flavour, shape, *parts = node
        data, *coordinates = unpacker.unpack_each(parts)
        if format not in _KEPT_FORMATS or len(shape) > 2 or min(shape) < 0:
            raise Malformed
        if data.dtype.kind not in "biufc":
            raise Malformed
        _spend_on_layout(unpacker, format, shape, len(data))
        # This constructor checks every index against the shape, which the others do not.
        build = sparse.coo_matrix if flavour == "matrix" else sparse.coo_array
        return build((data, tuple(coordinates)), shape=tuple(shape)).asformat(format)

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        from scipy import sparse

        if not sparse.issparse(got) and (got := numeric(got)) is None:
            raise wrong_at(path, say("expected a matrix of numbers"), "type")
        if got.shape != expected.shape:
            raise wrong_shape(got.shape, expected.shape, path)
        entries = [sparse.coo_array(each) for each in (got, expected)]
        places = [np.ravel_multi_index(each.coords, each.shape) for each in entries]
        anywhere = np.union1d(*places)
        have, want = (np.zeros(len(anywhere), each.dtype) for each in entries)
        for values, each, own in zip((have, want), entries, places, strict=True):
            np.add.at(values, np.searchsorted(anywhere, own), each.data)
        close = are_close(have, want, comparison.tolerance)
        if not close.all():
            first = close.argmin()
            where = ", ".join(map(str, np.unravel_index(anywhere[first], expected.shape)))
            raise comparison.wrong_value(have[first], want[first], f"{path}[{where}]")

    def as_arrays(self, value: Any, convert: Any) -> Any:
        return value.toarray()

    def cells_as_array(self, value: Any) -> int:
        return int(math.prod(map(int, value.shape)))

    def write(self, value: Any, writer: Writer) -> None:
        if 0 < math.prod(value.shape) <= _CELLS_SHOWN_DENSE:
            writer.items([value.toarray()], f"sparse.{type(value).__name__}(", ")")
        else:
            entries = value.tocoo()
            ending = f", shape={value.shape}).to{value.format}()"
            writer.items(
                [(entries.data, entries.coords)], f"sparse.{type(entries).__name__}(", ending
            )

    def size(self, value: Any, size_of: Any) -> int:
        return int(value.nnz)

    def to_yaml(self, value: Any) -> Any:
        entries = value.tocoo()
        places = [axis.tolist() for axis in entries.coords]
        return {"shape": list(map(int, value.shape)), "at": places, "values": entries.data.tolist()}

    def from_yaml(self, data: Any) -> Any:
        from scipy import sparse

        if isinstance(data, list):
            return sparse.csr_matrix(np.array(data))
        build = sparse.csr_matrix if len(data["shape"]) == 2 else sparse.coo_array
        places = tuple(np.array(axis, int) for axis in data["at"])
        return build((data["values"], places), shape=tuple(data["shape"]))


def _spend_on_layout(walk: Packer | Unpacker, format: str, shape: list[int], entries: int) -> None:
    """Even an empty row takes memory, in every format but COO."""
    if format == "lil":
        walk.spend(items=2 * (shape[0] + entries))
    elif format != "coo":
        walk.spend(bytes=4 * shape[-1 if format == "csc" else 0])
