import numpy as np

from grader import case, valid

from ..shared import repeated


@valid
def two_samples_or_more(data):
    return np.ndim(data) == 2 and len(data) >= 2 and np.size(data) > 0


def table(rng, rows, columns):
    """Correlated features, each with a mean of its own."""
    mixed = rng.normal(size=(rows, columns)) @ rng.normal(0, 2, (columns, columns))
    return (mixed + rng.uniform(-20, 20, columns)).round(2)


@case(repeat=3, weight=2, zh="相关的特征")
def correlated_features(rng):
    return dict(data=table(rng, int(rng.integers(10, 61)), int(rng.integers(2, 7))))


@case(zh="一个特征随另一个增大而减小")
def one_falls_as_another_rises(rng):
    x = rng.uniform(0, 10, 15)
    return dict(data=np.column_stack([x, rng.normal(30, 1, 15) - 2 * x]).round(2))


@case(zh="只有两个样本")
def two_samples(rng):
    return dict(data=table(rng, 2, 3))


@case(zh="只有一个特征")
def one_feature(rng):
    return dict(data=rng.uniform(0, 20, (9, 1)).round(2))


@case(zh="特征数等于样本数")
def as_many_features_as_samples(rng):
    return dict(data=table(rng, 5, 5))


@case(zh="特征数多于样本数")
def more_features_than_samples(rng):
    return dict(data=table(rng, 4, 8))


@case(zh="某个特征恒定不变")
def a_constant_feature(rng):
    return dict(data=np.insert(table(rng, 12, 3), rng.integers(4), rng.integers(1, 9), axis=1))


@case(zh="特征的尺度相差悬殊")
def very_different_scales(rng):
    return dict(data=rng.normal([0.5, 40, 900], [0.03, 5, 200], (25, 3)).round(3))


@case(zh="有重复的样本")
def repeated_samples(rng):
    return dict(data=repeated(rng, table(rng, 10, 3)))
