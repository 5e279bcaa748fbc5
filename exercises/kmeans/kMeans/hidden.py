"""The start is the student's own, so a case relies on data that shows a mistake from most starts.

Every call costs time in a class, so the data are as small as that allows.
"""

import itertools
import math

import numpy as np

from grader import Inputs, Wrong, case, check, valid

from ...common import blobs, distances
from .check import check_distances, is_close, parts_of

TIE = 1e-5  # centres whose distances differ by less are equally near

# With k = 3, seven starts in ten leave a cluster empty.
EMPTYING = [[90, y] for y in (1, 2, 4, 8, 9, 11)] + [[91, -1], [95, 1]]
EMPTYING += [[-32, -25], [9, 97], [-3, 99], [-87, 11]]

# With k = 2, six starts in ten have a round in which clusters swap samples but keep their sizes.
RING = [[28, 38], [35, 18], [49, -3], [47, -9], [22, -51], [-20, -56], [-60, -17], [-60, -5]]
RING += [[-44, 28], [-6, 1]]

# Beside 19 samples near -11, and with k = 2, these change sides one in each round. The centres
# still move in round 21 from every start whose mean is below 0, which is over half of them.
TAIL = [-0.18, 0.35, 0.91, 1.47, 2.04, 2.62, 3.22, 3.85, 4.51, 5.22, 5.97, 6.8, 7.71, 8.74, 9.93]
TAIL += [11.34, 13.08, 15.35, 18.55, 23.74, 89]
FROM_A_SLOW_START = """
for _ in range(15):  # until the start is one that needs many rounds
    result = kMeans(dataSet.copy(), {})
    if not isinstance(result, (tuple, list)) or np.mean(result[-1]) < 0:
        break
result
"""


@valid
def rows_differ(dataSet, k, maxIter=20):
    if not (dataSet.ndim == 2 and dataSet.size and 1 <= k <= len(dataSet) and maxIter >= 1):
        return False
    # Not merely different: a centre's move must be too large to pass for rounding.
    return (distances(dataSet, dataSet) < 0.004).sum() == len(dataSet)


@check
def follows_from_its_start(got, dataSet, k, maxIter=20):
    for result in got:
        replay(result, dataSet, k, maxIter)


def starts_vary(got, dataSet, k, maxIter):
    follows_from_its_start(got, dataSet, k, maxIter)
    starts = {frozenset(map(tuple, parts_of(result, dataSet, k)[3])) for result in got}
    if len(starts) == 1 and math.comb(len(dataSet), k) ** (len(got) - 1) > 10**10:
        raise Wrong(
            "every call started from the same rows; draw them at random, with no fixed seed",
            "每次调用的初始中心都相同；应当随机抽取，不要固定随机种子",
        )


def replay(result, dataSet, k, maxIter):
    centroids, clusters, lengths, start = parts_of(result, dataSet, k)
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
            expected=result_after(*endings[0], dataSet, start),
        )

    measured_from = []
    for before, assigned, after in reached:
        if (clusters == assigned).all():
            measured_from += [before, after]
        elif nearest(dataSet, after)[np.arange(len(dataSet)), clusters].all():
            measured_from.append(after)
    if not measured_from:
        right, yours = reached[0][1].tolist(), clusters.tolist()
        raise Wrong(
            f"from your start, {origin}, the centres are right, but your clusters are {yours}, "
            f"and they should be {right}",
            f"从你的初始中心 {origin} 出发，中心是对的，但你的簇号是 {yours}，而正确的是 {right}",
            expected=result_after(*reached[0], dataSet, start),
        )
    check_distances(dataSet, clusters, lengths, measured_from)


def result_after(before, clusters, after, dataSet, start):
    return after, np.c_[clusters, np.linalg.norm(dataSet - before[clusters], axis=1)], start


def nearest(dataSet, centres):
    """For each sample and centre, whether no other centre is nearer."""
    away = distances(dataSet, centres)
    return away <= away.min(axis=1, keepdims=True) + TIE


def rounds_from(dataSet, centres):
    """One round as (clusters, centres after), for each way to break its ties."""
    near = nearest(dataSet, centres)
    (tied,) = (near.sum(axis=1) > 1).nonzero()
    for choice in itertools.product(*map(np.flatnonzero, near[tied])):
        clusters = near.argmax(axis=1)
        clusters[tied] = choice
        members = clusters == np.arange(len(centres))[:, None]
        sizes = members.sum(axis=1, keepdims=True)
        yield clusters, np.divide(members @ dataSet, sizes, out=centres.copy(), where=sizes > 0)


def last_rounds(dataSet, start, maxIter):
    """Every (centres before, clusters, centres after) with which a run from this start can end."""
    endings, running = [], [start]
    for number in range(1, maxIter + 1):
        onward = {}
        for before in running:
            rounds = list(rounds_from(dataSet, before))
            for clusters, after in rounds:
                settled = abs(before - after).max() <= 1e-9
                if settled or number == maxIter or len(start) == 1:
                    endings.append((before, clusters, after))
                if not settled or len(rounds) > 1:  # a tie may be broken the other way next time
                    onward[after.tobytes()] = after
        running = onward.values()
    return endings


def calls(draws, dataSet, **args):
    return Inputs(dict(dataSet=dataSet.round(4), **args), draws=draws)


def cloud(rng, rows, columns):
    """No natural clusters, so that the details of each round decide the result."""
    return rng.uniform(-9, 9, (rows, columns)).round(2)


def disguised(rng, points):
    """Shuffled, turned, scaled and shifted, none of which changes how k-means runs."""
    turn = np.linalg.qr(rng.normal(size=(2, 2)))[0]
    return rng.permutation(points) @ turn * rng.uniform(0.3, 0.6) + rng.uniform(-5, 5, 2)


def long_tail(rng, **args):
    values = np.r_[np.linspace(-11.18, -10.82, 19) + rng.uniform(0, 0.01, 19), TAIL]
    dataSet = (rng.permutation(values) * rng.uniform(0.6, 1)).round(4)[:, None]
    call = FROM_A_SLOW_START.format(", ".join(args))
    return Inputs(dict(dataSet=dataSet, **args), call=call, draws=1)


@case(weight=2, zh="界限分明的几组点")
def separate_groups(rng):
    return calls(2, blobs(rng, [4, 3, 4])[0], k=3)


@case(weight=2, zh="排成一圈的点")
def points_on_a_ring(rng):
    return calls(7, disguised(rng, RING), k=2, maxIter=6)


@case(weight=2, zh="很多特征")
def many_features(rng):
    """The first and the last never vary, so a centre moves although they stay the same."""
    return calls(3, np.pad(cloud(rng, 10, 3), [(0, 0), (1, 1)], constant_values=4), k=2)


@case(weight=2, zh="收敛之前就停止")
def stopped_before_it_settles(rng):
    return calls(2, cloud(rng, 20, 2), k=2, maxIter=2)


@case(zh="只迭代一轮")
def one_round(rng):
    return calls(2, cloud(rng, 16, 3), k=4, maxIter=1)


@case(zh="收敛很慢")
def slow_to_settle(rng):
    return long_tail(rng, k=2)


@case(zh="允许迭代更多轮")
def more_rounds_allowed(rng):
    return long_tail(rng, k=2, maxIter=22)


@case(zh="中心每轮只移动一点")
def small_moves(rng):
    """From most starts, a round moves no centre by as much as 0.01, and yet is not the last."""
    values = np.sort(rng.uniform(0.0045, 0.006, 13)).cumsum() - rng.random()
    return calls(6, rng.permutation(values)[:, None], k=3, maxIter=8)


@case(zh="离群点自成一簇")
def an_outlier_ends_up_alone(rng):
    """It is row 0 and lies at the origin, so neither its index nor its values count as true."""
    return calls(5, np.vstack([[0, 0], rng.uniform(20, 23, (9, 2)).round(2)]), k=2, maxIter=6)


@case(weight=0.5, zh="只有一个簇")
def one_cluster(rng):
    return calls(1, cloud(rng, 9, 3), k=1)


@case(weight=0.5, zh="每个样本自成一簇")
def a_cluster_for_each_sample(rng):
    return calls(2, cloud(rng, 6, 2), k=6, maxIter=3)


@case(edge=True, zh="出现空簇")
def a_cluster_empties(rng):
    return calls(8, disguised(rng, EMPTYING), k=3, maxIter=5)


@case(edge=True, zh="距离并列")
def equally_near_centres(rng):
    grid = np.mgrid[:3.0, :3.0].reshape(2, -1).T
    return calls(5, rng.permutation(grid)[:7] + rng.integers(5), k=2, maxIter=6)


@case(edge=True, check=starts_vary, zh="每次调用都重新抽取")
def a_new_start_on_each_call(rng):
    return calls(5, cloud(rng, 12, 2), k=4, maxIter=1)
