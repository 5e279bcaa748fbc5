import numpy as np

from grader import case, valid

from ..shared import cloud, falling, has_clear_axes, is_table, repeated


@valid
def unique_but_for_signs(data, k):
    return is_table(data) and len(data) >= len(data[0]) and has_clear_axes(data, k)


@case(repeat=3, zh="相关的特征")
def correlated_features(rng):
    columns = int(rng.integers(4, 8))
    data = cloud(rng, int(rng.integers(20, 61)), falling(rng, columns))
    return dict(data=data, k=int(rng.integers(2, columns)))


@case(zh="保留全部主成分")
def every_component(rng):
    return dict(data=cloud(rng, 40, falling(rng, 8)), k=8)


@case(zh="后一个特征的方差更大")
def the_second_feature_varies_more(rng):
    return dict(data=rng.normal([5, 30], [1, 6], (20, 2)).round(2), k=1)


@case(zh="特征的尺度相差悬殊")
def very_different_scales(rng):
    return dict(data=rng.normal([2, 40, 600, 9], [0.3, 8, 50, 2], (30, 4)).round(2), k=3)


@case(edge=True, zh="某个特征恒定不变")
def a_constant_feature(rng):
    data = cloud(rng, 18, falling(rng, 3))
    return dict(data=np.insert(data, rng.integers(3), rng.integers(1, 9), axis=1), k=2)


@case(edge=True, zh="特征数等于样本数")
def as_many_features_as_samples(rng):
    return dict(data=rng.uniform(0, 20, (4, 4)).round(2), k=2)


@case(edge=True, zh="有重复的样本")
def repeated_samples(rng):
    return dict(data=repeated(rng, cloud(rng, 15, falling(rng, 4))), k=2)


@case(edge=True, zh="数值都很小")
def small_values(rng):
    return dict(data=(cloud(rng, 30, falling(rng, 4)) / 200).round(5), k=3)
