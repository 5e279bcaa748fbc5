"""What must hold for every type of value."""

from contextlib import suppress

import pandas as pd
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack
from scipy import sparse
from strategies import matrices, python_values, series, tables, values

from grader import Wrong, assert_same
from grader.values import codec
from grader.values.compare import is_same
from grader.values.limits import NotPlain
from grader.values.show import as_code, show
from grader.values.types import BY_TAG
from grader.values.yaml_forms import Dumper, Loader

pytestmark = pytest.mark.filterwarnings("ignore")


def round_trip(value):
    return codec.decode(codec.encode(value))


@given(python_values)
def test_python_values_come_back_as_they_went(value):
    back = round_trip(value)
    assert type(back) is type(value)
    assert show(back, 10**6, exact=True) == show(value, 10**6, exact=True)
    assert_same(back, value)


@given(tables())
def test_tables_come_back_as_they_went(table):
    pd.testing.assert_frame_equal(
        round_trip(table), table, check_exact=True, check_freq=len(table) > 2
    )


@given(series())
def test_series_come_back_as_they_went(column):
    pd.testing.assert_series_equal(
        round_trip(column), column, check_exact=True, check_freq=len(column) > 2
    )


@given(matrices)
def test_sparse_matrices_come_back_as_they_went(matrix):
    back = round_trip(matrix)
    assert (type(back), back.toarray().tolist()) == (type(matrix), matrix.toarray().tolist())


@given(values)
def test_a_value_can_be_written_in_a_spec(value):
    assert_same(yaml.load(yaml.dump(value, Dumper=Dumper), Loader), value)


@given(values)
def test_a_value_can_be_pasted(value):
    names = {"sparse": sparse}
    exec("import datetime, zoneinfo, numpy as np, pandas as pd", names)
    assert_same(eval(as_code(value, 10**6), names), value)


@given(values, values)
def test_any_two_values_can_be_compared(one, other):
    try:
        assert_same(one, other)
    except Wrong as wrong:
        assert wrong.message.en
        assert show(one, 10**6, exact=True) != show(other, 10**6, exact=True) or type(
            one
        ) is not type(other)


@given(tables(min_rows=2), st.randoms())
def test_a_free_order_accepts_any_order_and_no_other_rows(table, random):
    table = table.assign(unique=range(len(table)))
    rows, columns = (random.sample(range(count), count) for count in table.shape)
    shuffled = table.iloc[rows, columns]
    assert_same(shuffled, table, ignore=["row_order", "column_order"])
    assert is_same(shuffled, table) == (rows == sorted(rows) and columns == sorted(columns))
    with pytest.raises(Wrong):
        assert_same(table.iloc[[rows[0], *rows[:-1]]], table, ignore=["row_order", "index"])


junk = st.one_of(
    st.sampled_from([*BY_TAG, "items", "object", "range", "<f8", "|O", "csr", "../etc/passwd"]),
    st.sampled_from([None, -1, 0, 2, 10**9, 2**62, 1.5, b"", bytes(8), [], ["list"], [10**9, 0]]),
)


def with_one_part_replaced(node, data):
    if not isinstance(node, list) or not node or data.draw(st.integers(0, 5)) == 0:
        return data.draw(junk)
    place = data.draw(st.integers(0, len(node) - 1))
    return [*node[:place], with_one_part_replaced(node[place], data), *node[place + 1 :]]


@settings(max_examples=400)
@given(values, st.data())
def test_a_forged_value_is_refused_or_is_harmless(value, data):
    forged = with_one_part_replaced(msgpack.decode(codec.encode(value)), data)
    with suppress(NotPlain):
        got = codec.decode(msgpack.encode(forged))
        assert len(show(got)) < 2000
        is_same(got, value)
