from bisect import bisect
from functools import reduce
from itertools import accumulate


def next_centre_probabilities(dataSet, centroids):
    squares = (dataSet**2).sum(1)[:, None] - 2 * dataSet @ centroids.T + (centroids**2).sum(1)
    nearest = squares.min(1).clip(0)
    return nearest / nearest.sum()


def roulette(probabilities, r):
    return bisect(list(accumulate(probabilities)), r)


def kmeans_pp(dataSet, first, spins):
    def grow(rows, r):
        return [*rows, roulette(next_centre_probabilities(dataSet, dataSet[rows]), r)]

    return dataSet[reduce(grow, spins, [first])]
