import numpy as np

from grader import Wrong, as_array, case, check, same_partition, valid

from ...common import blobs, distances

# Gaps so many times a group's width: one k-means++ start misses a group under once in 1e7 runs.
FAR = 50
# With more samples, KMeans's `tol` could end a run while one of them is still changing sides.
MOST_WITHOUT_GROUPS = 36


@valid
def has_three_clusters(data):
    if data.ndim != 2 or not data.size or len(np.unique(data, axis=0)) < 3:
        return False
    if clear_groups(data) is not None:
        return True
    gaps = distances(data, data)[np.triu_indices(len(data), 1)]
    # `tol` is scaled by the variance. It would overlook two close samples that swap clusters.
    return len(data) <= MOST_WITHOUT_GROUPS and gaps.min() > 0.15 * data.var(axis=0).mean() ** 0.5


@check
def is_k_means(got, data):
    labels = three_clusters(got, data)
    if (groups := clear_groups(data)) is not None:
        same_partition(labels, groups)
    means = np.array([data[labels == j].mean(axis=0) for j in range(3)])
    away = distances(data, means)
    excess = away[np.arange(len(data)), labels] - away.min(axis=1)
    if excess.max() > 1e-4:
        row = excess.argmax()
        raise Wrong(
            f"sample {row} is nearer to the mean of another cluster than to that of its own",
            f"样本 {row} 离另一个簇的均值比离本簇的均值更近",
        )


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


def clear_groups(data):
    """Each sample's group, if there are three tight groups far apart; or None."""
    gaps = distances(data, data)
    leaders = [0]
    for _ in range(2):
        leaders.append(gaps[leaders].min(axis=0).argmax())
    groups = gaps[leaders].argmin(axis=0)
    together = groups[:, None] == groups
    return groups if gaps[~together].min() >= FAR * gaps[together].max() else None


def grouped(rng, sizes, columns, flat=0):
    """Three groups, after `flat` features that do nothing to tell them apart."""
    data, _ = blobs(rng, sizes, columns, apart=150, spread=0.2)
    return dict(data=np.c_[rng.normal(0, 0.2, (len(data), flat)), data].round(2))


@case(repeat=2, zh="平面上的三组点")
def three_groups_in_the_plane(rng):
    return grouped(rng, rng.integers(15, 31, 3), 2)


@case(zh="大小不等的组")
def groups_of_unequal_size(rng):
    return grouped(rng, [40, 12, 5], 6)


@case(zh="只有一个特征")
def one_feature(rng):
    return grouped(rng, [17, 19, 18], 1)


@case(zh="只有一个特征能区分各组")
def one_feature_tells_the_groups_apart(rng):
    return grouped(rng, [15, 15, 15], 1, flat=4)


@case(repeat=16, weight=0.25, zh="没有明显的分组")
def no_clear_groups(rng):
    """So many, since a run cut off after two rounds has settled by luck two times in three."""
    return dict(data=(rng.uniform(-1, 1, (MOST_WITHOUT_GROUPS, 3)) * [4, 7, 9]).round(2))


@case(weight=0.25, zh="只有三个样本")
def three_samples(rng):
    return grouped(rng, [1, 1, 1], 2)
