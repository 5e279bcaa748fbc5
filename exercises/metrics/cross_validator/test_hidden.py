"""The weights add up to 100: 60 for the ordinary tests, and 10 for each of the four edges.

A test of an error also tries the nearest input that is allowed, so always raising earns nothing.
"""

import numpy as np
import pytest
from cross_validator import CrossValidator


def folds_of(sizes):
    fold = np.repeat(range(len(sizes)), sizes)
    return [(np.flatnonzero(fold != k), np.flatnonzero(fold == k)) for k in range(len(sizes))]


def assert_splits(validator, sizes):
    got = [(sorted(train), sorted(test)) for train, test in validator.split(sum(sizes))]
    assert got == [(list(train), list(test)) for train, test in folds_of(sizes)]


def nearest_label(train_feature, train_label, test_feature):
    gaps = np.linalg.norm(np.asarray(test_feature)[:, None] - train_feature, axis=2)
    return np.asarray(train_label)[gaps.argmin(axis=1)]


def assert_evaluates(n_folds, size, columns):
    rng = np.random.default_rng(size)
    x, y = rng.normal(size=(n_folds * size, columns)), rng.integers(0, 3, n_folds * size)
    expected = [
        np.mean(nearest_label(x[train], y[train], x[test]) == y[test])
        for train, test in folds_of([size] * n_folds)
    ]
    assert list(CrossValidator(n_folds).evaluate(nearest_label, x, y)) == pytest.approx(expected)


@pytest.mark.weight(15)
@pytest.mark.parametrize(("n_folds", "size"), [(3, 4), (6, 5)])
@pytest.mark.title("equal folds", zh="各折大小相等")
def test_equal_folds(n_folds, size):
    validator = CrossValidator(n_folds)
    assert_splits(validator, [size] * n_folds)
    assert_splits(validator, [size + 3] * n_folds)


@pytest.mark.weight(10)
@pytest.mark.parametrize(("n_folds", "size", "columns"), [(3, 12, 1), (4, 9, 4), (5, 7, 2)])
@pytest.mark.title("accuracies", zh="各折的准确率")
def test_accuracies(n_folds, size, columns):
    assert_evaluates(n_folds, size, columns)


@pytest.mark.weight(10)
@pytest.mark.title("unequal folds", zh="各折大小不等")
def test_unequal_folds():
    assert_splits(CrossValidator(4), [3, 2, 2, 2])
    assert_splits(CrossValidator(), [5, 5, 5, 4, 4])


@pytest.mark.weight(10)
@pytest.mark.title("too few folds", zh="折数太少")
def test_too_few_folds():
    assert_splits(CrossValidator(2), [4, 4])
    for n_folds in (1, 0, -3):
        with pytest.raises(ValueError):
            CrossValidator(n_folds)


@pytest.mark.weight(10)
@pytest.mark.title("too few samples", zh="样本太少")
def test_too_few_samples():
    validator = CrossValidator(4)
    assert_splits(validator, [1, 1, 1, 1])
    with pytest.raises(ValueError):
        list(validator.split(3))


@pytest.mark.weight(10)
@pytest.mark.title("lengths that differ", zh="特征与标签长度不同")
def test_lengths_that_differ():
    assert_evaluates(3, 8, 2)
    validator = CrossValidator(3)
    for rows, labels in [(9, 6), (6, 9)]:
        with pytest.raises(ValueError):
            list(validator.evaluate(nearest_label, np.eye(rows), np.arange(labels)))
