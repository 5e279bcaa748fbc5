import numpy as np

from grader import case, valid


@valid
def same_length(vecA, vecB):
    is_pair = vecA.shape == vecB.shape == (len(vecA),) and len(vecA) >= 1
    return is_pair and np.abs([vecA, vecB]).max() <= 1000


def pair(rng, features, reach=9):
    vecA, vecB = rng.uniform(-reach, reach, (2, features)).round(2)
    return dict(vecA=vecA, vecB=vecB)


@case(zh="平面上的点")
def points_in_the_plane(rng):
    return pair(rng, 2)


@case(repeat=2, zh="多个特征")
def several_features(rng):
    return pair(rng, int(rng.integers(3, 7)))


@case(zh="很多特征")
def many_features(rng):
    return pair(rng, 50, reach=1000)


@case(weight=0.5, zh="只有一个特征")
def one_feature(rng):
    return dict(vecA=rng.uniform(-9, -1, 1).round(2), vecB=rng.uniform(1, 9, 1).round(2))


@case(zh="几个特征的差相同")
def equal_differences(rng):
    point = rng.integers(-9, 10, 5).astype(float)
    return dict(vecA=point, vecB=point + rng.permutation([1, 1, -1, 1, 0]) * rng.integers(2, 9))


@case(zh="非常接近的点")
def points_close_together(rng):
    point = rng.uniform(-1, 1, 3).round(3)
    return dict(vecA=point, vecB=(point + rng.integers(1, 6, 3) / 1000).round(3))


@case(weight=0.25, zh="两点重合")
def equal_points(rng):
    point = rng.integers(1, 9, 3) / 2
    return dict(vecA=point, vecB=point.copy())
