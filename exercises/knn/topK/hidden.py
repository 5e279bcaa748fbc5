import numpy as np

from grader import case, valid


@valid
def no_ties(i, k, x, y):
    if not (0 <= i < len(x) == len(y) and 1 <= k < len(x)):
        return False
    distances = np.sort(np.linalg.norm(x - x[i], axis=1))
    return np.diff(distances).min() > 1e-4


def samples(rng, rows, columns, k, i=None):
    x = rng.uniform(-9, 9, (rows, columns)).round(2)
    y = rng.integers(0, 100, rows)
    return dict(i=int(rng.integers(rows)) if i is None else i, k=k, x=x, y=y)


@case(repeat=5, weight=2, zh="随机点")
def random_points(rng):
    return samples(rng, 40, int(rng.integers(2, 6)), k=int(rng.integers(7, 13)))


@case(zh="只取一个近邻")
def one_neighbour(rng):
    return samples(rng, 12, 3, k=1)


@case(zh="取其余全部样本")
def all_the_others(rng):
    return samples(rng, 9, 2, k=8)


@case(zh="第一个样本")
def first_sample(rng):
    return samples(rng, 15, 3, k=6, i=0)


@case(zh="最后一个样本")
def last_sample(rng):
    return samples(rng, 15, 3, k=6, i=14)


@case(zh="只有一个特征")
def one_feature(rng):
    return samples(rng, 10, 1, k=5)


@case(zh="标签重复")
def repeated_labels(rng):
    return samples(rng, 30, 3, k=12) | dict(y=rng.choice([2, 5, 11], 30))


@case(zh="距离都很大")
def large_distances(rng):
    """A number such as 9999 does not stand in for infinity."""
    inputs = samples(rng, 12, 3, k=11)
    return inputs | dict(x=(inputs["x"] * 2000).round())


@case(zh="距离非常接近")
def nearly_equal_distances(rng):
    """Sample i is the centre of a thin shell, so rounded distances lose the order."""
    radii = rng.integers(2, 6) + 0.0004 * rng.permutation(12)
    directions = rng.normal(size=(12, 3))
    shell = directions * (radii / np.linalg.norm(directions, axis=1))[:, None]
    i = int(rng.integers(13))
    x = np.insert(shell, i, 0, axis=0) + rng.uniform(-3, 3, 3)
    return dict(i=i, k=8, x=x.round(5), y=rng.choice(100, 13, replace=False))
