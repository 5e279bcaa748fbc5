# Keeps the distances in a dict keyed by the point, so repeated rows count once in the total.
import numpy as np


def next_centre_probabilities(dataSet, centroids):
    d2 = {}
    for x in dataSet:
        d2[tuple(x)] = min(np.dot(x - c, x - c) for c in centroids)
    total = sum(d2.values())
    return np.array([d2[tuple(x)] / total for x in dataSet])


def roulette(probabilities, r):
    return int(np.argmax(np.cumsum(probabilities) > r))


def kmeans_pp(dataSet, first, spins):
    centroids = dataSet[first:first + 1]
    for r in spins:
        index = roulette(next_centre_probabilities(dataSet, centroids), r)
        centroids = np.vstack([centroids, dataSet[index]])
    return centroids
