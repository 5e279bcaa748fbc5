import numpy as np

from grader import case, valid

from ..shared import categories, closeness, codes, labels, recombined, well_formed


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


def problem(rng, sizes, values, classes=None, tests=30):
    """Half the test rows are the closest calls, where the details of the counting decide."""
    while True:
        label = labels(rng, sizes, classes)
        feature = categories(rng, label, values)
        test = recombined(rng, feature, 150)
        test = test[clear_cut(feature, label, test)]
        order = np.argsort(-closeness(scores(feature, label, test)), kind="stable")
        closest, others = np.split(order, [tests // 2])
        test = test[rng.permutation([*closest, *rng.permutation(others)][:tests]).astype(int)]
        winners = set(scores(feature, label, test).argmax(axis=1))
        if len(winners) >= min(2, len(sizes), tests):  # no constant answer will do
            return dict(feature=feature, label=label, test_feature=test)


@case(repeat=3, weight=2, zh="相互交错的类别")
def overlapping_classes(rng):
    sizes = rng.integers([8, 13, 19], [12, 18, 28])
    return problem(rng, sizes, codes(rng, rng.integers(3, 5, 4)))


@case(zh="两个类别，特征只取 0 和 1")
def two_classes_and_binary_features(rng):
    return problem(rng, [15, 26], [[0, 1]] * 5, classes=[0, 1])


@case(weight=2, zh="类别大小悬殊")
def very_unequal_classes(rng):
    return problem(rng, [5, 12, 40], codes(rng, [3, 3, 3, 4]))


@case(weight=2, zh="很多计数为零")
def many_counts_of_zero(rng):
    return problem(rng, [3, 4, 6, 9], codes(rng, [4, 5, 4]))


@case(zh="一个零计数压倒其他特征")
def one_zero_outweighs_the_other_features(rng):
    """A large class fits some rows well but for one value. With 0.001 for its 0, it would win."""
    while True:
        label = labels(rng, [9, 36])
        large = label == np.bincount(label).argmax()
        feature = np.column_stack([rng.choice(values, 45) for values in codes(rng, [4] * 5)])
        usual = feature[~large][0]
        feature[large] = np.where(rng.random((36, 5)) < 0.9, usual, feature[large])
        changed = np.arange(5) == rng.integers(5, size=(30, 1))
        test = np.unique(np.where(changed, rng.choice(feature[~large], 30), usual), axis=0)
        test = rng.permutation(test[clear_cut(feature, label, test)])
        exact = scores(feature, label, test).argmax(axis=1)
        guarded = scores(feature, label, test, guard=0.0009).argmax(axis=1)
        if len(set(exact)) == 2 and (exact != guarded).any():
            return dict(feature=feature, label=label, test_feature=test)


@case(zh="各列使用相同的编码")
def same_codes_in_every_column(rng):
    return problem(rng, [11, 16, 23], [[1, 2, 3]] * 4, classes=rng.permutation(3))


@case(zh="只有一个特征")
def one_feature(rng):
    return problem(rng, [12, 17, 25], codes(rng, [8]))


@case(weight=0.25, zh="只有一个类别")
def one_class(rng):
    return problem(rng, [4], codes(rng, [2, 3]), tests=3)


@case(weight=0.25, zh="只有一个测试样本")
def one_test_sample(rng):
    return problem(rng, [4, 5], codes(rng, [2, 3]), tests=1)
