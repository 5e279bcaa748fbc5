"""The data and the promises that the kNN levels have in common."""

import numpy as np

from ..common import distances


def mixed(rng, rows=60, columns=3, classes=4, spread=3.0, queries=50):
    """Features, labels and queries. The classes overlap, so the details of a vote decide."""
    feature, queries = (rng.normal(0, spread, (n, columns)).round(3) for n in (rows, queries))
    return feature, rng.permutation(np.arange(rows) % classes), queries


def on_a_grid(rng):
    """The same with whole coordinates, so that several voters share a distance, or even a place."""
    queries = rng.permutation(np.mgrid[:7:0.5, 0.5:7].reshape(2, -1).T)
    return rng.integers(0, 7, (60, 2)).astype(float), rng.permutation(60) % 4, queries


def tallies(k, feature, label, queries, weight=np.ones_like):
    """For each query and each of the sorted labels, its votes, each of weight(distance)."""
    away = distances(queries, feature)
    nearest = away.argsort(axis=1)[:, :k]
    votes = weight(np.take_along_axis(away, nearest, axis=1))
    return (votes[:, :, None] * (label[nearest, None] == np.unique(label))).sum(axis=1)


def clear_neighbours(k, feature, queries):
    """For each query, whether it is beyond doubt which k samples are nearest."""
    if k == len(feature):
        return np.ones(len(queries), dtype=bool)
    ranked = np.sort(distances(queries, feature), axis=1)
    return ranked[:, k] - ranked[:, k - 1] > 1e-4


def are_tables(*arrays):
    """Whether each has at least one row, and all have the same number of features."""
    return all(x.ndim == 2 and x.size and x.shape[1] == arrays[0].shape[1] for x in arrays)


def are_labels(label, feature):
    return label.shape == (len(feature),) and label.min() >= 0 and label.max() < 100
