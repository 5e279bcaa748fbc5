import numpy as np

from grader import case, valid

from ...common import distances

LINKAGES = dict(
    complete=lambda gaps, sizes: gaps.max(axis=0),
    single=lambda gaps, sizes: gaps.min(axis=0),
    average=lambda gaps, sizes: sizes @ gaps / sizes.sum(),
)


def merged(feature, k, linkage="complete"):
    """Each sample's cluster, named by its first row, and how near any merge came to a tie."""
    gaps, label, lead = distances(feature, feature), np.arange(len(feature)), np.inf
    np.fill_diagonal(gaps, np.inf)
    for _ in range(len(feature) - k):
        i, j = divmod(gaps.argmin(), len(gaps))
        lead = min(lead, np.partition(gaps, 2, axis=None)[2] - gaps[i, j])
        gaps[i] = gaps[:, i] = LINKAGES[linkage](gaps[[i, j]], np.bincount(label)[[i, j]])
        gaps[i, i] = gaps[j] = gaps[:, j] = np.inf
        label[label == j] = i
    return label, lead


@valid
def no_ties(feature, k):
    if not (2 <= k < len(feature) and feature.size):
        return False
    distinct = (distances(feature, feature) < 0.01).sum() == len(feature)
    return distinct and merged(feature, k)[1] > 1e-4


def scattered(rng, k, columns, lone=False):
    """No clear groups, so that single and average linkage end elsewhere."""
    while True:
        feature = rng.uniform(-5, 5, (rng.integers(14, 21), columns)).round(2)
        if lone:
            feature[rng.integers(len(feature)), 0] += 30
        label = merged(feature, k)[0]
        if (1 in np.bincount(label)) == lone and all(
            (label != merged(feature, k, other)[0]).any() for other in ("single", "average")
        ):
            return dict(feature=feature, k=k)


@case(repeat=3, zh="平面上的点")
def points_in_the_plane(rng):
    return scattered(rng, int(rng.integers(3, 6)), 2)


@case(zh="两个簇")
def two_clusters(rng):
    return scattered(rng, 2, 3)


@case(repeat=2, zh="更多的特征")
def more_features(rng):
    return scattered(rng, int(rng.integers(3, 5)), rng.integers(3, 6))


@case(edge=True, repeat=2, zh="落单的样本")
def a_sample_left_alone(rng):
    return scattered(rng, int(rng.integers(3, 6)), 2, lone=True)
