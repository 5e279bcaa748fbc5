"""Data for least squares, which metrics/regression uses too."""

import numpy as np


def noisy_plane(rng, columns, tests=8):
    """Correlated features away from the origin, so that every term of the equation matters."""
    rows = int(rng.integers(15, 41))
    x = rng.normal(rng.uniform(1, 5, columns), 2, (rows + tests, columns))
    x = (x + rng.normal(size=(len(x), 1))).round(2)
    intercept = rng.choice([-1, 1]) * rng.uniform(5, 20)
    y = rng.normal(intercept + x[:rows] @ rng.uniform(-4, 4, columns), 2).round(2)
    return dict(train_data=x[:rows], train_label=y, test_data=x[rows:])


def has_one_best_fit(train_data, train_label, test_data):
    """Whether the shapes agree, and the columns are so far from dependent that any solver works."""
    x = np.column_stack([np.ones(len(train_data)), train_data])
    if not (train_label.shape == (len(x),) and test_data.shape[1:] == train_data.shape[1:]):
        return False
    return test_data.size and len(x) >= x.shape[1] and np.linalg.cond(x) < 300
