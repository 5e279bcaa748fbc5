import numpy as np

from grader import case, valid


@valid
def spread_out(x):
    if not (len(x) >= 2 and x.var() >= 0.001):
        return False
    # No value is so unlikely that log(density + 1e-10) would tell.
    density = np.exp(-((x - x.mean()) ** 2) / (2 * x.var())) / np.sqrt(2 * np.pi * x.var())
    return np.log1p(1e-10 / (density + 1e-300)).sum() < 5e-6 * (1 + abs(np.log(density).sum()))


def heights(rng, count):
    """All different."""
    drawn = rng.normal(rng.uniform(160, 178), rng.uniform(5, 8), count)
    return rng.permutation(np.unique(drawn.round(2)))


@case(repeat=4, zh="身高")
def heights_of_a_class(rng):
    return dict(x=heights(rng, rng.integers(10, 60)))


@case(zh="不对称的数据")
def skewed_data(rng):
    return dict(x=rng.exponential(5, 16))


@case(edge=True, zh="只有两个观测值")
def two_values(rng):
    return dict(x=heights(rng, 2))


@case(edge=True, zh="负数和重复的值")
def negative_and_repeated_values(rng):
    return dict(x=rng.choice(rng.uniform(1, 9, 4).round(2) * [1, 1, -1, -1], 20))


@case(edge=True, zh="方差很小")
def small_variance(rng):
    return dict(x=heights(rng, 25) / 100)


@case(edge=True, zh="大样本")
def a_large_sample(rng):
    return dict(x=heights(rng, 400))
