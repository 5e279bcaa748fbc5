"""The decoder of replies must survive any bytes."""

from collections import Counter, OrderedDict, namedtuple
from contextlib import suppress
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from msgspec import msgpack

from grader.values import codec, limits

scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text()
values = st.recursive(
    scalars
    | st.complex_numbers()
    | arrays.arrays(st.sampled_from(["f8", "i8", "?", "c16"]), arrays.array_shapes(max_side=3)),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)
tags = st.sampled_from(["list", "tuple", "dict", "array", "text", "complex", "int", "<f8", "|O"])
forgeries = st.recursive(
    tags | st.integers(-(2**63), 2**63) | st.floats() | st.binary(max_size=16) | st.none(),
    lambda inner: st.lists(inner, max_size=4) | st.tuples(tags, inner, tags, inner),
)


@given(values)
def test_plain_values_come_back_as_they_went(value):
    assert repr(codec.decode(codec.encode(value))) == repr(value)


@given(values, st.data())
def test_damaged_bytes_are_refused_or_are_plain(value, data):
    damaged = bytearray(codec.encode(value))
    damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    with suppress(limits.NotPlain):
        assert codec.encode(codec.decode(bytes(damaged)))


@given(forgeries.map(msgpack.encode) | st.binary())
def test_forgeries_are_refused_or_are_plain(data):
    with suppress(limits.NotPlain):
        assert codec.encode(codec.decode(data))


@pytest.mark.parametrize(
    "data",
    [
        msgpack.encode(["array", [1], "|O", bytes(8)]),
        msgpack.encode(["array", [10**9, 0], "<f8", b""]),
        msgpack.encode(["array", [-1], "<f8", bytes(8)]),
        msgpack.encode(["text", [10**5], "x" * 10**6, *[""] * (10**5 - 1)]),
        msgpack.encode(["dict", ["list"], 1]),
        b"\x92\xa4list" * 100_000 + b"\xc0",
        b"\xdd\xff\xff\xff\xff",
    ],
    ids=["objects", "empty rows", "negative", "padding", "list key", "deep", "false length"],
)
def test_bombs_are_refused(data):
    with pytest.raises(limits.NotPlain):
        codec.decode(data)


@pytest.mark.filterwarnings("ignore:the matrix subclass")
def test_what_students_return_is_converted():
    point = namedtuple("point", "x y")
    given = [
        np.matrix([[1.0, 2.0]]),
        np.float32(0.5),
        np.True_,
        Counter("aab"),
        OrderedDict(a=np.int8(1)),
        np.array([[1], "a"], dtype=object),
        point(1, 2),
        range(2),
        {"a": 1}.keys(),
        Fraction(1, 4),
        np.array(["是", "no"]),
    ]
    expected = [np.array([[1.0, 2.0]]), 0.5, True, {"a": 2, "b": 1}, {"a": 1}, [[1], "a"], (1, 2)]
    expected += [[0, 1], ["a"], 0.25, np.array(["是", "no"])]
    assert repr(codec.decode(codec.encode(given))) == repr(expected)
