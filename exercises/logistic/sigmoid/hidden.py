import numpy as np

from grader import Inputs, case, valid

ALONE_AND_TOGETHER = "sigmoid(t.min().item()), sigmoid(t)"


@valid
def in_range(t):
    return np.size(t) > 0 and np.ndim(t) <= 2 and np.abs(t).max() <= 1000


@case(zh="一个正数")
def a_positive_number(rng):
    return dict(t=round(float(rng.uniform(0.1, 6)), 3))


@case(zh="一个负数")
def a_negative_number(rng):
    return dict(t=round(float(rng.uniform(-6, -0.1)), 3))


@case(repeat=2, zh="一维数组")
def flat_array(rng):
    return dict(t=rng.uniform(-13, 13, rng.integers(20, 31)).round(2))


@case(zh="二维数组")
def two_dimensions(rng):
    return dict(t=rng.uniform(-6, 6, (4, 3)).round(2))


@case(zh="接近零的得分")
def near_zero(rng):
    return dict(t=np.append(rng.uniform(-0.05, 0.05, 7).round(3), 0))


@case(edge=True, zh="整数")
def integers(rng):
    return Inputs(dict(t=rng.integers(-6, 7, 10)), call=ALONE_AND_TOGETHER)


@case(edge=True, repeat=2, zh="绝对值很大的得分")
def huge_scores(rng):
    sizes = np.array([-1000, -800, -50, -3, 3, 50, 800, 1000])
    t = rng.permutation(sizes * rng.uniform(0.9, 1, 8)).round(2)
    return Inputs(dict(t=t), call=ALONE_AND_TOGETHER)


@case(edge=True, zh="只有一个元素的数组")
def array_of_one(rng):
    return dict(t=rng.uniform(0.1, 4, 1).round(3))
