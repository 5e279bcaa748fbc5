"""Every type of value, for property tests."""

import datetime as dt
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from scipy import sparse

YEARS = dt.datetime(1950, 1, 1), dt.datetime(2100, 1, 1)
zones = st.sampled_from([dt.UTC, dt.timezone(dt.timedelta(hours=8)), ZoneInfo("Europe/Paris")])
naive = st.datetimes(*YEARS).map(lambda moment: moment.replace(fold=0))
zoned = st.builds(lambda x, zone: x.replace(tzinfo=dt.UTC).astimezone(zone), naive, zones)
durations = st.timedeltas(dt.timedelta(days=-9999), dt.timedelta(days=9999))
words = st.text("ab 是\n'", max_size=3)
whole = st.integers(-99, 99)
floats = st.floats(-1e9, 1e9) | st.just(np.nan)

keys = st.recursive(
    st.none() | st.integers() | words | st.binary(max_size=3) | st.dates(),
    lambda inner: st.frozensets(inner, max_size=3) | st.tuples(inner, inner),
    max_leaves=4,
)
scalars = st.one_of(
    keys,
    st.booleans(),
    floats,
    naive,
    zoned,
    durations,
    st.times().map(lambda x: x.replace(fold=0)),
    naive.map(np.datetime64),
    naive.map(pd.Timestamp),
    zoned.map(pd.Timestamp),
    durations.map(pd.Timedelta),
    naive.map(lambda x: pd.Period(x, "M")),
)


def columns(length, missing=True):
    def of(items, dtype=None, may_miss=False):
        items = items | st.none() if may_miss and missing else items
        return st.lists(items, min_size=length, max_size=length).map(
            lambda x: pd.Series(x, dtype=dtype)
        )

    return st.one_of(
        of(whole, "int64"),
        of(whole, "int8"),
        of(st.booleans(), "bool"),
        of(st.floats(-1e9, 1e9), "float64", True),
        of(whole, "Int64", True),
        of(st.booleans(), "boolean", True),
        of(words, "string", True),
        of(words, "object", True),
        of(words, "str"),
        of(st.sampled_from("ab"), pd.CategoricalDtype(["b", "a", "c"], ordered=True), True),
        of(whole, "int64").map(lambda x: pd.cut(x, [-100, 0, 100])),
        of(naive, "datetime64[us]", True),
        of(durations, "timedelta64[us]", True),
        of(naive, "datetime64[ns]").map(
            lambda x: x.dt.tz_localize("UTC").dt.tz_convert("Asia/Shanghai")
        ),
        *([of(naive, "datetime64[us]").map(lambda x: x.dt.to_period("M"))] if length else []),
        of(st.frozensets(words, max_size=2), "object"),
    )


def indexes(length):
    labels = columns(length, missing=False).filter(lambda x: x.dtype != object)
    return st.one_of(
        st.just(pd.RangeIndex(length)),
        st.just(pd.date_range("2024-01-01", periods=length)),
        labels.map(lambda x: pd.Index(x, name="key")),
        st.tuples(labels, labels).map(pd.MultiIndex.from_arrays),
    )


@st.composite
def series(draw):
    length = draw(st.integers(0, 4))
    return draw(columns(length)).set_axis(draw(indexes(length))).rename(draw(st.none() | words))


@st.composite
def tables(draw, min_rows=0):
    length = draw(st.integers(min_rows, 4))
    names = draw(st.lists(words | whole, min_size=1, max_size=3, unique=True))
    table = pd.DataFrame({name: draw(columns(length)) for name in names})
    return table.set_axis(draw(indexes(length)))


matrices = st.builds(
    lambda build, cells: build(cells),
    st.sampled_from([sparse.csr_matrix, sparse.csc_array, sparse.coo_matrix, sparse.lil_matrix]),
    arrays.arrays(
        "f8",
        arrays.array_shapes(min_dims=2, max_dims=2, max_side=12),
        elements=st.sampled_from([0, 1.5, -2]),
    ),
)
date_arrays = st.lists(naive, min_size=1, max_size=3).map(lambda x: np.array(x, "M8[us]"))
python_values = st.recursive(
    scalars | date_arrays,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(keys, inner, max_size=3)
        | st.sets(keys, max_size=3)
    ),
    max_leaves=5,
)
values = python_values | series() | tables() | matrices
