"""What the chapter's hidden cases have in common."""

import numpy as np


def spectrum(lengths):
    """The eigenvalues of the double-centred squared lengths, largest first, and their vectors."""
    centring = np.eye(len(lengths)) - 1 / len(lengths)
    values, vectors = np.linalg.eigh(-centring @ lengths**2 @ centring / 2)
    return values[::-1], vectors[:, ::-1]


def has_clear_axes(values, d):
    """Whether the first d axes are real, and unique but for their signs."""
    if not 1 <= d < len(values):
        return False
    return values[d - 1] > 0.01 and (values[1 : d + 1] <= 0.9 * values[:d]).all()


def turned(rng, points, columns):
    """The same shape, at any angle among this many features and away from the origin."""
    axes = np.linalg.qr(rng.normal(size=(columns, points.shape[1])))[0]
    return (points @ axes.T + rng.uniform(-5, 5, columns)).round(2)
