"""An ordinary case judges one rule of check.py, so that a missing title costs only its share."""

import numpy as np

from grader import case, valid

from ...common import blobs, distances
from .check import has_title, shows_centres, shows_clusters


@valid
def as_promised(dataSet, centroids, clusterAssment):
    if not (dataSet.shape == clusterAssment.shape and dataSet.shape[1] == centroids.shape[1] == 2):
        return False
    if not (len(dataSet) >= 1 and 1 <= len(centroids) <= 8):
        return False
    places = np.vstack([dataSet, centroids])
    are_apart = (distances(places, places) < 0.01).sum() == len(places)
    return are_apart and np.allclose(clusterAssment, assignment(dataSet, centroids), atol=1e-3)


def assignment(dataSet, centroids):
    away = distances(dataSet, centroids)
    return np.c_[away.argmin(axis=1), away.min(axis=1).round(3)]


def clustering(rng, k, empty=None):
    """What k-means returns for k groups. The cluster `empty` has lost its samples."""
    dataSet, label = blobs(rng, rng.integers(3, 6, k), apart=12)
    centroids = np.array([dataSet[label == j].mean(axis=0) for j in range(k)]).round(6)
    dataSet = dataSet[label != empty]
    return dict(dataSet=dataSet, centroids=centroids, clusterAssment=assignment(dataSet, centroids))


def shows_both(figures, dataSet, centroids, clusterAssment):
    shows_clusters(figures, dataSet, centroids, clusterAssment)
    shows_centres(figures, centroids)


@case(repeat=2, weight=1.5, check=shows_clusters, zh="样本及其颜色")
def samples_and_their_colours(rng):
    return clustering(rng, k=int(rng.integers(2, 4)))


@case(repeat=2, check=shows_centres, zh="各簇的中心")
def centres(rng):
    return clustering(rng, k=int(rng.integers(2, 4)))


@case(check=has_title, zh="标题")
def title(rng):
    """No other case has this k, so a fixed title cannot pass both this and the samples."""
    return clustering(rng, k=4)


@case(edge=True, check=shows_both, zh="八个簇")
def eight_clusters(rng):
    return clustering(rng, k=8)


@case(edge=True, check=shows_both, zh="有一个空簇")
def an_empty_cluster(rng):
    return clustering(rng, k=3, empty=rng.integers(2))
