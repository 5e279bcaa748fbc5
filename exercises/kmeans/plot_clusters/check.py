"""Judges what the figure holds, not the calls that drew it.

Each rule is a function of its own, so that a hidden case can award points for that rule alone.
"""

from itertools import combinations

import numpy as np

from grader import Wrong, check


@check
def whole_figure(figures, dataSet, centroids, clusterAssment):
    shows_clusters(figures, dataSet, centroids, clusterAssment)
    shows_centres(figures, centroids)
    has_title(figures, centroids)


def shows_clusters(figures, dataSet, centroids, clusterAssment):
    xy, colors = points_in(figures)
    seen = [colors[last_at(xy, x, f"sample {i}", f"样本 {i}")] for i, x in enumerate(dataSet)]
    clusters = clusterAssment[:, 0]
    for a, b in combinations(range(len(dataSet)), 2):
        if clusters[a] == clusters[b] and seen[a] != seen[b]:
            raise Wrong(
                f"samples {a} and {b} are in the same cluster, but have different colours",
                f"样本 {a} 和样本 {b} 属于同一个簇，颜色却不同",
            )
        if clusters[a] != clusters[b] and seen[a] == seen[b]:
            raise Wrong(
                f"samples {a} and {b} are in different clusters, but have the same colour",
                f"样本 {a} 和样本 {b} 属于不同的簇，颜色却相同",
            )
    for point in xy:
        if not is_at(np.vstack([dataSet, centroids]), point).any():
            raise Wrong(
                f"the point at {written(point)} is neither a sample nor a centre",
                f"画在 {written(point)} 的点既不是样本，也不是中心",
            )


def shows_centres(figures, centroids):
    xy, _ = points_in(figures)
    for j, centre in enumerate(centroids):
        last_at(xy, centre, f"centre {j}", f"中心 {j}")


def has_title(figures, centroids):
    wanted = f"kmeans with k={len(centroids)}"
    titles = [only_axes(figures)["title"], figures[-1]["title"]]
    if not any("".join(title.lower().split()) == wanted.replace(" ", "") for title in titles):
        raise Wrong(f'the title should be "{wanted}"', f"标题应当是“{wanted}”")


def only_axes(figures):
    if not figures:
        raise Wrong("no figure was drawn", "没有画出任何图形", stage="nothing")
    if (count := len(figures[-1]["axes"])) != 1:
        raise Wrong(
            f"the figure has {count} subplots; draw everything on one",
            f"图中有 {count} 个子图；应当全部画在同一个子图里",
        )
    return figures[-1]["axes"][0]


def points_in(figures):
    """The places and the colours of all the points, however many calls drew them."""
    calls = only_axes(figures)["points"]
    xy = np.array([place for each in calls for place in zip(each["x"], each["y"], strict=True)])
    colors = np.array([color for each in calls for color in each["colors"]])
    is_visible = np.isfinite(xy.reshape(-1, 2)).all(axis=1)  # the mean of no samples is NaN
    return xy.reshape(-1, 2)[is_visible], colors[is_visible]


def last_at(xy, place, en, zh):
    """The index of the point that is on top in this place."""
    if not (found := is_at(xy, place)).any():
        raise Wrong(
            f"your last figure has no point for {en}, at {written(place)}",
            f"你画的最后一张图中，{zh} 所在的 {written(place)} 处没有点",
        )
    return np.flatnonzero(found)[-1]


def is_at(xy, place):
    return np.abs(xy - place).max(axis=1) <= 1e-4


def written(place):
    return f"({place[0]:g}, {place[1]:g})"
