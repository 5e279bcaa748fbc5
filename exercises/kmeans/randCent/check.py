from math import comb

import numpy as np

from grader import Wrong, as_array, check

FALSE_ALARMS = 1e-9  # for each of a case's three tests of chance


@check
def fair_draws(got, dataSet, k):
    rows = len(dataSet)
    drawn = np.array([rows_in(centroids, dataSet, k) for centroids in got], dtype=float)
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
        together = (drawn.T @ drawn)[np.triu_indices(rows, 1)]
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


def rows_in(centroids, dataSet, k):
    """Which rows of the data one draw holds."""
    centroids = as_array(centroids, (k, dataSet.shape[1]))
    matches = (np.abs(centroids[:, None] - dataSet) < 1e-4).all(axis=2)
    if not matches.any(axis=1).all():
        stray = centroids[matches.any(axis=1).argmin()].round(4).tolist()
        raise Wrong(
            f"the centre {stray} is not a row of dataSet", f"中心 {stray} 不是 dataSet 中的行"
        )
    if matches.sum(axis=0).max() > 1:
        row = matches.sum(axis=0).argmax()
        raise Wrong(f"one call drew row {row} twice", f"有一次调用把第 {row} 行抽了两遍")
    return matches.any(axis=0)


def chance_of_neighbours(count, trials, rows, k):
    """How likely fair draws are to hold so many pairs of neighbouring rows in all, or so few.

    A slight liking for the next row shows in this total long before it does in any one pair.
    """
    ways = [comb(k - 1, pairs) * comb(rows - k + 1, k - pairs) for pairs in range(k)]
    one_draw = [number / comb(rows, k) for number in ways]
    total = np.ones(1)
    for _ in range(trials):
        total = np.convolve(total, one_draw)
    return min(total[: count + 1].sum(), total[count:].sum())


def least_believable(counts, trials, chance):
    """The place of a count that fair draws all but never give, by Chernoff's bound; or None."""
    share = np.clip(counts / trials, 1e-12, 1 - 1e-12)
    chance = min(chance, 1 - 1e-12)
    divergence = share * np.log(share / chance) + (1 - share) * np.log((1 - share) / (1 - chance))
    too_odd = trials * divergence.max() > np.log(2 * len(counts) / FALSE_ALARMS)
    return int(divergence.argmax()) if too_odd else None
