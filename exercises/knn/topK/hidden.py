import numpy as np

from grader import case, valid


@valid
def no_ties(i, k, x, y):
    if not (0 <= i < len(x) == len(y) and 1 <= k < len(x)):
        return False
    return np.diff(np.sort(np.linalg.norm(x - x[i], axis=1))).min() > 1e-4


def samples(rng, rows, columns, k, i=None, reach=9):
    """The labels all differ, and none is its own row number."""
    x = rng.uniform(-reach, reach, (rows, columns)).round(2)
    y = np.roll(np.arange(rows), rng.integers(2, rows - 1))
    return dict(i=int(rng.integers(rows)) if i is None else i, k=k, x=x, y=y)


@case(repeat=4, weight=2, zh="随机点")
def random_points(rng):
    return samples(rng, 40, int(rng.integers(2, 6)), k=int(rng.integers(7, 13)))


@case(weight=0.5, zh="只取一个近邻")
def one_neighbour(rng):
    return samples(rng, 12, 3, k=1)


@case(zh="取其余全部样本")
def all_the_others(rng):
    return samples(rng, 9, 1, k=8)


@case(zh="第一个样本")
def first_sample(rng):
    return samples(rng, 15, 3, k=6, i=0)


@case(zh="最后一个样本")
def last_sample(rng):
    return samples(rng, 15, 3, k=6, i=14)


@case(edge=True, zh="标签重复")
def repeated_labels(rng):
    return samples(rng, 30, 4, k=20) | dict(y=rng.choice([2, 5, 11], 30))


@case(edge=True, zh="距离都很大")
def large_distances(rng):
    """A number such as 9999 does not stand in for infinity."""
    return samples(rng, 20, 4, k=19, reach=18000)


@case(edge=True, zh="距离非常接近")
def nearly_equal_distances(rng):
    """Sample i is the centre of a thin shell, so rounded distances lose the order."""
    inputs, shell = samples(rng, 13, 3, k=8), rng.normal(size=(13, 3))
    radii = rng.integers(2, 6) + 0.0004 * rng.permutation(13)
    radii[inputs["i"]] = 0
    shell *= (radii / np.linalg.norm(shell, axis=1))[:, None]
    return inputs | dict(x=(shell + rng.uniform(-3, 3, 3)).round(5))
