import numpy as np
import pytest

from grader import Wrong, as_array, assert_same

NAN = float("nan")


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        ((1, 2), np.array([1.0, 2.0])),
        ([np.array([1, 2]), (3, 4)], [[1, 2], [3, 4]]),
        (np.True_, True),
        (1.0, 1),
        (0.1 + 0.2, 0.3),
        (NAN, NAN),
        ([np.inf], [np.inf]),
        (np.array([2 + 0j]), [2.0]),
        (np.array(["a", "b"]), ["a", "b"]),
        ({1.0: [1], "b": None}, {"b": None, 1: (1,)}),
        (([1, 2], [3]), [np.array([1, 2]), [3]]),
        ([], np.array([])),
        (2**80, 2**80),
    ],
)
def test_equal(got, expected):
    assert_same(got, expected)


@pytest.mark.parametrize(
    ("got", "expected", "stage", "words"),
    [
        (None, [1], "nothing", "return statement"),
        ("1", 1, "type", "expected a number, got a string"),
        (["1"], [1], "type", "at [0]"),
        (3, [3, 3], "type", "expected a list or array"),
        (np.ones((2, 1)), np.ones(2), "shape", "Return a flat array"),
        (np.ones((1, 1)), 1.0, "shape", ".item()"),
        ([1], [1, 1], "shape", "expected shape (2,), got (1,)"),
        ([[1, 2], [3]], [[1, 2], [3, 4]], "shape", "at [1]"),
        ({"a": 1}, {"b": 1}, "shape", "'b' is missing"),
        ([[1, 2], [3, 5]], [[1, 2], [3, 4]], "values", "at [1, 1]: expected 4, got 5"),
        (NAN, 1.0, "values", "nan"),
        (1.0, NAN, "values", "nan"),
        (1e308, np.inf, "values", "inf"),
        (10_000_001.0, 10_000_000, "values", "10000001"),
        (2**80 + 1, 2**80, "values", "expected"),
        (2**2000, 1.0, "values", "expected 1.0"),
        (2 + 1j, 2.0, "values", "(2+1j)"),
        (np.array([255], "u1"), [-1], "values", "got 255"),
    ],
)
def test_different(got, expected, stage, words):
    with pytest.raises(Wrong) as raised:
        assert_same(got, expected)
    assert raised.value.stage == stage
    assert words in raised.value.message.en


@pytest.mark.parametrize(
    ("got", "stage"),
    [
        (None, "nothing"),
        ("ab", "type"),
        ([[1], [2, 3]], "type"),
        ([1, 2], "shape"),
        ([[NAN, 1]], "values"),
    ],
)
def test_as_array_refuses_in_stages(got, stage):
    with pytest.raises(Wrong) as raised:
        as_array(got, (None, 2))
    assert raised.value.stage == stage
