from functools import cache
from math import comb

import numpy as np

from grader import Wrong, as_array, check

FALSE_ALARMS = 1e-9  # for each of a case's three tests of chance


@check
def fair_draws(got, dataSet, k):
    rows = len(dataSet)
    drawn = rows_drawn(got, dataSet, k)
    if k < rows and (drawn == drawn[0]).all():
        raise Wrong("every call gave the same rows", "每次调用得到的都是同样的几行")

    counts = drawn.sum(axis=0)
    if (row := least_believable(counts, len(got), k / rows)) is not None:
        times, fair = int(counts[row]), round(len(got) * k / rows)
        raise Wrong(
            f"in {len(got)} calls, row {row} was drawn {times} times; about {fair} would be fair",
            f"在 {len(got)} 次调用中，第 {row} 行被抽中 {times} 次，而正常应在 {fair} 次左右",
        )

    if k > 1:
        # Not with @, whose threads spin for far longer than this takes.
        together = np.einsum("ci,cj->ij", drawn, drawn)[np.triu_indices(rows, 1)]
        if least_believable(together, len(got), k * (k - 1) / rows / (rows - 1)) is not None:
            raise Wrong(
                "some rows are drawn together far more or less often than chance allows",
                "某些行被同时抽中的次数明显过多或过少，不像是随机的",
            )
        neighbours = int((drawn[:, 1:] * drawn[:, :-1]).sum())
        if chance_of_neighbours(neighbours, len(got), rows, k) < FALSE_ALARMS / 2:
            raise Wrong(
                "neighbouring rows are drawn together far more or less often than chance allows",
                "相邻的行被同时抽中的次数明显过多或过少，不像是随机的",
            )


def rows_drawn(got, dataSet, k):
    """For each call and each row of the data, 1 if the call drew that row, and else 0."""
    shape = (k, dataSet.shape[1])
    try:
        centres = as_array(np.array(got), (len(got), *shape))
    except (ValueError, Wrong):  # slower, but it speaks of one call's shape
        centres = np.array([as_array(centroids, shape) for centroids in got])
    matches = np.ones((len(got), k, len(dataSet)), dtype=bool)
    for column, values in enumerate(dataSet.T):
        own = centres[:, :, column, None]
        matches &= (values - 1e-4 < own) & (own < values + 1e-4)
    if len(strays := centres[~matches.any(axis=2)]):
        stray = strays[0].round(4).tolist()
        raise Wrong(
            f"the centre {stray} is not a row of dataSet", f"中心 {stray} 不是 dataSet 中的行"
        )
    drawn = matches.sum(axis=1, dtype=float)
    if drawn.max() > 1:
        row = np.argwhere(drawn > 1)[0, 1]
        raise Wrong(f"one call drew row {row} twice", f"有一次调用把第 {row} 行抽了两遍")
    return drawn


def chance_of_neighbours(count, trials, rows, k):
    """How likely fair draws are to hold so many pairs of neighbouring rows in all, or so few.

    A slight liking for the next row shows in this total long before it does in any one pair.
    """
    chances = chances_of_each_total(trials, rows, k)
    return min(chances[: count + 1].sum(), chances[count:].sum())


@cache
def chances_of_each_total(trials, rows, k):
    one_draw = [comb(k - 1, n) * comb(rows - k + 1, k - n) / comb(rows, k) for n in range(k)]
    return np.polynomial.polynomial.polypow(one_draw, trials, maxpower=trials)


def least_believable(counts, trials, chance):
    """The place of a count that fair draws all but never give, by Chernoff's bound; or None."""
    share = np.clip(counts / trials, 1e-12, 1 - 1e-12)
    chance = min(chance, 1 - 1e-12)
    divergence = share * np.log(share / chance) + (1 - share) * np.log((1 - share) / (1 - chance))
    too_odd = trials * divergence.max() > np.log(2 * len(counts) / FALSE_ALARMS)
    return int(divergence.argmax()) if too_odd else None
