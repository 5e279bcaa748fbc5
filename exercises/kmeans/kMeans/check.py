"""What a result of k-means must look like. The hidden cases also repeat the run from its start."""

import math

import numpy as np

from grader import Wrong, as_array, as_parts, check

TOLERANCE = 1e-4


@check
def looks_right(got, dataSet, k, maxIter=20):
    """The samples are so small that only maxIter = 1 can cut a run short."""
    centroids, clusters, distances, start = parts_of(got, dataSet, k)
    unsettled = maxIter == 1 or k == 1
    if maxIter == 1 and misplaced(dataSet, clusters, start) is None:
        check_balance(dataSet, clusters, centroids)
    elif (row := misplaced(dataSet, clusters, centroids)) is not None:
        raise Wrong(
            f"sample {row} is in cluster {clusters[row]}, but another centre is nearer",
            f"样本 {row} 被分到了簇 {clusters[row]}，但另一个中心离它更近",
        )
    elif maxIter > 1:
        check_balance(dataSet, clusters, centroids)
    check_distances(dataSet, clusters, distances, [centroids, start] if unsettled else [centroids])


def parts_of(got, dataSet, k):
    """The centres, each sample's cluster, each sample's distance, and the starting centres."""
    rows, columns = dataSet.shape
    centroids, assignment, start = as_parts(got, 3)
    centroids = as_array(centroids, (k, columns), name="centroids", finite=False)
    if not np.isfinite(centroids).all():
        raise Wrong(
            "a centre is NaN or infinite. An empty cluster has no mean, and keeps its centre",
            "有的中心是 NaN 或无穷大。空簇没有均值，它的中心应保持不动",
        )
    clusters, distances = as_array(assignment, (rows, 2), name="clusterAssment").T
    start = as_array(start, (k, columns), name="init_centroids")
    if not set(clusters.tolist()) <= set(range(k)):
        raise Wrong(
            f"column 0 of clusterAssment must hold cluster numbers, from 0 to {k - 1}",
            f"clusterAssment 的第 0 列应当是簇号，取值为 0 到 {k - 1}",
        )
    gaps = np.abs(start[:, None] - dataSet).max(axis=2)
    if gaps.min(axis=1).max() > TOLERANCE:
        raise Wrong(
            "init_centroids are not rows of dataSet. Did you copy them before the centres moved?",
            "init_centroids 不是 dataSet 中的行。移动中心之前，是否先复制了一份？",
        )
    if len(set(gaps.argmin(axis=1))) < k:
        raise Wrong(
            "init_centroids holds the same row twice; draw without replacement",
            "init_centroids 中同一行出现了两次；应当不放回地抽取",
        )
    return centroids, clusters.astype(int), distances, dataSet[gaps.argmin(axis=1)]


def is_close(got, expected):
    return (abs(got - expected) <= TOLERANCE * (1 + abs(expected))).all()


def misplaced(dataSet, clusters, centres):
    """A sample that has a nearer centre than its own, or None."""
    for row, point in enumerate(dataSet):
        own = math.dist(point, centres[clusters[row]])
        if any(math.dist(point, other) < own - 2 * TOLERANCE for other in centres):
            return row
    return None


def check_balance(dataSet, clusters, centroids):
    """The offsets of a cluster's samples from their mean cancel out."""
    pull = np.zeros_like(centroids)
    np.add.at(pull, clusters, dataSet - centroids[clusters])
    if np.abs(pull).max() > TOLERANCE * len(dataSet):
        j = np.abs(pull).max(axis=1).argmax()
        raise Wrong(
            f"centre {j} is not the mean of the samples in cluster {j}",
            f"中心 {j} 不是簇 {j} 中各样本的均值",
        )


def check_distances(dataSet, clusters, distances, allowed_centres):
    for centres in allowed_centres:
        right = np.linalg.norm(dataSet - centres[clusters], axis=1)
        if is_close(distances, right) or is_close(distances, right**2):
            return
    if any(are_from_other_points(dataSet, clusters, x) for x in (distances, abs(distances) ** 0.5)):
        raise Wrong(
            "the distances are from the centres of another round than the right last one, so the "
            "loop ran too few rounds or too many. Check when it stops",
            "距离是按另一轮的中心算的，说明循环的轮数太少或太多。请检查停止条件",
        )
    raise Wrong(
        "column 1 of clusterAssment is neither each sample's distance to its centre, "
        "nor the square of that",
        "clusterAssment 的第 1 列既不是各样本到所在簇中心的距离，也不是该距离的平方",
    )


def are_from_other_points(dataSet, clusters, distances):
    """Whether each cluster has some point that lies at these distances from its samples."""
    for j in set(clusters):
        points, own = dataSet[clusters == j], distances[clusters == j]
        # |p - c|² = d² is linear in c and |c|².
        terms, rest = np.c_[-2 * points, np.ones(len(points))], own**2 - (points**2).sum(axis=1)
        if not is_close(terms @ np.linalg.lstsq(terms, rest, rcond=None)[0], rest):
            return False
        apart = np.linalg.norm(points[:, None] - points, axis=2)
        if (apart > own[:, None] + own + TOLERANCE).any():
            return False
    return not np.array_equal(distances, clusters)
