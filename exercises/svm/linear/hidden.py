"""Most multipliers of each problem's dual are off their bounds, or it has only two samples.

A random partner is then seldom useless, so the textbook's simplified SMO, which stops after a few
idle sweeps, has really finished.
"""

import numpy as np

from grader import case, valid

from ..shared import both_classes


@valid
def within_the_ranges(x, y, C):
    if not (x.ndim == 2 and x.size and len(x) == len(y) and both_classes(y)):
        return False
    return len(x) <= 18 and x.shape[1] <= 12 and np.abs(x).max() <= 10 and 0.05 <= C <= 5


def problem(rng, C, edge=(6, 6), inside=(1, 1), outside=(0, 0)):
    """Built from its solution: so many of each class on the band's edge, inside it and outside."""
    y = np.repeat([1, -1] * 3, [*edge, *inside, *outside])
    kind = np.repeat([0, 1, 2], [sum(edge), sum(inside), sum(outside)])
    margins = np.choose(kind, [1, rng.uniform(-1, -0.3, len(y)), rng.uniform(1.5, 2.5, len(y))])
    alpha = C * np.choose(kind, [rng.uniform(0.45, 0.65, len(y)), 1, 0])
    alpha[kind == 0] -= y[kind == 0] * (alpha @ y) / sum(edge)
    pulls, length = alpha * y, np.sqrt(abs(alpha @ margins))  # the length of w
    columns = sum(edge)
    axes = np.linalg.qr(rng.normal(size=(len(y), columns - 1)))[0]
    across = (axes - np.outer(pulls, pulls @ axes) / (pulls @ pulls)) / np.sqrt(C)
    b = rng.choice([-1, 1]) * rng.uniform(1.5, 2.5)
    x = np.column_stack([(y * margins - b) / length, across])
    x = (x @ np.linalg.qr(rng.normal(size=(columns, columns)))[0]).round(3)
    rows = rng.permutation(len(y))
    return dict(x=x[rows], y=y[rows], C=C)


@case(repeat=2, zh="相互交错的类别")
def overlapping_classes(rng):
    return problem(rng, round(rng.uniform(0.4, 0.9), 1))


@case(zh="线性可分的类别")
def separable_classes(rng):
    return problem(rng, 1.0, edge=(5, 5), inside=(0, 0), outside=(1, 1))


@case(zh="C 较小")
def small_C(rng):
    return problem(rng, round(rng.uniform(0.1, 0.2), 2))


@case(zh="C 较大")
def large_C(rng):
    return problem(rng, float(rng.integers(3, 6)))


@case(zh="两类样本数量不同")
def unequal_classes(rng):
    return problem(rng, 1.0, edge=(4, 8), inside=(2, 0))


@case(zh="只有两个样本")
def two_samples(rng):
    x = rng.uniform(1, 2) + np.array([[0], [rng.uniform(1.2, 1.6)]])
    return dict(x=x.round(2), y=rng.permutation([-1, 1]), C=0.7)


@case(edge=True, zh="有重复的样本")
def repeated_samples(rng):
    """Three copies of each sample are worth a C three times as large."""
    inputs, rows = problem(rng, 1.5, edge=(3, 3), inside=(0, 0)), rng.permutation(18) % 6
    return dict(x=inputs["x"][rows], y=inputs["y"][rows], C=0.5)


@case(edge=True, zh="梯度为 0")
def a_gradient_of_zero(rng):
    """A first step of length 1 lands exactly on the minimum."""
    C, columns = 2.0 ** rng.integers(1, 3), rng.integers(2, 5)
    x = np.tile(rng.integers(-2, 3, columns) / 8, (2, 1))
    x[0, rng.integers(columns)] += rng.choice([-1, 1]) / C
    return dict(x=x, y=rng.permutation([-1, 1]), C=C)


@case(edge=True, zh="起初只有 b 的梯度不为 0")
def only_b_has_a_gradient_at_first(rng):
    """The lone sample of one class is the sum of the other two."""
    x = np.diag(rng.choice([-1, 1], 2) * rng.integers(6, 11, 2) / 4)
    return dict(
        x=np.vstack([x, x.sum(axis=0)]), y=rng.choice([-1, 1]) * np.array([1, 1, -1]), C=3.0
    )
