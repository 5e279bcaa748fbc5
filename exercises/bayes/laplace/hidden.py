import numpy as np

from grader import case, valid

from ..shared import (
    categories,
    closeness,
    labels,
    recoded,
    recombined,
    relabelled,
    smallest,
    well_formed,
)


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


def problem(rng, sizes, counts, alpha=1.0, unseen=0.0):
    """`unseen` is the share of test values that are new to their column."""
    label = labels(rng, sizes)
    feature = categories(rng, label, counts)
    test = recombined(rng, feature, 24)
    new = feature.max(axis=0) + rng.integers(1, 4, test.shape)
    test = np.where(rng.random(test.shape) < unseen, new, test)
    test = test[clear_cut(alpha, feature, label, test)][:12]
    return dict(alpha=alpha, feature=feature, label=label, test_feature=test)


@case(zh="加一平滑")
def add_one(rng):
    return problem(rng, rng.integers([3, 7, 12], [7, 12, 20]), [2, 3, 4, 5])


@case(repeat=2, zh="alpha 小于 1")
def alpha_below_1(rng):
    return problem(rng, [3, 6, 11], [4, 2, 5], alpha=int(rng.integers(1, 8)) / 10)


@case(zh="alpha 大于 1")
def alpha_above_1(rng):
    return problem(rng, [4, 6, 8, 9], [3, 6, 2], alpha=int(rng.integers(15, 51)) / 10)


@case(zh="很小的类别，以及只有一种取值的特征")
def a_tiny_class_and_a_feature_with_one_value(rng):
    return problem(rng, [1, 7], [4, 1, 4], alpha=0.5)


@case(edge=True, zh="标签不连续")
def labels_with_gaps(rng):
    return relabelled(rng, problem(rng, [3, 7, 10], [3, 5, 3], alpha=2.0))


@case(edge=True, zh="取值不连续")
def values_with_gaps(rng):
    return recoded(rng, problem(rng, [3, 7, 10], [3, 5, 3], alpha=0.5))


@case(edge=True, repeat=2, zh="没见过的取值")
def unseen_values(rng):
    """Some lie between the known values, which takes a gap in the codes."""
    inputs = problem(rng, [3, 7, 10], [3, 5, 3], alpha=float(rng.choice([0.5, 2])), unseen=0.35)
    return recoded(rng, inputs)


@case(edge=True, zh="只有一个特征、测试样本或类别")
def one_feature_test_sample_or_class(rng):
    return smallest(problem(rng, [4, 6, 9], [6], alpha=2.0), "LaplaceNaiveBayes(alpha)")
