"""What a tree of two-way splits on measurements may predict, however it breaks its ties."""

import numpy as np


def best_splits(feature, is_class, impurity, leaf):
    """Every (column, threshold) that ties for the purest sides, and whether they gain nothing."""
    ranked = np.sort(feature, axis=0)
    allowed = ranked[1:] > ranked[:-1]
    allowed[: leaf - 1] = allowed[max(len(feature) - leaf, 0) :] = False
    if not allowed.any():
        return [], True
    below, whole = is_class[feature.argsort(axis=0)[:-1]].cumsum(axis=0), is_class.sum(axis=0)
    left = impurity(below) + impurity(whole - below)
    bar = left[allowed].min() + 1e-6
    places = np.argwhere(allowed & (left < bar)).tolist()
    return [(j, (ranked[i, j] + ranked[i + 1, j]) / 2) for i, j in places], impurity(whole) < bar


def possible_labels(feature, label, test, impurity, max_depth=None, leaf=1, slack=0.0):
    """For each test row and each class in order, whether some tree gives it that class.

    With `slack`, the arithmetic is not trusted: a row that near a threshold, relatively, may go
    either way, and a node that gains nothing may be a leaf.
    """
    is_class, known = label[:, None] == np.unique(label), {}

    def visit(rows, depth):
        key = (rows.tobytes(), max_depth and depth)
        if key not in known:
            counts = is_class[rows].sum(axis=0)
            splits, is_idle = [], True
            if depth != max_depth and counts.max() < len(rows):
                splits, is_idle = best_splits(feature[rows], is_class[rows], impurity, leaf)
            found = (counts == counts.max()) & bool(not splits or (slack and is_idle))
            for column, threshold in splits:
                below = feature[rows, column] <= threshold
                offset = (test[:, column, None] - threshold) / (1 + abs(threshold))
                found = found | (offset <= slack) & visit(rows[below], depth + 1)
                found = found | (offset > -slack) & visit(rows[~below], depth + 1)
            known[key] = found
        return known[key]

    return np.broadcast_to(visit(np.arange(len(label)), 0), (len(test), is_class.shape[1]))


def is_problem(feature, label, test, max_depth):
    return (
        feature.ndim == test.ndim == 2
        and feature.size
        and test.size
        and feature.shape == (len(label), test.shape[1])
        and (max_depth is None or max_depth >= 1)
    )


def telling_rows(possible, others, most=60):
    """Rows that no tie decides, with some that each of the other trees gets wrong, and no class
    on over three quarters of them. None if there are no such rows."""
    clear = possible.sum(axis=1) == 1
    if not clear.any() or possible[clear].mean(axis=0).max() > 0.75:
        return None
    first = []
    for other in others:
        differs = np.flatnonzero(clear & ~(possible & other).any(axis=1))
        if not len(differs):
            return None
        first += differs[:3].tolist()
    return sorted(list(dict.fromkeys([*first, *np.flatnonzero(clear).tolist()]))[:most])
