"""By default, a case makes just enough calls to expose a row that is never drawn."""

import numpy as np

from grader import Inputs, case, valid


@valid
def rows_differ(dataSet, k):
    return 1 <= k <= len(dataSet) == len(np.unique(dataSet, axis=0))


def points(rng, rows, columns, k, draws=60):
    return Inputs(dict(dataSet=rng.uniform(-9, 9, (rows, columns)).round(2), k=k), draws=draws)


@case(repeat=2, weight=3, zh="少量的点")
def a_few_points(rng):
    """Enough calls to show a pair of rows that never comes together."""
    return points(rng, int(rng.integers(7, 10)), 2, k=4, draws=150)


@case(weight=2, zh="很多行")
def many_rows(rng):
    """With so large a k, a few calls show a liking for neighbouring rows."""
    return points(rng, 100, 2, k=45)


@case(zh="很多特征")
def many_features(rng):
    return points(rng, 8, 6, k=3)


@case(zh="不同的行含有相同的数")
def rows_that_share_values(rng):
    grid = np.mgrid[:3.0, :3.0].reshape(2, -1).T
    return Inputs(dict(dataSet=rng.permutation(grid) + rng.integers(5), k=4), draws=60)


@case(zh="只取一个中心")
def one_centre(rng):
    """Enough calls to show that the end rows have half their chance, as with a rounded index."""
    return points(rng, 3, 1, k=1, draws=800)


@case(weight=0.5, zh="取全部的行")
def every_row(rng):
    return points(rng, 5, 2, k=5, draws=5)
