"""Student code can load the bundled data, so no test row comes from it.

Each is a blend of two tumours. Its right label is whatever the specified tree says after training
on the case's own rows, and the bundle has no record of that.
"""

from functools import cache

import numpy as np

from grader import case, valid

NEAR = 2e-6  # relative; scikit-learn's trees work in 32-bit floats


@cache
def tumours():
    from sklearn.datasets import load_breast_cancer

    feature, label = load_breast_cancer(return_X_y=True)
    return feature.round(4), label


def doubt(ones, size):
    """The entropy of a branch, times its size."""
    return -sum(n * np.log2(np.maximum(n, 1) / size) for n in (ones, size - ones))


def best_splits(feature, label, min_samples_leaf):
    """Every (column, threshold) that ties for the largest gain, and whether that gain is 0."""
    order = feature.argsort(axis=0)
    ranked = np.take_along_axis(feature, order, axis=0)
    size, ones = np.arange(1, len(label))[:, None], label[order].cumsum(axis=0)[:-1]
    left = doubt(ones, size) + doubt(label.sum() - ones, len(label) - size)
    allowed = (ranked[1:] > ranked[:-1]) & (np.minimum(size, len(label) - size) >= min_samples_leaf)
    if not allowed.any():
        return [], True
    bar = left[allowed].min() + 1e-6
    places = np.argwhere(allowed & (left < bar))
    splits = [(j, (ranked[i, j] + ranked[i + 1, j]) / 2) for i, j in places]
    return splits, doubt(label.sum(), len(label)) < bar


def possible_labels(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    """Shape (t, 2): whether some `random_state`, or a rounding, gives each row each label."""
    known = {}

    def visit(rows, depth):
        key = (rows.tobytes(), depth)
        if key not in known:
            feature, label = train_feature[rows], train_label[rows]
            counts = np.bincount(label, minlength=2)
            ends = depth == max_depth or not counts.all()
            splits, may_end = ([], True) if ends else best_splits(feature, label, min_samples_leaf)
            found = np.tile((counts == counts.max()) & may_end, (len(test_feature), 1))
            for column, threshold in splits:
                below = feature[:, column] <= threshold
                offset = (test_feature[:, [column]] - threshold) / (1 + abs(threshold))
                found |= (offset < NEAR) & visit(rows[below], depth + 1)
                found |= (offset > -NEAR) & visit(rows[~below], depth + 1)
            known[key] = found
        return known[key]

    return visit(np.arange(len(train_label)), 0)


@valid
def any_seed_agrees(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    if not (
        train_feature.ndim == test_feature.ndim == 2
        and test_feature.size
        and train_feature.shape == (len(train_label), test_feature.shape[1])
        and set(train_label) == {0, 1}
        and (max_depth is None or max_depth >= 1)
        and min_samples_leaf >= 1
    ):
        return False
    ranked = np.sort(train_feature, axis=0)
    gaps = np.diff(ranked, axis=0) / (1 + np.abs(ranked[1:]))
    possible = possible_labels(
        train_feature, train_label, test_feature, max_depth, min_samples_leaf
    )
    return not ((gaps > 0) & (gaps < NEAR)).any() and (possible.sum(axis=1) == 1).all()


def problem(rng, max_depth, min_samples_leaf, rows=200, tests=60, unlike=()):
    """Both labels are common among the answers, and each setting in `unlike` changes some."""
    feature, label = tumours()
    while True:
        train = rng.choice(len(label), rows, replace=False)
        malignant, benign = (feature[rng.choice(np.flatnonzero(label == c), 200)] for c in (0, 1))
        test = (benign + rng.random(benign.shape) ** 1.5 * (malignant - benign)).round(4)
        data = feature[train], label[train]
        possible = possible_labels(*data, test, max_depth, min_samples_leaf)
        kept = np.flatnonzero(possible.sum(axis=1) == 1)[:60]
        test, possible = test[kept], possible[kept]
        if possible.sum(axis=0).min() >= 15 and all(
            not (possible & possible_labels(*data, test, *other)).any(axis=1).all()
            for other in unlike
        ):
            return dict(
                train_feature=data[0],
                train_label=data[1],
                test_feature=test[:tests],
                max_depth=max_depth,
                min_samples_leaf=min_samples_leaf,
            )


@case(zh="只划分一次")
def one_split(rng):
    return problem(rng, 1, 1, rows=60, unlike=[(2, 1)])


@case(repeat=2, zh="限制深度")
def a_limit_on_depth(rng):
    depth = int(rng.integers(2, 4))
    return problem(rng, depth, 1, unlike=[(depth - 1, 1), (depth + 1, 1)])


@case(zh="较小的叶结点")
def small_leaves(rng):
    size = int(rng.integers(3, 6))
    return problem(rng, None, size, rows=100, unlike=[(None, size - 1)])


@case(zh="较大的叶结点")
def large_leaves(rng):
    size = int(rng.integers(6, 11))
    return problem(rng, None, size, rows=100, unlike=[(None, size + 1)])


@case(repeat=2, zh="同时限制深度和叶结点大小")
def both_limits(rng):
    size = int(rng.integers(4, 8))
    return problem(rng, 2, size, rows=160, unlike=[(2, 1), (None, size)])


@case(zh="不加限制")
def no_limits(rng):
    return problem(rng, None, 1, unlike=[(3, 1)])


@case(zh="有错误标签的很深的树")
def a_very_deep_tree_from_noisy_labels(rng):
    """Clean labels seldom need over six splits. The test rows lie close to training rows, since
    elsewhere the ties in the smallest nodes would decide."""
    feature, label = tumours()
    while True:
        train = rng.choice(len(label), 150, replace=False)
        data = feature[train], label[train] ^ (rng.random(150) < 0.3)
        test = (data[0] + 0.01 * (feature[rng.choice(len(label), 150)] - data[0])).round(4)
        possible = possible_labels(*data, test, None, 1)
        clear = (possible.sum(axis=1) == 1) & (np.abs(test - data[0]).max(axis=1) > 0.02)
        deep = clear & ~(possible & possible_labels(*data, test, 10, 1)).any(axis=1)
        if deep.any():
            kept = [*np.flatnonzero(deep), *np.flatnonzero(clear & ~deep)][:60]
            return dict(
                train_feature=data[0],
                train_label=data[1],
                test_feature=test[rng.permutation(kept)],
                max_depth=None,
                min_samples_leaf=1,
            )


@case(weight=0.1, zh="只有两个训练样本")
def two_training_samples(rng):
    feature, label = tumours()
    train = rng.permutation([rng.choice(np.flatnonzero(label == c)) for c in (0, 1)])
    blends = rng.permutation([[0.8, 0.2], [0.7, 0.3], [0.3, 0.7], [0.2, 0.8]])
    return dict(
        train_feature=feature[train],
        train_label=label[train],
        test_feature=(blends @ feature[train]).round(4),
        max_depth=None,
        min_samples_leaf=1,
    )


@case(weight=0.1, zh="只有一个测试样本")
def one_test_sample(rng):
    return problem(rng, 2, 3, rows=40, tests=1)
