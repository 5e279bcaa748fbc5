import numpy as np

from grader import Inputs, case, valid

CHANCES = "next_centre_probabilities(dataSet, centroids)"
WHEEL = "[roulette(probabilities.copy(), r) for r in spins]"


@valid
def well_posed(dataSet=None, centroids=None, probabilities=None, first=None, spins=()):
    if not all(0 <= r < 1 for r in spins):
        return False
    if probabilities is not None:
        return is_a_wheel(probabilities, spins)
    if dataSet.ndim != 2 or not dataSet.size:
        return False
    if centroids is not None and not has_a_next_centre(dataSet, centroids):
        return False
    return first is None or (0 <= first < len(dataSet) and spins_are_clear(dataSet, first, spins))


def is_a_wheel(probabilities, spins):
    if not len(spins) or (probabilities < 0).any() or abs(probabilities.sum() - 1) > 1e-12:
        return False
    sums_are_exact = (probabilities * 1024 % 1 == 0).all()
    return sums_are_exact or all(is_clear(probabilities, r) for r in spins)


def has_a_next_centre(dataSet, centroids):
    if not len(centroids) or centroids.shape[1:] != dataSet.shape[1:]:
        return False
    is_at = (dataSet[:, None] == centroids).all(axis=2)
    return is_at.any(axis=0).all() and squares(dataSet, centroids).sum() > 1e-3


def spins_are_clear(dataSet, first, spins):
    rows = [first]
    for r in spins:
        weights = squares(dataSet, dataSet[rows])
        if weights.sum() <= 1e-3 or not is_clear(weights / weights.sum(), r):
            return False
        rows.append(np.searchsorted(weights.cumsum(), r * weights.sum()))
    return True


def squares(dataSet, centroids):
    return ((dataSet[:, None] - centroids) ** 2).sum(axis=2).min(axis=1)


def is_clear(probabilities, r):
    return np.abs(np.r_[0, probabilities.cumsum()] - r).min() >= 1e-5


def points(rng, rows, columns, reach=9):
    return rng.uniform(-reach, reach, (rows, columns)).round(2)


def chances(rng, dataSet, centres):
    centroids = rng.choice(np.unique(dataSet, axis=0), centres, replace=False)
    return dict(dataSet=dataSet, centroids=centroids)


def seeding(rng, dataSet, k):
    first = int(rng.integers(1, len(dataSet)))
    return dict(dataSet=dataSet, first=first, spins=rng.random(k - 1).round(3))


@case(zh="概率：一个中心")
def chances_with_one_centre(rng):
    return Inputs(chances(rng, points(rng, 9, 2), 1), call=CHANCES)


@case(zh="概率：多个中心")
def chances_with_several_centres(rng):
    return Inputs(chances(rng, points(rng, 20, 5, reach=0.4), 4), call=CHANCES)


@case(zh="轮盘：每一个区间")
def every_interval_of_the_wheel(rng):
    """Just inside both ends of each, so that rounded sums choose a neighbour."""
    widths = 10_000 + rng.multinomial(880_000, rng.dirichlet(np.ones(12)))
    ends = widths.cumsum()
    spins = rng.permutation(np.r_[ends - 12, ends - widths + 12]) / 10**6
    return Inputs(dict(probabilities=widths / 10**6, spins=spins.tolist()), call=WHEEL)


@case(repeat=2, weight=1.5, zh="选出多个中心")
def several_centres(rng):
    return seeding(rng, points(rng, 40, int(rng.integers(2, 6))), k=int(rng.integers(5, 7)))


@case(zh="只有一个特征")
def one_feature(rng):
    return seeding(rng, points(rng, 15, 1), k=4)


@case(edge=True, zh="轮盘：区间端点与零概率")
def edges_and_zeros_of_the_wheel(rng):
    widths = 1 + rng.multinomial(11, np.full(5, 0.2))
    probabilities = np.r_[0, rng.permutation(np.r_[widths, 0, 0]), 0] / 16
    spins = rng.permutation(16) / 16
    return Inputs(dict(probabilities=probabilities, spins=spins.tolist()), call=WHEEL)


@case(edge=True, zh="重复的样本")
def repeated_samples(rng):
    """Every different row is chosen in the end."""
    dataSet = rng.permutation(points(rng, 6, 3).repeat(2, axis=0))
    call = f"kmeans_pp(dataSet.copy(), first, spins), {CHANCES}"
    return Inputs(chances(rng, dataSet, 2) | seeding(rng, dataSet, k=6), call=call)


@case(edge=True, zh="只选一个中心")
def one_centre(rng):
    """Beside an ordinary result, since this one takes no spin at all."""
    call = "kmeans_pp(dataSet.copy(), first, spins[:0]), kmeans_pp(dataSet, first, spins)"
    return Inputs(seeding(rng, points(rng, 30, 3), k=5), call=call)
