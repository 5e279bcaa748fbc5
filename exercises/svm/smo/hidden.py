from functools import wraps

import numpy as np

from grader import case, valid

from ..shared import best_multipliers, both_classes, is_free, two_clouds


@valid
def a_kernel_matrix_of_different_samples(K, y, C):
    if not (both_classes(y) and K.shape == (len(y), len(y)) and np.array_equal(K, K.T)):
        return False
    if not (len(y) <= 24 and np.abs(K).max() <= 1e5 and 0.05 <= C <= 5):
        return False
    eta = K.diagonal()[:, None] + K.diagonal() - 2 * K
    return np.linalg.eigvalsh(K)[0] > -1e-8 and eta[np.triu_indices(len(y), 1)].min() >= 0.01


def mostly_free(generator):
    """Draw until two thirds of the best multipliers are off their bounds, but not the first.

    A random partner is then seldom useless, so the textbook's simplified SMO, which stops after a
    few idle sweeps, has really finished. Those on a bound still show a mistake in the clipping,
    and the first stops a solver that takes it for everyone's partner.
    """

    @wraps(generator)
    def draw(rng):
        while True:
            inputs = generator(rng)
            free = is_free(best_multipliers(**inputs), inputs["C"])
            if free.mean() >= 2 / 3 and not free[0]:
                return inputs

    return draw


def linear(x):
    x = x.round(1)  # so that the matrix is exact in a few decimals
    return (x @ x.T).round(2)


def gaussian(x, gamma):
    return np.exp(-gamma * ((x[:, None] - x) ** 2).sum(axis=2)).round(3)


@case(repeat=2, zh="线性核")
@mostly_free
def linear_kernel(rng):
    x, y = two_clouds(rng, 12, 10, apart=0.8, spread=0.6)
    return dict(K=linear(x), y=y, C=round(rng.uniform(1, 1.5), 1))


@case(zh="高斯核")
@mostly_free
def gaussian_kernel(rng):
    x, y = two_clouds(rng, 16, 3, apart=1.5, spread=1)
    return dict(K=gaussian(x, 0.5), y=y, C=1.5)


@case(zh="C 较小")
@mostly_free
def small_C(rng):
    x, y = two_clouds(rng, 12, 16, apart=1.6, spread=0.7)
    return dict(K=linear(x), y=y, C=round(rng.uniform(0.25, 0.3), 2))


@case(zh="C 较大")
@mostly_free
def large_C(rng):
    x, y = two_clouds(rng, 12, 2, apart=1, spread=1)
    return dict(K=gaussian(x, 1), y=y, C=5.0)


@case(zh="只有两个样本")
def two_samples(rng):
    x, y = two_clouds(rng, 2, 2, apart=rng.uniform(1.2, 2), spread=1)
    return dict(K=linear(x + rng.uniform(-1, 1, 2)), y=y, C=3.0)


@case(edge=True, zh="某一类的乘子全部等于 C")
@mostly_free
def a_whole_class_at_C(rng):
    """Once the small class is there, only pairs within the other class can move."""
    x, y = two_clouds(rng, 24, 5, apart=1, spread=1, positives=7)
    return dict(K=gaussian(x, 1), y=y * rng.choice([-1, 1]), C=round(rng.uniform(0.7, 0.9), 1))


@case(edge=True, zh="远离原点的样本")
@mostly_free
def samples_far_from_the_origin(rng):
    """A large constant feature cancels in the right eta, but makes a wrong one's steps tiny."""
    x, y = two_clouds(rng, 12, 12, apart=0.8, spread=0.5)
    return dict(K=linear(np.insert(x, 0, rng.integers(150, 200), axis=1)), y=y, C=1.5)


@case(edge=True, zh="相距很远的样本")
def samples_far_apart(rng):
    """Eta is over 500, so that dividing by another power of it shows."""
    x, y = two_clouds(rng, 2, 2, apart=rng.uniform(23, 26), spread=1)
    return dict(K=linear(x), y=y, C=1.0)
