import numpy as np
import pytest
from references import reference
from sklearn.metrics import hinge_loss
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.svm import SVC


def two_classes(rows=16):
    rng = np.random.default_rng(0)
    y = rng.choice([-1, 1], rows)
    return rng.normal(0.5, 0.8, (rows, 3)) + 0.4 * y[:, None], y


def test_hinge_agrees_with_scikit_learn():
    x, y = two_classes()
    model = SVC(kernel="linear").fit(x, y)
    w, scores = model.coef_[0], model.decision_function(x)
    distances, losses, objective = reference("svm/hinge")(x, y, w, model.intercept_[0], 2.0)
    on_the_boundary = x - np.outer(y * distances, w / np.linalg.norm(w))
    assert model.decision_function(on_the_boundary) == pytest.approx(0, abs=1e-9)
    assert losses.mean() == pytest.approx(hinge_loss(y, scores))
    assert objective == pytest.approx(w @ w / 2 + 2 * len(y) * hinge_loss(y, scores))


@pytest.mark.parametrize("kind", ["linear", "poly", "rbf"])
def test_kernel_agrees_with_scikit_learn(kind):
    x, z = np.split(two_classes()[0], [6])
    parameters = dict(gamma=0.3, degree=3, coef0=1.5)
    expected = pairwise_kernels(x, z, kind, filter_params=True, **parameters)
    assert reference("svm/kernel")(x, z, kind, **parameters) == pytest.approx(expected)


@pytest.mark.parametrize("C", [0.05, 1.0, 5.0])
def test_linear_reaches_scikit_learns_objective(C):
    x, y = two_classes(30)
    model = SVC(kernel="linear", C=C, tol=1e-8).fit(x, y)
    hinge = reference("svm/hinge")
    least = hinge(x, y, model.coef_[0], model.intercept_[0], C)[2]
    w, b = reference("svm/linear", "linear_svm")(x, y, C)
    assert hinge(x, y, w, b, C)[2] == pytest.approx(least, rel=1e-3)


@pytest.mark.parametrize("C", [0.2, 1.0, 5.0])
def test_smo_finds_scikit_learns_multipliers(C):
    x, y = two_classes()
    K = pairwise_kernels(x, metric="rbf", gamma=0.5)
    model = SVC(kernel="precomputed", C=C, tol=1e-8).fit(K, y)
    expected = np.zeros(len(y))
    expected[model.support_] = np.abs(model.dual_coef_[0])
    np.random.seed(0)
    assert reference("svm/smo")(K, y, C) == pytest.approx(expected, abs=1e-3)
