"""Every gradient descent that the task pages allow, for the hidden cases that train a model."""

from functools import lru_cache
from itertools import product

import numpy as np

START = 2.0  # twice what the pages allow, so that normally distributed starts pass too
START_EFFECT = 0.005  # half the tolerance on a probability


def sigmoid(t):
    return 0.5 + 0.5 * np.tanh(t / 2)


def safe_rate(x, share=0.75):
    """This share of the largest learning rate that is safe for a summed gradient, rounded."""
    return float(f"{share * 8 / np.linalg.norm(x, 2) ** 2:.2g}")


def is_trainable(x, labels, eta, n_iters):
    """Whether the shapes agree, and no step can overshoot so far that the loss rises."""
    if not (x.ndim == 2 and x.size and x.shape[1] <= 4 and labels.shape == (len(x),)):
        return False
    return n_iters >= 1 and eta > 0 and eta * np.linalg.norm(x, 2) ** 2 < 8


def probabilities(x, targets, eta, n_iters, points):
    """What the trained models say of the points, indexed [gradient, start, point, target].

    `targets` has a column of 0 and 1 for each model. Gradient 0 is the sum and 1 the mean. Start 0
    is all zeros, and the others are the corners of a box around it.
    """
    return sigmoid(points @ _descend(_frozen(x), _frozen(targets), eta, n_iters))


def start_matters(tables):
    """For each point of `probabilities`, whether right answers might disagree about it."""
    return np.abs(tables - tables[:, :1]).max(axis=(0, 1, 3)) > START_EFFECT


def _frozen(matrix):
    return tuple(map(tuple, matrix.tolist()))


@lru_cache(maxsize=256)
def _descend(x, targets, eta, n_iters):
    x, targets = np.array(x, dtype=float), np.array(targets, dtype=float)
    (rows, columns), models = x.shape, targets.shape[1]
    starts = np.array([(0.0,) * columns, *product((-START, START), repeat=columns)])
    # One column of weights for each gradient, start and target.
    theta = np.tile(np.repeat(starts.T, models, axis=1), 2)
    rates = np.repeat([eta, eta / rows], len(starts) * models)
    targets = np.tile(targets, 2 * len(starts))
    for done in range(n_iters):
        step = rates * (x.T @ (sigmoid(x @ theta) - targets))
        theta -= step
        if done % 50 == 0 and np.abs(x @ step).max() * (n_iters - done) < 1e-5:
            break  # all the remaining steps together would change nothing
    return theta.reshape(columns, 2, len(starts), models).transpose(1, 2, 0, 3)
