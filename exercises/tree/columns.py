"""The hidden cases of the three levels that score a split on one column."""

import numpy as np

from grader import Inputs, case

from .shared import is_table, uneven


def is_column(feature, label, index):
    return is_table(feature, label) and 0 <= index < feature.shape[1]


def split(rng, sizes, classes=3, columns=3, index=None):
    """A column whose values have these numbers of rows. Each has every class, if it has room."""
    feature = np.column_stack([rng.permutation(sum(sizes)) % 3 for _ in range(columns)])
    index = int(rng.integers(columns)) if index is None else index
    feature[:, index] = np.repeat(rng.permutation(len(sizes)), sizes)
    branches = []
    for n, size in enumerate(sizes):
        branch = np.where(rng.random(size) < 0.5, n % classes, rng.integers(classes, size=size))
        branches.append([*range(classes), *branch][:size])
    order = rng.permutation(len(feature))
    return dict(feature=feature[order], label=np.concatenate(branches)[order], index=index)


def beside(rng, *calls):
    """An ordinary split for these calls, since the result of an extreme one is easy to guess."""
    return Inputs(split(rng, uneven(rng, 3)), call="[" + ",\n ".join(calls) + "]")


@case(repeat=3, zh="大小不等的分支")
def uneven_branches(rng):
    return split(rng, uneven(rng, 3), classes=int(rng.integers(3, 5)), columns=4)


@case(zh="两个类别")
def two_classes(rng):
    return split(rng, uneven(rng, 3), classes=2, columns=2)


@case(zh="只有两个取值的最后一列")
def last_column_with_two_values(rng):
    return split(rng, uneven(rng, 2), columns=5, index=4)


@case(zh="只有一列但取值很多")
def one_column_with_many_values(rng):
    return split(rng, uneven(rng, 6), classes=4, columns=1)


@case(edge=True, zh="某个分支缺少某个类别")
def a_class_missing_from_a_branch(rng):
    """Branch k lacks class k, and one branch is a single row."""
    inputs = split(rng, [*uneven(rng, 4), 1], classes=4, index=1)
    column, label = inputs["feature"][:, 1], inputs["label"]
    return inputs | dict(label=np.where(label == column, (label + 1) % 4, label))


@case(edge=True, zh="不连续的编码")
def codes_with_gaps(rng):
    """Some exceed the number of rows. Others merge if a value and a label are packed into one
    code: (1, 11) with (11, 1) as text, and with (2, 1) as ten times the value plus the label."""
    inputs = split(rng, uneven(rng, 4))
    values, labels = np.array([1, 2, 11, rng.integers(100, 200)]), np.array([1, 11, 90])
    return inputs | dict(feature=values[inputs["feature"]], label=labels[inputs["label"]])


__all__ = [
    "a_class_missing_from_a_branch",
    "codes_with_gaps",
    "last_column_with_two_values",
    "one_column_with_many_values",
    "two_classes",
    "uneven_branches",
]
