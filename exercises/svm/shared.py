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


def best_multipliers(K, y, C):
    """The solution of the dual problem, by SMO on the pair that is furthest from it."""
    low, high = np.minimum(0, C * y), np.maximum(0, C * y)
    signed = np.zeros(len(y))
    for _ in range(2000):  # a rounded K need not be convex; @valid refuses it later
        slope = y - K @ signed
        up = np.where(signed < high - 1e-12, slope, -np.inf)
        down = np.where(signed > low + 1e-12, slope, np.inf)
        i, j = up.argmax(), down.argmin()
        if up[i] - down[j] < 1e-4:
            break
        step = (up[i] - down[j]) / max(K[i, i] + K[j, j] - 2 * K[i, j], 1e-9)
        step = min(step, high[i] - signed[i], signed[j] - low[j])
        signed[i] += step
        signed[j] -= step
    return signed * y


def is_free(alpha, C):
    """For each multiplier, whether it is well clear of both its bounds."""
    return (alpha > 0.05 * alpha.max()) & (alpha < 0.95 * C)
