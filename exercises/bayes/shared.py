"""What the hidden cases of the three classifiers have in common."""

import numpy as np


def well_formed(feature, label, test_feature):
    """Two tables, neither empty, with the same columns, and a label for each training row."""
    return (
        feature.ndim == test_feature.ndim == 2
        and min(feature.size, test_feature.size) > 0
        and feature.shape[1] == test_feature.shape[1]
        and label.shape == (len(feature),)
        and label.min() >= 0
    )


def closeness(scores):
    """For each row, the second-best score as a share of the best: 1 is a tie, as is all zeros."""
    ranked = np.sort(np.pad(scores, ((0, 0), (1, 0))), axis=1)
    best = ranked[:, -1]
    return np.divide(ranked[:, -2], best, out=np.ones(len(best)), where=best > 0)


def labels(rng, sizes, classes=None):
    """Shuffled labels for classes of these sizes."""
    if classes is None:
        classes = rng.choice(np.arange(1, 30), len(sizes), replace=False)
    return rng.permutation(np.repeat(classes, sizes))


def categories(rng, label, values):
    """A table whose column j draws on `values[j]`, with other odds in each class."""
    feature = np.zeros((len(label), len(values)), dtype=int)
    for c in np.unique(label):
        for j, choices in enumerate(values):
            odds = rng.dirichlet(np.full(len(choices), 3.0))
            feature[label == c, j] = rng.choice(choices, (label == c).sum(), p=odds)
    return feature


def codes(rng, counts):
    """For each column, that many category codes, with gaps between them."""
    return [rng.choice(10, count, replace=False) for count in counts]


def recombined(rng, feature, rows):
    """Up to that many different rows, made of values that each column of `feature` has."""
    drawn = np.column_stack([rng.choice(np.unique(column), rows) for column in feature.T])
    return rng.permutation(np.unique(drawn, axis=0))
