import numpy as np

from grader import case, valid

from ...common import distances
from ..shared import has_clear_axes, spectrum, turned


@valid
def unique_but_for_signs(data, d):
    if not (data.ndim == 2 and data.size):
        return False
    return has_clear_axes(spectrum(distances(data, data))[0], d)


def cloud(rng, rows, columns):
    return turned(rng, rng.normal(size=(rows, columns)) * 5 * 0.7 ** np.arange(columns), columns)


@case(repeat=4, zh="降到更低的维数")
def fewer_dimensions(rng):
    columns = int(rng.integers(3, 7))
    return dict(data=cloud(rng, rng.integers(10, 26), columns), d=int(rng.integers(2, columns)))


@case(zh="保留全部维数")
def every_dimension(rng):
    return dict(data=cloud(rng, 15, 4), d=4)


@case(edge=True, zh="只保留一维")
def one_dimension(rng):
    return dict(data=cloud(rng, 12, 3), d=1)


@case(edge=True, zh="有重复的样本")
def repeated_samples(rng):
    return dict(data=rng.permutation(cloud(rng, 10, 3)[[*range(10), 0, 0, 1]]), d=2)


@case(edge=True, zh="特征数等于样本数")
def as_many_features_as_samples(rng):
    return dict(data=cloud(rng, 6, 6), d=3)
