from contextlib import suppress

import numpy as np

from grader import Wrong, case, check, valid

from .check import same_but_for_a_factor


def scatters(X, y):
    return [np.cov(X[y == each].T) * ((y == each).sum() - 1) for each in (0, 1)]


def gap(X, y):
    return X[y == 0].mean(axis=0) - X[y == 1].mean(axis=0)


@valid
def one_best_direction(X, y):
    if not (X.ndim == 2 and X.shape[1] >= 2 and len(X) == len(y) and set(y) == {0, 1}):
        return False
    if np.bincount(y).min() < 2 or np.linalg.norm(gap(X, y)) < 0.1:
        return False
    return np.linalg.eigvalsh(sum(scatters(X, y)))[0] > 0.5


@check
def by_scatters_or_covariances(got, expected, X, y):
    for divisors in (np.bincount(y) - 1, np.bincount(y)):
        within = sum(each / divisor for each, divisor in zip(scatters(X, y), divisors, strict=True))
        with suppress(Wrong):
            return same_but_for_a_factor(got, X @ np.linalg.solve(within, gap(X, y)))
    return same_but_for_a_factor(got, expected)


def problem(rng, sizes, columns):
    """Shuffled classes away from the origin, each with a slant of its own."""
    y = rng.permutation(np.repeat([0, 1], sizes))
    shapes, means = rng.normal(size=(2, columns, columns)), rng.normal(2, 2, (2, columns))
    X = np.einsum("ij,ijk->ik", rng.normal(size=(len(y), columns)), shapes[y]) + means[y]
    return dict(X=X.round(2), y=y)


@case(repeat=2, zh="两个特征")
def two_features(rng):
    return problem(rng, rng.integers(8, 21), 2)


@case(repeat=4, zh="多个特征")
def more_features(rng):
    return problem(rng, rng.integers(10, 21), rng.integers(3, 7))


@case(edge=True, repeat=2, zh="两类样本数量不同")
def unequal_classes(rng):
    return problem(rng, rng.permutation([rng.integers(5, 10), rng.integers(20, 31)]), 3)
