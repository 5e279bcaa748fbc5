"""Tables of categories, and what a tree may do with them, for the chapter's hidden cases."""

from collections import Counter
from math import log2

import numpy as np

NEAR_TIE = 1e-4  # gains this close may be ranked either way by a right answer


def is_table(feature, label=None):
    """At least one row and one column of categories, with a label for each row if given."""
    if not (feature.ndim == 2 and feature.size and feature.min() >= 0):
        return False
    return label is None or (label.shape == (len(feature),) and label.min() >= 0)


def codes(rng, count):
    """Different categories, with gaps between them."""
    return rng.choice(20, count, replace=False)


def table(rng, rows, arities, classes=2, noise=0.2):
    """Labels that follow a random tree, but for a share that is drawn at random."""
    feature = np.column_stack([rng.choice(codes(rng, arity), rows) for arity in arities])
    names = codes(rng, classes)
    label = np.empty(rows, dtype=int)

    def fill(here, columns, name):
        label[here] = name
        if len(columns) > max(len(arities) - 3, 0):
            column, *others = rng.permutation(columns)
            for value in np.unique(feature[here, column]):
                below = name if rng.random() < 0.4 else rng.choice(names)
                fill(here[feature[here, column] == value], others, below)

    fill(np.arange(rows), range(len(arities)), rng.choice(names))
    return feature, np.where(rng.random(rows) < noise, rng.choice(names, rows), label)


def split(rng, sizes, classes=2, columns=3, index=None, pure=0):
    """A column whose values have these numbers of rows. The first `pure` have one class each."""
    names = codes(rng, classes)
    feature = np.column_stack([rng.choice(codes(rng, 3), sum(sizes)) for _ in range(columns)])
    index = int(rng.integers(columns)) if index is None else index
    feature[:, index] = np.repeat(codes(rng, len(sizes)), sizes)
    branches = []
    for n, size in enumerate(sizes):
        favourite = names[n % classes]
        branch = np.where(rng.random(size) < 0.5, favourite, rng.choice(names, size))
        branch[:classes] = np.roll(names, -n)[:size]
        branches.append(np.full(size, favourite) if n < pure else branch)
    order = rng.permutation(len(feature))
    return dict(feature=feature[order], label=np.concatenate(branches)[order], index=index)


def uneven(rng, count):
    """Sizes of branches, no two alike."""
    return rng.choice(np.arange(4, 20), count, replace=False)


def unrelated(rng):
    """A column whose two values have the classes in the same proportions."""
    label = np.tile(np.repeat(codes(rng, 2), [1, rng.integers(2, 5)]), 3)
    column = np.repeat(codes(rng, 2), [len(label) // 3, 2 * len(label) // 3])
    return dict(feature=np.column_stack([label, column]), label=label, index=1)


def same_digits(rng):
    """Pairs of value and label that merge if packed into one code: (1, 11) with (11, 1) as text,
    and with (2, 1) as ten times the value plus the label."""
    pairs = [[value, label] for value in (1, 2, 11) for label in (1, 11)]
    rows = rng.permutation(np.repeat(pairs, uneven(rng, 6), axis=0))
    return dict(feature=rows[:, :1], label=rows[:, 1], index=0)


def large_codes(rng):
    """Values and labels above the number of rows, yet small enough to index a table of counts."""
    inputs = split(rng, uneven(rng, 3), classes=3)
    return inputs | dict(feature=100 + 7 * inputs["feature"], label=60 + inputs["label"])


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


def entropy(share):
    return -share * log2(share)


def impurity_left(rows, column, impurity=entropy):
    """The weighted impurity of a column's branches. `impurity` is one class's term."""
    sizes = Counter(row[column] for row in rows)
    cells = Counter((row[column], row[-1]) for row in rows)
    total = sum(sizes[value] * impurity(n / sizes[value]) for (value, _), n in cells.items())
    return total / len(rows)


def best_columns(rows, columns, impurity=entropy):
    """Every column that ties for the purest branches."""
    left = {column: impurity_left(rows, column, impurity) for column in columns}
    return [column for column in columns if left[column] < min(left.values()) + NEAR_TIE]


def gini_disagrees(rows):
    """Whether the Gini index would put another column at the root than the gain does."""
    columns = range(len(rows[0]) - 1)
    by_gini = best_columns(rows, columns, lambda share: share * (1 - share))
    return not set(by_gini) & set(best_columns(rows, columns))


def rivals(rng, mistakes, parts):
    """Two columns. One cuts off a small, pure branch. The other follows the label, but for
    `mistakes` rows of each class, and deals each side out into `parts` branches."""
    size = int(rng.integers(18, 23))
    label = np.repeat([0, 1], [size, size + 1])
    place = np.arange(len(label))
    lopsided = (place < rng.integers(8, 11)).astype(int)
    even = label.copy()
    for start in (rng.integers(size - 5), size):
        even[start : start + mistakes] ^= 1
    columns = [codes(rng, 2)[lopsided], codes(rng, 2 * parts)[even * parts + place % parts]]
    order = rng.permutation(len(label))
    return np.column_stack(columns)[order][:, rng.permutation(2)], codes(rng, 2)[label[order]]


def close_call(rng):
    """The gain prefers one column, and the Gini index the other."""
    while True:
        feature, label = rivals(rng, mistakes=rng.integers(4, 6), parts=1)
        if gini_disagrees(labelled(feature, label)):
            return feature, label


def near_miss(rng):
    """Three columns whose gains agree to two decimal places. The middle one's is the largest, so
    rounded gains pick another, whether a tie goes to the first or to the last."""
    label = rng.permutation(np.repeat(codes(rng, 2), [30, 31]))
    whole = entropy(30 / 61) + entropy(31 / 61)
    alike = {}
    while True:
        column = codes(rng, 2)[((label == label[0]) ^ (rng.random(61) < 0.25)).astype(int)]
        gain = whole - impurity_left(labelled(column, label), 0)
        others = alike.setdefault(round(gain, 2), [])
        worse = [other for other_gain, other in others if other_gain < gain - 0.002]
        if len(worse) >= 2:
            return np.column_stack([worse[0], column, worse[1]]), label
        others.append((gain, column))


def many_against_few(rng):
    """The gain prefers four even branches; its ratio, or an unweighted mean, two uneven ones."""
    while True:
        feature, label = rivals(rng, mistakes=3, parts=2)
        if all(
            len(set(feature[:, j])) == 4 for j in best_columns(labelled(feature, label), [0, 1])
        ):
            return feature, label
