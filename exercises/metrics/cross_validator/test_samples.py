import numpy as np
import pytest
from cross_validator import CrossValidator


@pytest.mark.title("five samples in two folds", zh="五个样本分成两折")
def test_five_samples_in_two_folds():
    folds = [[sorted(map(int, rows)) for rows in pair] for pair in CrossValidator(2).split(5)]
    assert folds == [[[3, 4], [0, 1, 2]], [[0, 1, 2], [3, 4]]]


@pytest.mark.title("the accuracy of each fold", zh="每一折的准确率")
def test_accuracy_of_each_fold():
    def commonest_label(train_feature, train_label, test_feature):
        return np.full(len(test_feature), np.bincount(train_label).argmax())

    feature, label = np.zeros((6, 1)), np.array([1, 1, 1, 0, 1, 1])
    scores = CrossValidator(3).evaluate(commonest_label, feature, label)
    assert list(scores) == pytest.approx([1, 0.5, 1])


@pytest.mark.title("one fold is refused", zh="只分一折时报错")
def test_one_fold_is_refused():
    with pytest.raises(ValueError):
        CrossValidator(1)
