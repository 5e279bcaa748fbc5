"""Test points on which all linear classifiers agree, once they fit the training samples."""

import numpy as np

from ..common import distances


def midpoints(data, label):
    """The samples, and the points halfway between two samples of one class."""
    i, j = np.nonzero(np.triu(label[:, None] == label))
    return ((data[i] + data[j]) / 2).round(6)


def with_midpoints(rng, data, label, count=10):
    """Every sample and some midpoints, in a new order."""
    return rng.permutation(np.vstack([data, rng.choice(midpoints(data, label), count)]))


def are_midpoints(points, data, label):
    if not (points.ndim == data.ndim == 2 and points.size and len(data) == len(label) > 0):
        return False
    if points.shape[1] != data.shape[1]:
        return False
    return distances(points, midpoints(data, label)).min(axis=1).max() < 1e-6
