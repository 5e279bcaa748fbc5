import numpy as np

from grader import Inputs, case, valid

from ..shared import repeated


@valid
def two_samples_or_more(data, wide=((0,), (0,))):
    return all(np.ndim(each) == 2 and len(each) >= 2 and np.size(each) for each in (data, wide))


def table(rng, rows, columns):
    """Correlated features, each with a mean of its own."""
    mixed = rng.normal(size=(rows, columns)) @ rng.normal(0, 2, (columns, columns))
    return (mixed + rng.uniform(-20, 20, columns)).round(2)


@case(repeat=4, zh="相关的特征")
def correlated_features(rng):
    return dict(data=table(rng, int(rng.integers(10, 61)), int(rng.integers(2, 7))))


@case(zh="特征的尺度相差悬殊")
def very_different_scales(rng):
    return dict(data=rng.normal([0.5, 40, 900], [0.03, 5, 200], (25, 3)).round(3))


@case(edge=True, zh="只有一个特征")
def one_feature(rng):
    return dict(data=rng.uniform(0, 20, (9, 1)).round(2))


@case(edge=True, zh="样本数不多于特征数")
def no_more_samples_than_features(rng):
    tables = dict(data=table(rng, 5, 5), wide=table(rng, 2, 8))
    return Inputs(tables, call="covariance(data), covariance(wide)")


@case(edge=True, zh="某个特征恒定不变")
def a_constant_feature(rng):
    return dict(data=np.insert(table(rng, 12, 3), rng.integers(4), rng.integers(1, 9), axis=1))


@case(edge=True, zh="有重复的样本")
def repeated_samples(rng):
    return dict(data=repeated(rng, table(rng, 10, 3)))
