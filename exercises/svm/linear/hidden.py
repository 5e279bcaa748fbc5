import numpy as np

from grader import case, valid

from ..shared import best_multipliers, both_classes, is_free, two_clouds


@valid
def within_the_ranges(x, y, C):
    if not (x.ndim == 2 and x.size and len(x) == len(y) and both_classes(y)):
        return False
    return len(x) <= 30 and x.shape[1] <= 4 and np.abs(x).max() <= 4 and 0.05 <= C <= 5


def problem(rng, C, rows=20, columns=2, apart=1.6, spread=0.8, positives=None, shift=0):
    """Some sample ends on the band's edge, which is where an answer by SMO reads b from."""
    while True:
        x, y = two_clouds(rng, rows, columns, apart, spread, positives)
        x = (x + shift).round(2)
        if rows == 2 or is_free(best_multipliers(x @ x.T, y, C), C).any():
            return dict(x=x, y=y, C=C)


@case(zh="相互交错的类别")
def overlapping_classes(rng):
    return problem(rng, C=1.0, rows=30)


@case(zh="线性可分的类别")
def separable_classes(rng):
    return problem(rng, C=1.0, rows=12, apart=2.4, spread=0.35)


@case(repeat=2, zh="C 较小")
def small_C(rng):
    C = round(rng.uniform(0.05, 0.1), 2)
    return problem(rng, C, rows=11, apart=1.8, spread=0.5)


@case(zh="C 较大")
def large_C(rng):
    return problem(rng, C=5.0, rows=10, apart=0.6, spread=0.2)


@case(weight=3, zh="远离原点的数据")
def away_from_the_origin(rng):
    return problem(rng, C=1.0, columns=1, spread=0.6, shift=rng.choice([-2, 2]))


@case(zh="两类样本数量悬殊")
def unequal_classes(rng):
    return problem(rng, C=0.5, apart=2, spread=0.6, positives=int(rng.choice([5, 15])))


@case(zh="四个特征")
def four_features(rng):
    return problem(rng, C=0.3, columns=4, shift=rng.choice([-0.5, 0.5], 4))


@case(zh="有一个样本标错了")
def one_mislabelled_sample(rng):
    inputs = problem(rng, C=1.0, rows=16, apart=2.4, spread=0.4)
    inputs["y"][0] *= -1
    return inputs


@case(zh="只有两个样本")
def two_samples(rng):
    return problem(rng, C=0.5, rows=2, apart=rng.uniform(1, 1.4), shift=rng.uniform(-1, 1, 2))


@case(repeat=3, weight=0.5, zh="有重复的样本")
def repeated_samples(rng):
    """Each copy of a mislabelled sample has a loss of its own."""
    while True:
        x, y = two_clouds(rng, 10, 2, apart=2, spread=0.6)
        rows = rng.permutation([*range(10), 0, 0, 0])
        y[0] *= -1
        x, y = x[rows].round(2), y[rows]
        if is_free(best_multipliers(x @ x.T, y, 0.5), 0.5).any():
            return dict(x=x, y=y, C=0.5)


def rings(rng, inner, outer):
    """Pairs of opposite points, so that both classes have their mean at exactly 0."""
    x = rng.choice([-1, 1], (inner + outer, 2)) * rng.integers(1, 4, (inner + outer, 2)) / 4
    x[inner:] *= 4
    y = np.repeat(rng.permutation([-1, 1]), [inner, outer])
    return dict(x=np.vstack([x, -x]), y=np.tile(y, 2), C=1.0)


@case(weight=0.5, zh="梯度为 0")
def a_gradient_of_zero(rng):
    return rings(rng, 2, 2)


@case(weight=0.5, zh="两类的中心重合")
def classes_with_one_centre(rng):
    """Only b has a gradient."""
    return rings(rng, 2, 4)
