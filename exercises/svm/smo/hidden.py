import numpy as np

from grader import case, valid

from ..shared import both_classes, two_clouds


@valid
def a_kernel_matrix_of_different_samples(K, y, C):
    if not (both_classes(y) and K.shape == (len(y), len(y)) and np.array_equal(K, K.T)):
        return False
    if not (len(y) <= 16 and np.abs(K).max() <= 10 and 0.05 <= C <= 5):
        return False
    eta = K.diagonal()[:, None] + K.diagonal() - 2 * K
    return np.linalg.eigvalsh(K)[0] > -1e-9 and eta[np.triu_indices(len(y), 1)].min() >= 0.01


# Kernels of high rank leave many multipliers off their bounds, so that a random partner is
# seldom useless and a solver that stops after a few idle sweeps has really finished.
def linear(x):
    x = x.round(1)  # so that the matrix is exact in a few decimals
    return (x @ x.T).round(2)


def gaussian(x, gamma):
    return np.exp(-gamma * ((x[:, None] - x) ** 2).sum(axis=2)).round(3)


@case(repeat=2, zh="线性核与相互交错的类别")
def linear_kernel_and_overlapping_classes(rng):
    x, y = two_clouds(rng, 12, 6, apart=0.8, spread=0.6)
    return dict(K=linear(x), y=y, C=round(rng.uniform(0.5, 1), 1))


@case(zh="线性可分的类别")
def separable_classes(rng):
    x, y = two_clouds(rng, 8, 8, apart=2, spread=0.6)
    return dict(K=linear(x), y=y, C=2.0)


@case(zh="高斯核")
def gaussian_kernel(rng):
    x, y = two_clouds(rng, 16, 3, apart=1.5, spread=1)
    return dict(K=gaussian(x, 0.5), y=y, C=1.0)


@case(zh="多项式核")
def polynomial_kernel(rng):
    corners = np.array([[1, 1], [-1, -1], [1, -1], [-1, 1]] * 2)
    corners = rng.permutation(corners)
    x = 0.6 * corners + rng.uniform(-0.4, 0.4, corners.shape)
    return dict(K=((linear(x) + 1) ** 2).round(4), y=corners.prod(axis=1), C=1.0)


@case(zh="C 较小")
def small_C(rng):
    x, y = two_clouds(rng, 12, 12, apart=1.6, spread=0.7)
    return dict(K=linear(x), y=y, C=round(rng.uniform(0.2, 0.3), 2))


@case(zh="C 较大")
def large_C(rng):
    x, y = two_clouds(rng, 12, 2, apart=1, spread=1)
    return dict(K=gaussian(x, 1), y=y, C=5.0)


@case(zh="两类样本数量悬殊")
def unequal_classes(rng):
    x, y = two_clouds(rng, 12, 3, apart=1.5, spread=1, positives=int(rng.choice([3, 9])))
    return dict(K=gaussian(x, 0.5), y=y, C=2.0)


@case(zh="样本按类别排列")
def samples_sorted_by_class(rng):
    x, y = two_clouds(rng, 12, 2, apart=1.5, spread=0.8)
    order = y.argsort()
    return dict(K=gaussian(x[order], 1), y=y[order], C=1.5)


@case(weight=0.5, zh="只有两个样本")
def two_samples(rng):
    x, y = two_clouds(rng, 2, 2, apart=rng.uniform(1.2, 2), spread=1)
    return dict(K=linear(x + rng.uniform(-1, 1, 2)), y=y, C=3.0)
