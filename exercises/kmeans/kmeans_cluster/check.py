import numpy as np

from grader import Wrong, as_array, check


@check
def same_groups(got, expected, data):
    check_groups(three_clusters(got, data), np.asarray(expected))


def three_clusters(got, data):
    """The result, renumbered 0, 1 and 2."""
    labels = as_array(got, (len(data),))
    if (labels % 1).any():
        raise Wrong("cluster numbers must be integers", "簇号必须是整数")
    numbers, labels = np.unique(labels, return_inverse=True)
    if len(numbers) != 3:
        raise Wrong(
            f"expected 3 clusters, got {len(numbers)}", f"应当有 3 个簇，实际有 {len(numbers)} 个"
        )
    return labels


def check_groups(labels, groups):
    """Both have three clusters, so they are the same unless some group is split."""
    split = np.argwhere((groups[:, None] == groups) & (labels[:, None] != labels))
    if len(split):
        a, b = split[0]
        raise Wrong(
            f"samples {a} and {b} belong together, but are in different clusters",
            f"样本 {a} 和样本 {b} 本应属于同一个簇，却被分开了",
        )
