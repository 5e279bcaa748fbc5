"""What each ready-made check accepts, and what it says otherwise."""

import itertools

import numpy as np
import pandas as pd
import pytest

from grader import Wrong, accuracy, any_order, r2, same_partition, up_to_scale, up_to_sign
from grader.course.checks.base import share_of
from grader.course.checks.named import from_spec

M = np.array([[1.0, 2.0], [3.0, -4.0], [0.5, 6.0]])
LABELS = [0, 1] * 5
LINE = np.arange(5.0)
TABLE = pd.DataFrame({"a": [1, 2, 3], "b": ["x", "y", "z"]})
ROWS, ALL = up_to_sign(axis="rows"), up_to_sign(axis="all")
NOISY, MOSTLY, FITS = same_partition(noise=-1), accuracy(at_least=0.8), r2(at_least=0.9)
PAIR = from_spec({"parts": ["up-to-sign", "exact"]})
KEYED = from_spec({"parts": {"labels": "same-partition"}})

RIGHT = [
    (up_to_sign, M * [1, -1], M),
    (up_to_sign, pd.DataFrame(-M), M.tolist()),
    (up_to_sign, M * -1 + 0j, M),
    (up_to_sign, [-1j, -1], [1j, 1]),
    (up_to_sign, -2, 2),
    (up_to_sign(absolute=0.1), 0.05 - M, M),
    (ROWS, M * [[1], [-1], [1]], M),
    (ALL, -M, M),
    (up_to_scale, M * [1e-200, -1e200], M),
    (up_to_scale, M * [2, 0], M * [1, 0]),
    (up_to_scale(positive=True), [2, 4], [1, 2]),
    (same_partition, ["b", "b", "a"], [0, 0, 1]),
    (same_partition, pd.Series([7.0, 7.0, -1.0]), [0, 0, 1]),
    (NOISY, [1, -1, 0], [0, -1, 1]),
    (any_order, M[::-1] + 1e-9, M),
    (any_order, {"b", "a"}, ["a", "b"]),
    (any_order, [("b", 0.1 + 0.2), None, ("a", 1)], [None, ("a", 1), ("b", 0.3)]),
    (any_order, [{2, 1}, {3}], [{3}, {1, 2}]),
    (any_order, TABLE[::-1].reset_index(drop=True), TABLE),
    (any_order, [], []),
    (MOSTLY, [1, 0, *LABELS[2:]], LABELS),
    (MOSTLY, np.array(["a", "b"]), ["a", "b"]),
    (MOSTLY, [1, 1], [1, 1]),
    (FITS, LINE + 0.4, LINE),
    (FITS, M + 0.01, M),
    (PAIR, [-M, 3], (M, 3)),
    (KEYED, {"labels": [1, 0], "k": 2}, {"k": 2, "labels": [0, 1]}),
]
WRONG = [
    (up_to_sign, M * [[1], [-1], [1]], M, "column 0 is wrong with either sign"),
    (up_to_sign, [1, -2], [1, 2], "the result is wrong with either sign"),
    (up_to_sign, M[:, ::-1], M, "it should be column 1"),
    (up_to_sign, M * 2, M, "2 times as long"),
    (up_to_sign, M.T, M, "swapped"),
    (ROWS, M * [1, -1], M, "row 0"),
    (ALL, M * [1, -1], M, "the result"),
    (up_to_scale, M * [1, 0], M, "column 1 is all zeros"),
    (up_to_scale, (M + 1) * 1e-12, M, "not a multiple"),
    (up_to_scale, M, M * [1, 0], "column 1"),
    (up_to_scale(positive=True), -M, M, "opposite way"),
    (same_partition, [0, 1, 2], [0, 0, 1], "0 and 1 belong together"),
    (same_partition, [0, 0, 0], [0, 0, 1], "Expected 2 clusters, got 1"),
    (same_partition, [0.5, 0.5, 1], [0, 0, 1], "integers"),
    (NOISY, [0, 2, 1], [0, -1, 1], "sample 1 is noise"),
    (NOISY, [-1, 0], [0, 1], "sample 0 belongs to a cluster"),
    (any_order, [1, 2, 2], [1, 1, 2], "1 should appear more often"),
    (any_order, [3, 9], [2, 3], "2 is missing, and 9 is not expected"),
    (any_order, M[:, ::-1], M, "is missing"),
    (any_order, "ab", ["a", "b"], "expected a list"),
    (any_order, TABLE.assign(a=[2, 1, 3]), TABLE, "expected"),
    (MOSTLY, [1, 0, 1, *LABELS[3:]], LABELS, "7 of your 10 predictions are right; at least 8"),
    (MOSTLY, [0] * 10, [0] * 9 + [1], "every prediction is 0"),
    (MOSTLY, [0.1, 0.9], [0, 1], "not probabilities"),
    (MOSTLY, [0, 1], ["a", "b"], "not codes"),
    (MOSTLY, [[0], [1]], [0, 1], "ravel"),
    (MOSTLY, [1000001.0, 5], [1000000.0, 5], "1 of your 2"),
    (FITS, LINE + 0.5, LINE, "R² = 0.875"),
    (FITS, LINE * 1e300, LINE, "worse than always predicting the mean"),
    (PAIR, (M, -3), (M, 3), "at [1]"),
    (PAIR, (M,), (M, 3), "expected 2 items"),
    (KEYED, {"labels": [1, 0]}, {"k": 2, "labels": [0, 1]}, "'k' is missing"),
    (KEYED, [1, 0], {"labels": [0, 1]}, "expected a dict"),
]


@pytest.mark.parametrize(("check", "got", "expected"), RIGHT)
def test_what_is_accepted(check, got, expected):
    assert check(got, expected) is None


@pytest.mark.parametrize(("check", "got", "expected", "words"), WRONG)
def test_what_is_refused_is_explained_in_both_languages(check, got, expected, words):
    with pytest.raises(Wrong) as caught:
        check(got, expected)
    message = caught.value.message
    assert words in message.en
    assert not message.zh.isascii()


@pytest.mark.parametrize("check", [up_to_sign, up_to_scale, NOISY, any_order, MOSTLY, FITS])
@pytest.mark.parametrize(
    "got",
    [None, [], 1, "abc", {}, [0] * 3, [1] * 3, [np.nan] * 3, [1, 2, np.inf], [1, [2], None]],
    ids=repr,
)
def test_no_check_takes_an_empty_constant_or_malformed_result(check, got):
    with pytest.raises(Wrong):
        check(got, [1, 2, 4])


def test_any_order_finds_a_pairing_whenever_there_is_one():
    rng, outcomes = np.random.default_rng(0), set()
    for got, expected in rng.uniform(0, 2, (150, 2, 4, 2)):
        orders = map(list, itertools.permutations(range(4)))
        exists = any(np.abs(got[order] - expected).max() <= 1 for order in orders)
        try:
            any_order(got, expected, absolute=1, relative=0)
        except Wrong:
            assert not exists
        else:
            assert exists
        outcomes.add(exists)
    assert outcomes == {True, False}


HALFWAY = {"name": "accuracy", "at_least": 0.9, "partial_from": 0.5}
SEVEN = [1, 0, 1, *LABELS[3:]]


@pytest.mark.parametrize(
    ("written", "got", "expected", "share"),
    [
        (HALFWAY, SEVEN, LABELS, 0.5),
        (HALFWAY, [1, 0, 1, 0, 1, *LABELS[5:]], LABELS, 0),
        (HALFWAY, [0] * 10, [0] * 8 + [1, 1], 0),
        ({"name": "r2", "at_least": 0.9, "partial_from": 0}, LINE + 1, LINE, 0.5 / 0.9),
        ({"parts": [HALFWAY, "exact"]}, (SEVEN, 1), (LABELS, 1), 0.5),
        ({"parts": [HALFWAY, "exact"]}, (SEVEN, 2), (LABELS, 1), 0),
    ],
)
def test_the_share_that_is_earned(written, got, expected, share):
    with pytest.raises(Wrong) as caught:
        from_spec(written)(got, expected)
    assert share_of(caught.value) == pytest.approx(share)
