import numpy as np


def two_clouds(rng, rows, columns, apart, spread, positives=None):
    """Shuffled samples of the classes 1 and -1, whose means are `apart` from each other."""
    y = rng.permutation(np.where(np.arange(rows) < (positives or rows // 2), 1, -1))
    direction = rng.normal(size=columns)
    direction /= np.linalg.norm(direction)
    x = rng.normal(0, spread, (rows, columns))
    for label in (-1, 1):
        x[y == label] += label * direction * apart / 2 - x[y == label].mean(axis=0)
    return x, y


def both_classes(y):
    return y.ndim == 1 and set(y.tolist()) == {-1, 1}
