"""The numbering is free, and a border point may join any cluster that reaches it."""

import numpy as np

from grader import Wrong, as_array, check


@check
def follows_the_rules(got, expected, X, eps, min_Pts):
    right = np.asarray(expected)
    label = labels_of(got, right == -1)
    near = np.linalg.norm(X[:, None] - X, axis=2) <= eps
    core = near.sum(axis=1) >= min_Pts
    same = label[:, None] == label
    both_core, together = core[:, None] & core, right[:, None] == right
    for broken, en, zh in (
        (core & (label < 0), "sample {} is a core point, not noise", "样本 {} 是核心点，不是噪声"),
        (
            both_core & together & ~same,
            "core points {} and {} are linked by a chain of core points, so they share a cluster",
            "核心点 {} 和 {} 之间有一串核心点相连，应当属于同一个簇",
        ),
        (
            both_core & ~together & same,
            "no chain of core points links core points {} and {}, so their clusters differ",
            "核心点 {} 和 {} 之间没有一串核心点相连，应当属于不同的簇",
        ),
        (
            (right == -1) & (label != -1),
            "sample {} has no core point within eps, so it is noise",
            "样本 {} 的 eps 邻域内没有核心点，应当是噪声",
        ),
        (
            (right != -1) & ~(near & core & same).any(axis=1),
            "sample {} is a border point, so it joins the cluster of a core point within eps",
            "样本 {} 是边界点，应当归入它的 eps 邻域内某个核心点所在的簇",
        ),
    ):
        for rows in np.argwhere(broken)[:1]:
            raise Wrong(en.format(*rows), zh.format(*rows))


def labels_of(got, noise):
    """The labels with -1 for noise, also where the result has 0 for it and counts from 1."""
    label = as_array(got, noise.shape)
    if (label % 1).any() or label.min() < -1:
        raise Wrong("labels must be integers, and none below -1", "标签必须是整数，且不能小于 -1")
    zero_is_noise = label.min() == 0 and noise.any() and not label[noise].any()
    return label - 1 if zero_is_noise else label
