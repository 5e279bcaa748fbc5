"""Student code can load the bundled data, so no test row comes from it.

Each is a blend of two tumours. Its right label is whatever the specified tree says after training
on the case's own rows, and the bundle has no record of that.
"""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from grader import Inputs, case, valid

from ..shared import entropy, gini
from ..thresholds import is_problem, possible_labels, telling_rows

SLACK = 2e-6  # scikit-learn's trees work in 32-bit floats


@cache
def tumours():
    """Read from scikit-learn's own file, since importing the library takes a second."""
    path = Path(find_spec("sklearn").origin).parent / "datasets/data/breast_cancer.csv"
    rows = np.loadtxt(path, delimiter=",", skiprows=1)
    return rows[:, :-1].round(4), rows[:, -1].astype(int)


@valid
def any_seed_agrees(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    data = train_feature, train_label, test_feature
    if not (is_problem(*data, max_depth) and set(train_label) == {0, 1} and min_samples_leaf >= 1):
        return False
    ranked = np.sort(train_feature, axis=0)
    gaps = np.diff(ranked, axis=0) / (1 + np.abs(ranked[1:]))
    possible = possible_labels(*data, entropy, max_depth, min_samples_leaf, SLACK)
    return not ((gaps > 0) & (gaps < SLACK)).any() and (possible.sum(axis=1) == 1).all()


def problem(rng, depth, leaf, unlike, rows=60, columns=5, flipped=0.15):
    """A tree with each (impurity, depth, leaf) in `unlike` gets some of the test rows wrong."""
    feature, label = tumours()
    while True:
        table = feature[:, np.sort(rng.choice(30, columns, replace=False))]
        train = rng.choice(len(label), rows, replace=False)
        noisy = label[train] ^ (rng.random(rows) < flipped)
        malignant, benign = (rng.choice(table[label == c], 150) for c in (0, 1))
        test = (benign + rng.uniform(0.05, 0.95, benign.shape) * (malignant - benign)).round(5)
        data = table[train], noisy, test
        others = (possible_labels(*data, *other, SLACK) for other in unlike)
        if kept := telling_rows(possible_labels(*data, entropy, depth, leaf, SLACK), others):
            return dict(
                train_feature=table[train],
                train_label=noisy,
                test_feature=test[kept],
                max_depth=depth,
                min_samples_leaf=leaf,
            )


@case(zh="只划分一次")
def one_split(rng):
    return problem(rng, 1, 1, [(gini, 1, 1), (entropy, 2, 1)], rows=40, columns=30)


@case(repeat=2, zh="限制深度")
def a_limit_on_depth(rng):
    depth = int(rng.integers(2, 4))
    unlike = [(gini, depth, 1), (entropy, depth - 1, 1), (entropy, depth + 1, 1)]
    return problem(rng, depth, 1, unlike)


@case(repeat=3, zh="同时限制深度和叶结点大小")
def both_limits(rng):
    leaf = int(rng.integers(3, 7))
    return problem(rng, 3, leaf, [(gini, 3, leaf), (entropy, 3, leaf - 1), (entropy, 9, leaf)])


@case(zh="限制叶结点大小")
def a_limit_on_leaves(rng):
    leaf = int(rng.integers(4, 9))
    return problem(rng, None, leaf, [(entropy, None, leaf + 1), (entropy, None, leaf - 1)])


@case(edge=True, zh="不加限制的很深的树")
def a_very_deep_tree_with_no_limits(rng):
    return problem(rng, None, 1, [(entropy, 10, 1)], rows=50, columns=1, flipped=0.5)


@case(edge=True, zh="两个训练样本和一个测试样本")
def two_training_samples_and_one_test_sample(rng):
    call = """
[sklearn_tree(np.array([[11.0], [19.0]]), np.array([1, 0]), np.array([[12.0]]), 1, 1),
 sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf)]
"""
    return Inputs(problem(rng, 2, 4, [(gini, 2, 4), (entropy, 2, 1), (entropy, 9, 4)]), call)
