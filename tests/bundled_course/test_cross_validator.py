import numpy as np
import pytest
from references import reference
from sklearn.model_selection import KFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier


def classify(train_feature, train_label, test_feature):
    return KNeighborsClassifier(3).fit(train_feature, train_label).predict(test_feature)


@pytest.mark.parametrize(("n_folds", "rows"), [(2, 20), (4, 23), (7, 7)])
def test_cross_validator_agrees_with_scikit_learn(n_folds, rows):
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(rows, 2)), rng.integers(0, 2, rows)
    validator = reference("metrics/cross_validator", "CrossValidator")(n_folds)
    np.testing.assert_equal(validator.split(rows), list(KFold(n_folds).split(x)))
    expected = cross_val_score(KNeighborsClassifier(3), x, y, cv=KFold(n_folds))
    assert validator.evaluate(classify, x, y) == pytest.approx(expected)
