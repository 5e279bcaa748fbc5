import numpy as np
import pytest
from references import reference
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error


@pytest.mark.parametrize("columns", [1, 5])
def test_normal_equation_agrees_with_scikit_learn(columns):
    rng = np.random.default_rng(0)
    train, test = rng.normal(3, 2, (2, 30, columns))
    y = rng.normal(7 + train.sum(axis=1))
    model = reference("linear/normal_equation", "LinearRegression")().fit_normal(train, y)
    assert model.predict(test) == pytest.approx(LinearRegression().fit(train, y).predict(test))


def test_mse_agrees_with_scikit_learn():
    predicted, truth = np.random.default_rng(0).normal(size=(2, 30))
    mse = reference("linear/normal_equation", "mse_score")(predicted, truth)
    assert mse == pytest.approx(mean_squared_error(truth, predicted))


@pytest.mark.parametrize(("eta", "steps"), [(0.1, 1), (0.001, 500), (0.9, 7), (0.05, 1000)])
def test_gradient_descent_shrinks_the_distance_by_the_same_factor_each_step(eta, steps):
    theta = reference("linear/gradient_descent")(-7.0, eta, steps)
    assert theta == pytest.approx(3 - 10 * (1 - 2 * eta) ** steps)
