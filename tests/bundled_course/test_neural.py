import runpy
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from references import reference
from scipy import optimize, signal, special
from sklearn.metrics import log_loss
from support import ROOT


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def utils(monkeypatch):
    names = runpy.run_path(str(ROOT / "exercises/neural/convolution/given/utils.py"))
    monkeypatch.setitem(sys.modules, "utils", SimpleNamespace(**names))
    return sys.modules["utils"]


def assert_is_gradient(gradient, loss, at):
    """By finite differences."""
    slopes = optimize.approx_fprime(at.ravel(), lambda flat: loss(flat.reshape(at.shape)), 1e-7)
    np.testing.assert_allclose(gradient, slopes.reshape(at.shape), atol=1e-5, strict=True)


def assert_has_gradients(make, W, b, x, rng):
    layer = make(W, b)
    dout = rng.normal(size=layer.forward(x).shape)
    assert_is_gradient(layer.backward(dout), lambda x: np.vdot(make(W, b).forward(x), dout), x)
    assert_is_gradient(layer.dW, lambda W: np.vdot(make(W, b).forward(x), dout), W)
    assert_is_gradient(layer.db, lambda b: np.vdot(make(W, b).forward(x), dout), b)


def test_relu_gives_the_worked_figures():
    assert list(map(reference("neural/relu"), [2.5, -1.5, 0])) == [2.5, 0, 0]


@pytest.mark.parametrize(
    ("name", "function"), [("Sigmoid", special.expit), ("Relu", lambda x: x.clip(0))]
)
def test_activations_agree_with_finite_differences(name, function, rng):
    layer = reference("neural/activation", name)()
    x, dout = rng.normal(size=(2, 3, 4, 2))
    np.testing.assert_allclose(layer.forward(x), function(x))
    assert_is_gradient(layer.backward(dout), lambda x: np.vdot(function(x), dout), x)


def test_fully_connected_agrees_with_finite_differences(rng):
    W, b, x = (rng.normal(size=shape) for shape in [(6, 4), 4, (5, 2, 3)])
    assert_has_gradients(reference("neural/fully_connected", "FullyConnected"), W, b, x, rng)


def test_cross_entropy_agrees_with_scikit_learn(rng):
    x, t = rng.normal(size=(5, 3)), np.array([2, 0, 1, 1, 2])

    def loss(x):
        return log_loss(t, special.softmax(x, axis=1))

    layer = reference("neural/loss", "SoftmaxWithLoss")()
    assert layer.forward(x, t) == pytest.approx(loss(x))
    assert_is_gradient(layer.backward(), loss, x)


def test_squared_error_is_half_the_squared_distance(rng):
    y, t = rng.normal(size=(2, 4, 3))

    def loss(y):
        return np.linalg.norm(y - t) ** 2 / 2

    layer = reference("neural/loss", "MeanSquaredError")()
    assert layer.forward(y, t) == pytest.approx(loss(y))
    assert_is_gradient(layer.backward(), loss, y)


@pytest.mark.parametrize(("stride", "pad"), [(1, 0), (2, 0), (1, 2), (3, 1)])
def test_convolution_agrees_with_scipy_and_finite_differences(stride, pad, utils, rng):
    W, b, x = (rng.normal(size=shape) for shape in [(3, 2, 3, 2), 3, (2, 2, 4, 5)])
    convolution = reference("neural/convolution", "Convolution")
    padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
    every_place = np.array([[signal.correlate(i, f, "valid")[0] for f in W] for i in padded])
    expected = every_place[:, :, ::stride, ::stride] + b[:, None, None]
    np.testing.assert_allclose(convolution(W, b, stride, pad).forward(x), expected)
    assert_has_gradients(lambda W, b: convolution(W, b, stride, pad), W, b, x, rng)


def test_im2col_has_a_row_for_each_window_channel_by_channel(utils):
    col = utils.im2col(np.arange(12).reshape(1, 2, 2, 3), 2, 2)
    assert col.tolist() == [[0, 1, 3, 4, 6, 7, 9, 10], [1, 2, 4, 5, 7, 8, 10, 11]]
