"""Tables of categories, and what a tree may do with them, for the chapter's hidden cases.

Values and labels are drawn as 0, 1, 2, … Only `recoded` gives them gaps.
"""

from collections import Counter
from math import log2

import numpy as np

from ..common import with_gaps

NEAR_TIE = 1e-4  # gains this close may be ranked either way by a right answer


def is_table(feature, label=None):
    """At least one row and one column of categories, with a label for each row if given."""
    if not (feature.ndim == 2 and feature.size and feature.min() >= 0):
        return False
    return label is None or (label.shape == (len(feature),) and label.min() >= 0)


def uneven(rng, count):
    """Sizes, no two alike."""
    return rng.choice(np.arange(4, 20), count, replace=False)


def table(rng, rows, arities, classes=3, depth=3, noise=0.0):
    """Labels that follow a random tree, but for a share that is drawn at random."""
    feature = np.column_stack([rng.permutation(rows) % n for n in rng.permutation(arities)])
    label = np.empty(rows, dtype=int)

    def fill(here, columns, name):
        label[here] = name
        if len(columns) > max(len(arities) - depth, 0):
            column, *others = rng.permutation(columns)
            for value in range(max(arities)):
                below = name if rng.random() < 0.4 else rng.integers(classes)
                fill(here[feature[here, column] == value], others, below)

    fill(np.arange(rows), range(len(arities)), rng.integers(classes))
    label = np.where(rng.random(rows) < noise, rng.integers(classes, size=rows), label)
    return feature, np.unique(label, return_inverse=True)[1]


def recoded(rng, inputs):
    """The same problem, with gaps between its feature values and between its labels."""
    values, labels = with_gaps(rng, np.arange(6)), with_gaps(rng, np.arange(6))
    return {name: (labels if "label" in name else values)[x] for name, x in inputs.items()}


def entropy(counts):
    """Of the counts along the last axis, times their sum."""
    size = counts.sum(axis=-1, keepdims=True)
    return (counts * np.log2(np.maximum(size, 1) / np.maximum(counts, 1))).sum(axis=-1)


def gini(counts):
    """Of the counts along the last axis, times their sum."""
    size = counts.sum(axis=-1)
    return size - (counts**2).sum(axis=-1) / np.maximum(size, 1)


def rivals(rng, rule, weak=0):
    """Three columns, then `weak` poor ones. The second has the largest gain, but a mistaken rule
    ("gini", "rounded" or "ratio") likes both its neighbours at least as much."""
    label = rng.permutation(np.repeat([0, 1, 2], [12, 10, 9]))
    while True:
        guesses = np.where(rng.random((80, 31)) < 0.4, label, rng.integers(12, size=(80, 31)))
        arity = rng.integers(2, 5, (80, 1))
        pool = guesses % arity
        counts = np.eye(4)[pool].transpose(0, 2, 1) @ np.eye(3)[label]
        gain = (entropy(np.bincount(label)) - entropy(counts).sum(axis=1)) / 31
        liked = {
            "gini": -gini(counts).sum(axis=1),
            "rounded": gain.round(2),
            "ratio": gain / entropy(counts.sum(axis=2)),
        }[rule]
        order = [j for j in gain.argsort() if counts[j, : arity[j, 0]].any(axis=1).all()]
        for best in order[:40:-1]:
            others = [j for j in order if gain[j] < gain[best] - 0.002 and liked[j] >= liked[best]]
            if len(others) >= 2:
                poor = [j for j in order if arity[j, 0] > 2 and gain[j] < gain[best] / 2][:weak]
                return pool[[others[-1], best, others[-2], *poor]].T, label


# From here on, a row is a list of categories. A labelled row ends with its label.


def labelled(feature, label):
    return np.column_stack([feature, label]).tolist()


def grouped(rows, column):
    groups = {}
    for row in rows:
        groups.setdefault(row[column], []).append(row)
    return groups


def commonest(rows):
    """Every label that ties for the majority."""
    counts = Counter(row[-1] for row in rows)
    return {label for label, count in counts.items() if count == max(counts.values())}


def best_columns(rows, columns):
    """Every column that ties for the largest gain, and that gain."""

    def order(*keys):
        return sum(n * log2(n) for n in Counter(zip(*keys, strict=True)).values()) / len(rows)

    *values, labels = zip(*rows, strict=True)
    whole = log2(len(rows)) - order(labels)
    gains = {j: whole - order(values[j]) + order(values[j], labels) for j in columns}
    best = max(gains.values())
    return [j for j in columns if gains[j] > best - NEAR_TIE], best


def grown(rows):
    """One of the ID3 trees of these rows, in the form that the pruning levels use."""
    label = min(commonest(rows))
    columns = [j for j in range(len(rows[0]) - 1) if any(row[j] != rows[0][j] for row in rows)]
    if not columns or all(row[-1] == label for row in rows):
        return label
    column = best_columns(rows, columns)[0][0]
    branches = {value: grown(group) for value, group in sorted(grouped(rows, column).items())}
    return dict(feature=column, label=label, branches=branches)


def validation(rng, tree, feature, size, noise=0.1, unseen=0.0):
    """Rows of `feature`, labelled by a random pruning of its tree, but for a share of noise.

    Each row finds a branch at every node, unless a share `unseen` of the values is made new.
    """

    def label_of(row, node):
        while isinstance(node, dict):
            if id(node) not in kept:
                kept[id(node)] = node["branches"] if node is tree or rng.random() < 0.7 else {}
            node = kept[id(node)].get(row[node["feature"]], node["label"])
        return node

    kept, rows = {}, rng.choice(feature, size)
    rows = np.where(rng.random(rows.shape) < unseen, feature.max(axis=0) + 1, rows)
    label = np.array([label_of(row, tree) for row in rows.tolist()])
    label = np.where(rng.random(size) < noise, rng.permutation(label), label)
    return dict(val_feature=rows, val_label=label)
