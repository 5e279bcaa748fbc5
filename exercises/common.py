"""Data that the hidden cases of several chapters draw."""

import numpy as np


def blobs(rng, sizes, columns=2, apart=8.0, spread=1.0):
    """Shuffled points in round groups of these sizes, and their labels, counted from 0.

    The groups' centres are at least `apart` from each other.
    """
    centres = rng.normal(size=(len(sizes), columns))
    if len(sizes) > 1:
        while (gaps := distances(centres, centres)[np.triu_indices(len(sizes), 1)]).min() < 0.5:
            centres = rng.normal(size=centres.shape) * max(1, len(sizes) / 4)
        centres *= apart / gaps.min()
    label = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    return (centres[label] + rng.normal(0, spread, (len(label), columns))).round(3), label


def with_gaps(rng, label):
    """The same grouping under other labels: not from 0, not consecutive, and in another order."""
    return rng.choice(np.arange(2, 40, 3), label.max() + 1, replace=False)[label]


def distances(rows, others):
    """The Euclidean distance from each of the rows to each of the others."""
    return np.linalg.norm(rows[:, None] - others, axis=2)
