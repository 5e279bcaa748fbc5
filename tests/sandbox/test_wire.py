"""Values between a test and the jailed code."""

from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack

from grader.sandbox.wire import Packer, Unpacker

KEYS = st.none() | st.booleans() | st.integers() | st.text() | st.binary() | st.fractions()
VALUES = st.recursive(
    KEYS | st.floats(allow_nan=False) | st.dates() | st.complex_numbers(allow_nan=False),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(KEYS, inner),
    max_leaves=15,
)


@given(VALUES | st.sets(KEYS))
def test_data_comes_back_as_it_went(value):
    packer, unpacker = Packer(), Unpacker()
    copy = unpacker.unpack(msgpack.decode(msgpack.encode(packer.pack(value))))
    assert (copy, type(copy)) == (value, type(value))
    assert unpacker.changeable == packer.changeable  # so that both sides number them alike
