import numpy as np

from grader import Inputs, case, valid


@valid
def rows_differ(dataSet, k):
    return 1 <= k <= len(dataSet) == len(np.unique(dataSet, axis=0))


def points(rng, rows, columns, k):
    return dict(dataSet=rng.uniform(-9, 9, (rows, columns)).round(2), k=k)


@case(repeat=3, weight=2, zh="少量的点")
def a_few_points(rng):
    return Inputs(points(rng, int(rng.integers(8, 11)), 2, k=int(rng.integers(3, 5))), draws=400)


@case(weight=2, zh="很多行")
def many_rows(rng):
    return points(rng, 100, 2, k=22)


@case(zh="很多特征")
def many_features(rng):
    return points(rng, 8, 6, k=3)


@case(zh="只有一个特征")
def one_feature(rng):
    return points(rng, 7, 1, k=3)


@case(zh="不同的行含有相同的数")
def rows_that_share_values(rng):
    grid = np.array([[a, b] for a in range(3) for b in range(3)], dtype=float)
    return dict(dataSet=rng.permutation(grid) + rng.integers(5), k=4)


@case(zh="只取一个中心")
def one_centre(rng):
    return points(rng, 4, 3, k=1)


@case(weight=0.5, zh="取全部的行")
def every_row(rng):
    return Inputs(points(rng, 5, 2, k=5), draws=20)
