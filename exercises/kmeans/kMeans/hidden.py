import itertools
import math

import numpy as np

from grader import Inputs, Wrong, case, check, valid

from .check import check_distances, is_close, parts_of

TIE = 1e-5  # centres whose distances differ by less are equally near

# With k = 4, a third of all starts leave a cluster empty.
EMPTYING = [[-16, -6], [39, -1], [25, 29], [8, -1], [41, -4], [44, 1], [41, 0], [20, 63], [23, 32]]

# Ever wider gaps, along which the centres creep. With k = 8 they still move after round 20 from 93%
# of all starts, after round 30 from 80%, and in round 40 from half.
# fmt: off
LONG_TAIL = [
    0.92, 1.19, 1.91, 2.11, 2.19, 2.44, 2.52, 2.66, 2.73, 2.79, 2.9, 2.99, 3.09, 3.21, 3.37, 3.5,
    3.75, 4.05, 4.34, 4.54, 4.75, 4.94, 5.18, 5.43, 5.72, 6.05, 6.57, 7.24, 8.3, 9.67, 10.75, 12.12,
    13.3, 14.84, 16.62, 18.63, 20.85, 23.39, 25.2, 27.43, 28.92, 30.82, 33.01, 36.73, 41.08, 46.46,
    52.72, 58.93, 67.26, 74.34, 83.58, 94.94, 103.67, 111.74, 126.06, 137.63, 143.26, 153.32,
    179.17, 217.47,
]
# fmt: on


@valid
def rows_differ(dataSet, k, maxIter=20):
    if not (dataSet.ndim == 2 and dataSet.size and 1 <= k <= len(dataSet) and maxIter >= 1):
        return False
    gaps = np.abs(dataSet[:, None] - dataSet).max(axis=2)
    # Not merely different: a centre's move must be too large to pass for rounding.
    return (gaps[np.triu_indices(len(dataSet), 1)] > 0.015).all()


@check
def follows_from_its_start(got, dataSet, k, maxIter=20):
    starts = {replay(result, dataSet, k, maxIter) for result in got}
    if len(starts) == 1 and math.comb(len(dataSet), k) ** (len(got) - 1) > 10**12:
        raise Wrong(
            "every call started from the same rows; draw them at random, with no fixed seed",
            "每次调用的初始中心都相同；应当随机抽取，不要固定随机种子",
        )


def replay(result, dataSet, k, maxIter):
    """Raises Wrong unless the result follows from its start. Gives the rows of that start."""
    centroids, clusters, distances, start = parts_of(result, dataSet, k)
    endings = last_rounds(dataSet, start, maxIter)
    reached = [ending for ending in endings if is_close(centroids, ending[-1])]
    origin = start.round(4).tolist()
    if not reached:
        right, yours = endings[0][-1].round(4).tolist(), centroids.round(4).tolist()
        raise Wrong(
            f"from your start, {origin}, with maxIter = {maxIter}, your centres end at {yours}, "
            f"but they should end at {right}",
            f"从你的初始中心 {origin} 出发，maxIter = {maxIter} 时，"
            f"你的中心停在 {yours}，而正确的位置是 {right}",
            expected=result_after(endings[0], dataSet, start),
        )

    measured_from = []
    for before, assigned, after in reached:
        if np.array_equal(clusters, assigned):
            measured_from += [before, after]
        elif nearest(dataSet, after)[np.arange(len(dataSet)), clusters].all():
            measured_from.append(after)
    if not measured_from:
        right, yours = reached[0][1].tolist(), clusters.tolist()
        raise Wrong(
            f"from your start, {origin}, the centres are right, but your clusters are {yours}, "
            f"and they should be {right}",
            f"从你的初始中心 {origin} 出发，中心是对的，但你的簇号是 {yours}，而正确的是 {right}",
            expected=result_after(reached[0], dataSet, start),
        )
    check_distances(dataSet, clusters, distances, measured_from)
    return frozenset(map(tuple, start))


def result_after(last_round, dataSet, start):
    before, clusters, after = last_round
    return after, np.c_[clusters, np.linalg.norm(dataSet - before[clusters], axis=1)], start


def nearest(dataSet, centres):
    """For each sample and centre, whether no other centre is nearer."""
    distances = np.linalg.norm(dataSet[:, None] - centres, axis=2)
    return distances <= distances.min(axis=1, keepdims=True) + TIE


def rounds_from(dataSet, centres):
    """One round as (centres before, clusters, centres after), for each way to break its ties."""
    near = nearest(dataSet, centres)
    tied = np.flatnonzero(near.sum(axis=1) > 1)
    for choice in itertools.product(*map(np.flatnonzero, near[tied])):
        clusters = near.argmax(axis=1)
        clusters[tied] = choice
        members = clusters == np.arange(len(centres))[:, None]
        sizes = members.sum(axis=1, keepdims=True)
        means = members @ dataSet / np.maximum(sizes, 1)
        yield centres, clusters, np.where(sizes, means, centres)


def last_rounds(dataSet, start, maxIter):
    """Every round with which a right run from this start can end."""
    endings, running = [], [start]
    for number in range(1, maxIter + 1):
        onward = {}
        for centres in running:
            rounds = list(rounds_from(dataSet, centres))
            for before, clusters, after in rounds:
                settled = np.allclose(before, after, rtol=0, atol=1e-9)
                if settled or number == maxIter or len(start) == 1:
                    endings.append((before, clusters, after))
                if not settled or len(rounds) > 1:  # a tie may be broken the other way next time
                    onward[after.tobytes()] = after
        running = onward.values()
    return endings


def cloud(rng, rows, columns, draws, **args):
    """No natural clusters, so that the details of each round decide the result."""
    return Inputs(dict(dataSet=rng.uniform(-9, 9, (rows, columns)).round(2), **args), draws=draws)


def long_tail(rng, **args):
    """Scaling and shifting the samples leaves the number of rounds as it is."""
    values = rng.permutation(LONG_TAIL) * rng.uniform(0.4, 0.8) + rng.uniform(-5, 5)
    return Inputs(dict(dataSet=values.round(4)[:, None], k=8, **args), draws=4)


@case(zh="界限分明的几组点")
def separate_groups(rng):
    middles = rng.uniform(-20, 20, (4, 2))
    points = rng.permutation(rng.normal(middles.repeat(6, axis=0), 1.5))
    return Inputs(dict(dataSet=points.round(2), k=4), draws=6)


@case(weight=2, zh="没有明显分组的点")
def no_clear_groups(rng):
    """Close together, so that the last moves are small."""
    return Inputs(dict(dataSet=rng.uniform(-1.2, 1.2, (40, 2)).round(2), k=3), draws=10)


@case(weight=2, zh="排成一圈的点")
def points_on_a_ring(rng):
    """The border between the clusters turns, so they swap samples and keep their sizes."""
    angles = (rng.permutation(16) + rng.uniform(0, 0.3, 16)) * np.pi / 8
    ring = np.c_[8 * np.cos(angles), 5 * np.sin(angles)] + rng.uniform(-5, 5, 2)
    return Inputs(dict(dataSet=ring.round(2), k=2), draws=20)


@case(zh="很多特征")
def many_features(rng):
    return cloud(rng, 20, 5, draws=6, k=3)


@case(zh="只迭代一轮")
def one_round(rng):
    return cloud(rng, 25, 3, draws=6, k=4, maxIter=1)


@case(zh="收敛之前就停止")
def stopped_before_it_settles(rng):
    return cloud(rng, 40, 2, draws=6, k=4, maxIter=int(rng.integers(2, 4)))


@case(zh="收敛很慢")
def slow_to_settle(rng):
    return long_tail(rng)


@case(zh="允许迭代更多轮")
def more_rounds_allowed(rng):
    return long_tail(rng, maxIter=40)


@case(zh="中心每轮只移动一点")
def small_moves(rng):
    """From most starts, a round moves no centre by as much as 0.01, and yet is not the last."""
    values = np.sort(rng.uniform(0.0155, 0.019, 60)).cumsum() - rng.random()
    return Inputs(dict(dataSet=rng.permutation(values).round(4)[:, None], k=4), draws=7)


@case(weight=2, zh="出现空簇")
def a_cluster_empties(rng):
    turn = np.linalg.qr(rng.normal(size=(2, 2)))[0]
    points = rng.permutation(EMPTYING) @ turn * rng.uniform(0.3, 0.6) + rng.uniform(-5, 5, 2)
    return Inputs(dict(dataSet=points.round(2), k=4), draws=60)


@case(zh="离群点自成一簇")
def an_outlier_ends_up_alone(rng):
    """It is row 0 and lies at the origin, so neither its index nor its values count as true."""
    group = rng.uniform(10, 13, (9, 2)).round(2)
    return Inputs(dict(dataSet=np.vstack([[0, 0], group]), k=2), draws=12)


@case(zh="有的特征取值不变")
def features_that_never_vary(rng):
    dataSet = np.full((25, 3), float(rng.integers(1, 6)))
    dataSet[:, 1] = rng.uniform(-9, 9, 25).round(2)
    return Inputs(dict(dataSet=dataSet, k=3), draws=8)


@case(zh="距离并列")
def equally_near_centres(rng):
    grid = np.array([[a, b] for a in range(3) for b in range(3)], dtype=float)
    return Inputs(dict(dataSet=rng.permutation(grid)[:7] + rng.integers(5), k=2), draws=12)


@case(weight=0.5, zh="只有一个簇")
def one_cluster(rng):
    return cloud(rng, 9, 3, draws=2, k=1)


@case(weight=0.25, zh="每个样本自成一簇")
def a_cluster_for_each_sample(rng):
    return cloud(rng, 5, 2, draws=3, k=5)
