import numpy as np
import pytest
from references import reference
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import PolynomialFeatures


def unpenalised():
    return LogisticRegression(C=1e12, fit_intercept=False, tol=1e-10)


def overlapping(labels, rows=60):
    rng = np.random.default_rng(0)
    which = rng.integers(len(labels), size=rows)
    points = rng.normal(size=(rows, 2)) + 0.5 * which[:, None]
    return np.column_stack([np.ones(rows), points]), np.array(labels)[which]


@pytest.mark.filterwarnings("ignore:overflow")
def test_sigmoid_agrees_with_scipy():
    t = np.array([[-1000, -30, -2.5, 0], [0.1, 4, 30, 1000]])
    assert reference("logistic/sigmoid")(t) == pytest.approx(expit(t))


def test_loss_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    y, p = rng.integers(0, 2, 50), rng.uniform(0.001, 0.999, 50)
    assert reference("logistic/loss")(y, p) == pytest.approx(log_loss(y, p))


@pytest.mark.parametrize(
    ("label", "p", "cost"), [(0, 0.0, 0), (1, 1.0, 0), (1, 0.0, 34.54), (0, 1.0, 34.54)]
)
def test_loss_is_finite_at_the_extremes(label, p, cost):
    loss = reference("logistic/loss")
    assert loss(np.array([label]), np.array([p])) == pytest.approx(cost, abs=0.01)


def test_fit_agrees_with_scikit_learn():
    x, y = overlapping([0, 1])
    expected = unpenalised().fit(x, y).coef_[0]
    assert reference("logistic/fit")(x, y) == pytest.approx(expected, abs=1e-5)


def test_fit_takes_the_first_step_of_the_worked_example():
    x, y = np.array([[1.0, 0.0]] * 3 + [[1.0, 1.0]] * 4), np.array([0, 0, 1, 0, 1, 1, 1])
    assert reference("logistic/fit")(x, y, 0.5, 1).tolist() == [0.25, 0.5]


@pytest.mark.parametrize("degree", range(1, 7))
def test_boundary_agrees_with_scikit_learn(degree):
    x = np.random.default_rng(0).uniform(-1, 1, (40, 2))
    features = PolynomialFeatures(degree).fit_transform(x)
    model = LogisticRegression(C=10, fit_intercept=False).fit(features, (x**2).sum(axis=1) > 0.7)
    assert reference("logistic/boundary", "poly_features")(x, degree) == pytest.approx(features)
    labels = reference("logistic/boundary", "predict")(model.coef_[0], x, degree)
    assert labels.tolist() == model.predict(features).tolist()


def test_one_vs_rest_agrees_with_scikit_learn():
    x, y = overlapping([9, 2, 5])
    model = OneVsRestClassifier(unpenalised()).fit(x, y)
    predict, proba = reference("logistic/one_vs_rest")(x, y, x, 0.02, 1000)
    assert predict.tolist() == model.predict(x).tolist()
    assert proba == pytest.approx(expit(model.decision_function(x)), abs=1e-5)
