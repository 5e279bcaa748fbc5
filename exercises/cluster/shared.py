"""Pairs of labellings, for the levels that compare a clustering with the true classes."""

import numpy as np


def pairs_together(label):
    """For each pair of different samples, whether they have the same label."""
    return (label[:, None] == label)[np.triu_indices(len(label), 1)]


def comparable(y_true, y_pred):
    return len(y_true) == len(y_pred) and all(pairs_together(y).any() for y in (y_true, y_pred))


def labellings(rng, better_than_chance=True):
    """True classes and clusters, both counted from 0, that agree in part."""
    while True:
        rows, classes, clusters = rng.integers([18, 2, 3], [41, 6, 6])
        y_true = rng.permutation(rows) % classes
        follows = rng.random(rows) < (0.6 if better_than_chance else 0)
        y_pred = np.where(follows, y_true % clusters, rng.integers(0, clusters, rows))
        y_pred = np.unique(rng.permutation(clusters)[y_pred], return_inverse=True)[1]
        true, pred = pairs_together(y_true), pairs_together(y_pred)
        excess = (true & pred).mean() - true.mean() * pred.mean()
        if excess > 0.01 if better_than_chance else excess < -0.005:
            return dict(y_true=y_true, y_pred=y_pred)
