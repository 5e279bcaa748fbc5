import numpy as np

from grader import case, valid

from ..shared import categories, closeness, codes, labels, recombined, well_formed


def clear_cut(alpha, feature, label, test_feature):
    """For each test row, whether one class wins, and the scores are far from vanishing."""
    classes, sizes = np.unique(label, return_counts=True)
    kinds = np.array([len(set(column)) for column in feature.T])
    counts = np.einsum(
        "tmj,mc->tcj", test_feature[:, None] == feature, 1 * (label[:, None] == classes)
    )
    likelihoods = (counts + alpha) / (sizes[:, None] + alpha * kinds)
    scores = (sizes + alpha) / (sizes + alpha).sum() * likelihoods.prod(axis=2)
    return (closeness(scores) < 0.99) & (scores.sum(axis=1) >= 1e-5)


@valid
def no_ties(alpha, feature, label, test_feature):
    return (
        0.1 <= alpha <= 5
        and well_formed(feature, label, test_feature)
        and min(feature.min(), test_feature.min()) >= 0
        and clear_cut(alpha, feature, label, test_feature).all()
    )


def problem(rng, sizes, values, alpha=1.0, classes=None, tests=12, unseen=0.0):
    """`unseen` is the share of test values that are new to their column."""
    label = labels(rng, sizes, classes)
    feature = categories(rng, label, values)
    test = recombined(rng, feature, 2 * tests)
    for j, column in enumerate(feature.T):
        new = rng.choice(np.setdiff1d(np.arange(13), column), len(test))
        test[:, j] = np.where(rng.random(len(test)) < unseen, new, test[:, j])
    test = test[clear_cut(alpha, feature, label, test)][:tests]
    return dict(alpha=alpha, feature=feature, label=label, test_feature=test)


@case(repeat=2, weight=2, zh="加一平滑")
def add_one(rng):
    return problem(rng, rng.integers([3, 7, 12], [7, 12, 20]), codes(rng, [2, 3, 4, 5]))


@case(weight=2, zh="alpha 小于 1")
def alpha_below_1(rng):
    return problem(rng, [3, 6, 11], codes(rng, [4, 2, 5]), alpha=int(rng.integers(1, 8)) / 10)


@case(weight=2, zh="alpha 大于 1")
def alpha_above_1(rng):
    alpha = int(rng.integers(15, 51)) / 10
    return problem(rng, [5, 6, 8, 9], codes(rng, [3, 5, 2]), alpha, unseen=0.15)


@case(repeat=2, weight=2, zh="没见过的取值")
def unseen_values(rng):
    return problem(rng, [4, 7, 10], codes(rng, [3, 4, 3]), unseen=0.35)


@case(zh="某个类别只有一个样本")
def a_class_of_one_sample(rng):
    return problem(rng, [1, 4], [range(3), range(4)], alpha=0.5, classes=rng.permutation(2))


@case(zh="某个特征只有一种取值")
def a_feature_with_one_value(rng):
    return problem(rng, [5, 8], codes(rng, [4, 1, 4]), unseen=0.3)


@case(zh="只有一个特征")
def one_feature(rng):
    return problem(rng, [4, 6, 9], codes(rng, [6]), unseen=0.2)


@case(weight=0.25, zh="只有一个类别")
def one_class(rng):
    return problem(rng, [4], codes(rng, [2, 3]), tests=3)


@case(weight=0.5, zh="只有一个测试样本")
def one_test_sample(rng):
    return problem(rng, [3, 6], codes(rng, [2, 3]), alpha=2.0, tests=1)
