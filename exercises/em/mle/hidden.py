import numpy as np

from grader import case, valid


@valid
def spread_out(x):
    if not (x.ndim == 1 and len(x) >= 2 and x.var() >= 0.001):
        return False
    # No value is so unlikely that log(density + 1e-10) would tell.
    density = np.exp(-((x - x.mean()) ** 2) / (2 * x.var())) / np.sqrt(2 * np.pi * x.var())
    return np.log1p(1e-10 / (density + 1e-300)).sum() < 5e-6 * (1 + abs(np.log(density).sum()))


def heights(rng, count):
    return rng.normal(rng.uniform(160, 178), rng.uniform(5, 8), count).round(1)


@case(repeat=3, weight=2, zh="身高")
def heights_of_a_class(rng):
    return dict(x=heights(rng, int(rng.integers(10, 60))))


@case(zh="只有两个观测值")
def two_values(rng):
    return dict(x=heights(rng, 2))


@case(zh="有正有负")
def both_signs(rng):
    return dict(x=rng.normal(-1, 4, 15).round(2))


@case(zh="方差很小")
def small_variance(rng):
    return dict(x=rng.normal(1.7, 0.07, 25).round(2))


@case(zh="重复的值")
def repeated_values(rng):
    return dict(x=rng.choice(heights(rng, 4), 20))


@case(zh="不对称的数据")
def skewed_data(rng):
    return dict(x=rng.exponential(5, 16).round(2))


@case(weight=2, zh="大样本")
def a_large_sample(rng):
    return dict(x=heights(rng, 400))
