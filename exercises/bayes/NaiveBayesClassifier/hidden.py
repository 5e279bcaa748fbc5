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


def scores(feature, label, test_feature, guard=0.0):
    columns = []
    for c in np.unique(label):
        shares = (test_feature[:, None] == feature[label == c]).mean(axis=1)
        columns.append(np.mean(label == c) * (shares + guard).prod(axis=1))
    return np.column_stack(columns)


def clear_cut(feature, label, test_feature):
    """For each test row, whether one class wins, even with a small guard against log(0)."""
    exact = scores(feature, label, test_feature)
    guarded = scores(feature, label, test_feature, guard=1e-5)
    return (closeness(exact) < 0.999) & (exact.argmax(axis=1) == guarded.argmax(axis=1))


@valid
def seen_values_and_no_ties(feature, label, test_feature):
    return (
        well_formed(feature, label, test_feature)
        and feature.min() >= 0
        and (test_feature[:, None] == feature).any(axis=1).all()
        and clear_cut(feature, label, test_feature).all()
    )


def problem(rng, sizes, counts):
    """No count is zero. The test rows are the closest calls, where the details decide."""
    while True:
        label = labels(rng, sizes)
        feature = categories(rng, label, counts, in_every_class=True)
        test = recombined(rng, feature, 150)
        test = test[clear_cut(feature, label, test)]
        order = np.argsort(-closeness(scores(feature, label, test)), kind="stable")
        test = rng.permutation(test[order[:30]])
        if len(set(scores(feature, label, test).argmax(axis=1))) > 1:  # no constant answer will do
            return dict(feature=feature, label=label, test_feature=test)


@case(repeat=3, zh="相互交错的类别")
def overlapping_classes(rng):
    return problem(rng, rng.integers([8, 13, 19], [12, 18, 28]), rng.integers(3, 5, 4))


@case(zh="两个类别，特征只取 0 和 1")
def two_classes_and_binary_features(rng):
    return problem(rng, [15, 26], [2] * 5)


@case(zh="类别大小悬殊")
def very_unequal_classes(rng):
    return problem(rng, [6, 9, 13, 32], [3, 3, 3, 4])


@case(edge=True, zh="标签和取值不连续")
def labels_and_values_with_gaps(rng):
    return recoded(rng, relabelled(rng, problem(rng, [9, 15, 24], [3, 4, 4, 3])))


@case(edge=True, repeat=2, zh="计数为零")
def counts_of_zero(rng):
    """A large class fits some rows well but for one value. With 0.001 for its 0, it would win."""
    while True:
        label = labels(rng, [9, 36])
        large = label == np.bincount(label).argmax()
        feature = categories(rng, label, [4] * 5)
        usual = feature[~large][0]
        feature[large] = np.where(rng.random((36, 5)) < 0.9, usual, feature[large])
        changed = np.arange(5) == rng.integers(5, size=(30, 1))
        test = np.unique(np.where(changed, rng.choice(feature[~large], 30), usual), axis=0)
        test = rng.permutation(test[clear_cut(feature, label, test)])
        exact = scores(feature, label, test).argmax(axis=1)
        guarded = scores(feature, label, test, guard=0.0009).argmax(axis=1)
        has_gaps = any(len(set(column)) <= column.max() for column in feature.T)
        if len(set(exact)) == 2 and (exact != guarded).any() and not has_gaps:
            return dict(feature=feature, label=label, test_feature=test)


@case(edge=True, zh="只有一个特征、测试样本或类别")
def one_feature_test_sample_or_class(rng):
    inputs = problem(rng, [16, 19, 25], [8])
    return smallest(inputs, "NaiveBayesClassifier()", "model.predict(rows.copy())")
