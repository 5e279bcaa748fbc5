import numpy as np

from grader import case, valid

from ..shared import closeness, labels, relabelled, smallest, well_formed


def has_spread(feature, label):
    groups = [feature[label == c] for c in np.unique(label)]
    return all(len(rows) >= 2 and rows.var(axis=0, ddof=1).min() >= 0.01 for rows in groups)


def scores(feature, label, test_feature, more_variance=0.0, more_density=0.0):
    columns = []
    for c in np.unique(label):
        rows = feature[label == c]
        variance = rows.var(axis=0, ddof=1) + more_variance
        bell = np.exp(-((test_feature - rows.mean(axis=0)) ** 2) / (2 * variance))
        densities = bell / np.sqrt(2 * np.pi * variance) + more_density
        columns.append(np.mean(label == c) * densities.prod(axis=1))
    return np.column_stack(columns)


def clear_cut(feature, label, test_feature):
    """For each test row, whether one class wins, and the usual guards against 0 do no harm."""
    exact = scores(feature, label, test_feature)
    guarded = scores(feature, label, test_feature, more_variance=1e-6, more_density=1e-10)
    total = exact.sum(axis=1, keepdims=True)
    drift = exact / np.maximum(total, 1e-5) - guarded / guarded.sum(axis=1, keepdims=True)
    return (closeness(exact) < 0.99) & (total[:, 0] >= 1e-5) & (np.abs(drift).max(axis=1) < 3e-5)


@valid
def spread_and_no_ties(feature, label, test_feature):
    return (
        well_formed(feature, label, test_feature)
        and has_spread(feature, label)
        and clear_cut(feature, label, test_feature).all()
    )


def problem(rng, sizes, scales):
    """Classes that overlap, so that the posteriors are seldom just 0 and 1."""
    columns = len(scales)
    centre = rng.uniform(-5, 5, columns)
    while True:
        label = labels(rng, sizes)
        means = rng.normal(centre, 0.7, (len(sizes), columns))
        spreads = rng.uniform(0.6, 1.6, (len(sizes), columns))
        feature = (rng.normal(means[label], spreads[label]) * scales).round(2)
        if has_spread(feature, label):
            break
    test = (rng.normal(centre, 1.2, (24, columns)) * scales).round(2)
    test = test[clear_cut(feature, label, test)][:12]
    return dict(feature=feature, label=label, test_feature=test)


@case(repeat=2, zh="相互交错的类别")
def overlapping_classes(rng):
    sizes = rng.integers([4, 7, 11], [7, 11, 18])
    return problem(rng, sizes, rng.uniform(0.7, 2, rng.integers(2, 5)))


@case(zh="各特征尺度悬殊")
def very_different_scales(rng):
    return problem(rng, [5, 7, 9, 12], [0.5, 20, 2])


@case(zh="密度大于 1")
def densities_above_1(rng):
    return problem(rng, [8, 13], [0.18, 0.18])


@case(zh="某个类别只有两个样本")
def a_class_of_two_samples(rng):
    return problem(rng, [2, 9], [2, 3])


@case(edge=True, zh="标签不连续")
def labels_with_gaps(rng):
    return relabelled(rng, problem(rng, [5, 8, 12], [1, 2]))


@case(edge=True, zh="只有一个特征、测试样本或类别")
def one_feature_test_sample_or_class(rng):
    return smallest(problem(rng, [4, 6, 9], [3]), "GaussianNaiveBayes()")
