import numpy as np
import pytest
from references import reference
from sklearn import metrics
from sklearn.linear_model import LinearRegression


@pytest.fixture
def classified():
    """True labels, predicted labels and probabilities."""
    rng = np.random.default_rng(0)
    truth = (rng.random(80) < 0.3).astype(int)
    prob = 0.25 * truth + rng.uniform(0, 0.75, 80)
    return truth, (prob > 0.5).astype(int), prob


def test_confusion_matrix_agrees_with_scikit_learn(classified):
    truth, predicted, _ = classified
    matrix = reference("metrics/confusion_matrix")(truth, predicted)
    assert matrix.tolist() == metrics.confusion_matrix(truth, predicted).tolist()


@pytest.mark.parametrize("name", ["precision_score", "recall_score"])
def test_precision_and_recall_agree_with_scikit_learn(classified, name):
    truth, predicted, _ = classified
    score = reference("metrics/precision_recall", name)(truth, predicted)
    assert score == pytest.approx(getattr(metrics, name)(truth, predicted))


@pytest.mark.parametrize("sign", [1, -1])
def test_auc_agrees_with_scikit_learn(classified, sign):
    truth, _, prob = classified
    auc = reference("metrics/auc", "calAUC")(sign * prob, truth)
    assert auc == pytest.approx(metrics.roc_auc_score(truth, sign * prob))


def test_sklearn_metrics_gives_the_figures_of_the_worked_example():
    truth = np.array([1, 0, 0, 1, 1, 0, 0, 0, 1, 0])
    prob = np.array([0.9, 0.1, 0.7, 0.8, 0.4, 0.2, 0.55, 0.3, 0.6, 0.45])
    performance = reference("metrics/sklearn_metrics", "classification_performance")
    scores = performance(truth, (prob > 0.5).astype(int), prob)
    assert scores == pytest.approx((7 / 10, 3 / 5, 3 / 4, 6 / 9, 20 / 24))


@pytest.mark.parametrize("offset", [0, 10])
def test_regression_agrees_with_scikit_learn(offset):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(40, 3))
    y = rng.normal(5 + x @ [1, -2, 3])
    predicted = reference("metrics/regression", "LinearRegression")().fit_normal(x, y).predict(x)
    r2 = reference("metrics/regression", "r2_score")(predicted, y + offset)
    assert r2 == pytest.approx(LinearRegression().fit(x, y).score(x, y + offset))
