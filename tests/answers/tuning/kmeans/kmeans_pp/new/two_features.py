# Measures distances with the first two features only.
import numpy as np


def next_centre_probabilities(dataSet, centroids):
    D = [min((x[0] - c[0]) ** 2 + (x[1] - c[1]) ** 2 for c in centroids) for x in dataSet]
    return np.array(D) / sum(D)


def roulette(probabilities, r):
    return int((np.cumsum(probabilities) <= r).sum())


def kmeans_pp(dataSet, first, spins):
    centroids = [dataSet[first]]
    for r in spins:
        centroids.append(dataSet[roulette(next_centre_probabilities(dataSet, centroids), r)])
    return np.array(centroids)
