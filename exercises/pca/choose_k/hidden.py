"""The cases have different answers, so that no constant passes more than one."""

import numpy as np

from grader import Inputs, case, valid

from ..shared import cloud, falling, is_clear_share, is_table, repeated, shares_kept


@valid
def no_near_tie(data, share=0.95, other=None):
    return (
        is_table(data)
        and is_clear_share(data, share)
        and (other is None or no_near_tie(other, 0.9))
    )


def needing(k, data):
    """The data, with a share midway between what k - 1 and k components keep."""
    return dict(data=data, share=round(float(shares_kept(data)[k - 2 : k].mean()), 3))


def slowly_falling(rng, rows, columns):
    return cloud(rng, rows, falling(rng, columns, 0.7, 0.85))


def split(rng, k, columns, share):
    """Data whose first k components keep this share."""
    first, rest = rng.uniform(1, 3, k), rng.uniform(1, 2, columns - k)
    variances = np.append(first / first.sum() * share, rest / rest.sum() * (1 - share))
    return cloud(rng, 40, 300 * variances)


def twice(data, other):
    return Inputs(dict(data=data, other=other), call="choose_k(data), choose_k(other, 0.9)")


@case(zh="默认保留 95%")
def the_default_share(rng):
    return dict(data=split(rng, 5, 12, 0.955))


@case(zh="比例较低")
def a_low_share(rng):
    return needing(4, cloud(rng, 50, falling(rng, 10, 0.85, 0.95)))


@case(zh="比例较高")
def a_high_share(rng):
    return needing(13, slowly_falling(rng, 60, 16))


@case(zh="一个主成分就够了")
def one_component_is_enough(rng):
    return twice(rng.normal([50, 3], [1, 9], (20, 2)).round(2), split(rng, 7, 12, 0.91))


@case(zh="每个主成分都需要")
def every_component_is_needed(rng):
    return needing(9, slowly_falling(rng, 30, 9))


@case(zh="特征的尺度相差悬殊")
def very_different_scales(rng):
    return needing(7, rng.normal(100, [0.2, 30, 1, 45, 3, 40, 20, 25, 60, 35], (45, 10)).round(2))


@case(edge=True, zh="与所需的比例只差一点")
def very_near_the_share(rng):
    """Just short of the default, and just over a given share."""
    return twice(split(rng, 6, 11, 0.9497), split(rng, 8, 14, 0.9007))


@case(edge=True, zh="特征值相等")
def equal_eigenvalues(rng):
    steps = np.diag(rng.permutation([1.0] * 3 + [2.0] * 9)) * rng.integers(1, 5)
    return needing(10, rng.permutation(np.vstack([steps, -steps])) + rng.integers(-9, 10, 12))


@case(edge=True, zh="有为零的特征值")
def eigenvalues_of_zero(rng):
    """From more features than samples, and from constant features."""
    data = rng.normal(rng.uniform(-20, 20, 13), 3, (10, 13)).round(2)
    return needing(6, np.insert(data, [0, 3], rng.integers(1, 9, 2), axis=1))


@case(edge=True, zh="有重复的样本")
def repeated_samples(rng):
    """Counting each different row once gives another answer."""
    while True:
        inputs = needing(12, repeated(rng, cloud(rng, 20, falling(rng, 16, 0.85, 0.95))))
        if shares_kept(np.unique(inputs["data"], axis=0))[11] < inputs["share"]:
            return inputs
