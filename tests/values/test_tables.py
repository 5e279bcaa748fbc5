"""Tables, sets, dates and the like: what is equal, what is said, and how it crosses the jail."""

import datetime as dt
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from support import RIGHT, answer, make_course, run_grade, write

from grader import Wrong, as_array, assert_same
from grader.values.show import show
from grader.values.types import as_arrays

TABLE = pd.DataFrame({"name": ["张三", "Bo", None], "age": [20, 31, 42]})
MEANS = pd.Series([1.5, 2.5], pd.Index([0, 1], name="group"))


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        (TABLE.astype({"name": "category", "age": float}), TABLE),
        (TABLE.convert_dtypes(), TABLE),
        (MEANS.rename("mean").rename_axis(None), MEANS),
        (pd.Series([1, 2], [7, 3]), np.array([1.0, 2.0])),
        (pd.Series(["a"]), ["a"]),
        (TABLE[["age"]], [[20], [31], [42]]),
        ([MEANS, MEANS], [[1.5, 2.5]] * 2),
        (frozenset({1, 2}), {2.0, 1}),
        ({(frozenset("ab"), 0.1 + 0.2)}, {(frozenset("ba"), 0.3)}),
        ({frozenset("ab"): 1}, {frozenset("ba"): 1.0}),
        (np.datetime64("2024-03-01"), dt.date(2024, 3, 1)),
        (pd.Timestamp("2024-03-01 08:00+08:00"), dt.datetime(2024, 3, 1, tzinfo=dt.UTC)),
        (dt.timedelta(days=1) / 11, pd.Timedelta("1D").as_unit("ns") / 11),
        (pd.Timedelta("1D"), np.timedelta64(24, "h")),
        (sparse.coo_matrix(([1, 1], ([0, 0], [0, 0])), shape=(1, 2)), sparse.csr_array([[2.0, 0]])),
        (sparse.eye(2), np.eye(2)),
        ([[1, 0], [0, 1]], sparse.eye(2)),
    ],
)
def test_equal(got, expected):
    assert_same(got, expected)


@pytest.mark.parametrize(
    ("got", "expected", "stage", "words"),
    [
        (TABLE.to_numpy(), TABLE, "type", "expected a DataFrame"),
        (MEANS.to_frame(), MEANS, "type", "expected a Series, got a DataFrame"),
        (TABLE.rename(columns={"age": "Age"}), TABLE, "shape", "'age' is missing"),
        (TABLE.reset_index(), TABLE, "shape", "'index' should not be there"),
        (TABLE[["age", "name"]], TABLE, "shape", "in the order ['name', 'age']"),
        (TABLE[:2], TABLE, "shape", "expected 3 rows, got 2"),
        (TABLE.set_axis([0, 2, 5]), TABLE, "shape", "reset_index"),
        (MEANS.set_axis([1, 0]), MEANS, "shape", "should have 0 where it has 1"),
        (MEANS[::-1], MEANS, "shape", "another order"),
        (TABLE.fillna(""), TABLE, "values", "at .loc[2, 'name']"),
        (TABLE.assign(age=[20, 30, 42]), TABLE, "values", ".loc[1, 'age']: expected 31, got 30"),
        (
            pd.Series([20240009, None], dtype="Int64"),
            pd.Series([20240001, None], dtype="Int64"),
            "values",
            "20240009",
        ),
        ([1, 2], {1, 2}, "type", "expected a set"),
        ({1}, {1, 2}, "values", "2 is missing"),
        ({1, 2}, {1}, "values", "2 should not be"),
        ("a", b"a", "type", "expected bytes"),
        ("2024-03-01", dt.date(2024, 3, 1), "type", "expected a date"),
        (dt.datetime(2024, 3, 1), dt.datetime(2024, 3, 1, tzinfo=dt.UTC), "values", "+00:00"),
        (sparse.eye(2) * 2, sparse.eye(2), "values", "at [0, 0]: expected 1.0, got 2.0"),
    ],
)
def test_different(got, expected, stage, words):
    with pytest.raises(Wrong) as raised:
        assert_same(got, expected)
    assert raised.value.stage == stage
    assert words in raised.value.message.en


def test_a_free_row_order_keeps_labels_with_their_rows():
    assert_same(MEANS[::-1], MEANS, ignore=["row_order"])
    assert_same(TABLE[::-1].reset_index(drop=True), TABLE, ignore=["row_order"])
    with pytest.raises(Wrong):
        assert_same(MEANS.set_axis([1, 0]), MEANS, ignore=["row_order"])


def test_rows_that_tie_within_the_tolerance_are_still_paired():
    expected = pd.DataFrame({"share": [0.3, 0.3], "item": ["a", "b"]})
    assert_same(expected.assign(share=[0.1 + 0.2, 0.3]), expected, ignore=["row_order"])


def test_empty_sparse_matrices_cannot_fill_the_memory():
    many = as_arrays([sparse.coo_matrix((3000, 3000))] * 100)
    assert sum(isinstance(each, np.ndarray) for each in many) == 1


def test_a_series_is_an_array_to_a_check():
    assert as_array(MEANS, (2,)).tolist() == [1.5, 2.5]


def test_a_table_is_shown_as_one():
    assert show(TABLE) == "   name  age\n0  张三   20\n1    Bo   31\n2   NaN   42"
    assert show(pd.DataFrame(np.zeros((500, 2)))).endswith("[500 × 2]")


SPEC = """
title: Means
entry: total
samples:
  - args:
      x: !table
        columns: [day, kind, amount]
        rows: [[2024-03-01, b, 1.0], [2024-03-02, a, 2.0], [2024-03-02, b, null]]
        types: {kind: category}
    expect: !series {a: 2.0, b: 1.0}
  - args:
      x: !table {day: [2024-03-01], kind: [c], amount: [4]}
"""
GROUPED = (
    "assert x.day.dt.month.eq(3).all()\nresult = x.groupby('kind', observed=True).amount.sum()"
)


@pytest.mark.parametrize(
    ("ending", "ignore", "verdict"),
    [
        ("", "[]", "passed"),
        ("[::-1]", "[]", "failed"),
        ("[::-1]", "[row_order]", "passed"),
        (".rename({'a': 'b', 'b': 'a'})", "[row_order]", "failed"),
        (".reset_index(drop=True)", "[index]", "passed"),
    ],
)
def test_a_level_with_tables(grade, ending, ignore, verdict):
    course = dict(spec=f"{SPEC}ignore: {ignore}", hidden=None, reference=answer(GROUPED))
    assert grade(answer(GROUPED + ending), **course).verdict == verdict


def test_a_workspace_with_tables(tmp_path):
    make_course(tmp_path / "course", spec=SPEC, hidden=None, reference=answer(GROUPED))
    run_grade("start", "work", "--course", "course", cwd=tmp_path)
    assert "0  2024-03-01     b     1.0" in (tmp_path / "work/demo/total.md").read_text()
    for ending, status in (("", 0), ("[::-1]", 1)):
        write(tmp_path, {"work/demo/total.py": answer(GROUPED + ending)})
        assert run_grade("check", cwd=tmp_path / "work").returncode == status


def test_a_sample_that_expects_a_list_makes_the_references_table_an_array(grade):
    spec = "title: T\nentry: total\nsamples: [{args: {x: [5, 6]}, expect: [5, 6]}]"
    reference = answer("import pandas as pd\nresult = pd.Series(x)")
    assert grade(answer("result = x"), spec=spec, reference=reference).score == 100


def test_a_check_that_expects_an_array_gets_one(grade):
    hidden = "from grader import check\ncheck(first := lambda got, expected: got[0] == expected[0])"
    course = dict(
        spec="title: T\nentry: total\nsamples: [{args: {x: [5, 6]}}]",
        hidden=hidden,
        reference=answer("result = x"),
    )
    assert (
        grade(answer("import pandas as pd\nresult = pd.Series(x, [1, 0])"), **course).score == 100
    )


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("result = (value for value in x)", ""),
        ("result = map(float, x)", ""),
        ("result = (1 / 0 for value in x)", "ZeroDivisionError"),
        ("result = iter(int, 1)", "1,000,007 items or more, and the limit is 1,000,006"),
        ("result = np.zeros(2_000_000)", "15.3 MB or more, and the limit is 8 MB"),
        ("result = np.ma.array(x, mask=[1])", "got np.nan"),
        ("result = np.array([10**12], 'M8[s]')", "outside the years"),
        ("result = [slice(1)]", "of type slice"),
    ],
)
def test_an_iterator_is_a_list_and_a_refusal_says_why(grade, body, words):
    spec = "title: T\nentry: total\nlimits: {seconds: 9}\nsamples: [{args: {x: [5]}}]"
    (case,) = grade(answer(body), spec=spec, hidden=None, reference=answer("result = x")).cases
    assert (case.verdict == "passed") == (not words)
    assert words in case.message


def test_pandas_is_loaded_only_when_it_is_used(tmp_path):
    text = answer(f"import sys\nassert 'pandas' not in sys.modules\n{RIGHT}")
    write(make_course(tmp_path), {"total.py": text})
    command = [sys.executable, "-X", "importtime", "-m", "grader", "check", "total.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0
    assert " numpy\n" in done.stderr
    assert " pandas\n" not in done.stderr
