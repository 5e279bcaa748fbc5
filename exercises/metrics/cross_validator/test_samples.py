import numpy as np
import pytest
from cross_validator import CrossValidator


def test_five_samples_in_two_folds():
    folds = [[sorted(map(int, rows)) for rows in pair] for pair in CrossValidator(2).split(5)]
    assert folds == [[[3, 4], [0, 1, 2]], [[0, 1, 2], [3, 4]]]


def test_accuracy_of_each_fold():
    def commonest_label(train_feature, train_label, test_feature):
        return np.full(len(test_feature), np.bincount(train_label).argmax())

    feature, label = np.zeros((6, 1)), np.array([1, 1, 1, 0, 1, 1])
    scores = CrossValidator(3).evaluate(commonest_label, feature, label)
    assert list(scores) == pytest.approx([1, 0.5, 1])


def test_one_fold_is_refused():
    with pytest.raises(ValueError):
        CrossValidator(1)
