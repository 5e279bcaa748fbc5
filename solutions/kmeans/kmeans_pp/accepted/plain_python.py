import math


def next_centre_probabilities(dataSet, centroids):
    weights = [min(math.dist(x, c) for c in centroids) ** 2 for x in dataSet]
    total = sum(weights)
    return [w / total for w in weights]


def roulette(probabilities, r):
    for i, p in enumerate(probabilities):
        r -= p
        if r < 0:
            return i
    return len(probabilities) - 1


def kmeans_pp(dataSet, first, spins):
    centres = [list(dataSet[first])]
    for r in spins:
        centres.append(list(dataSet[roulette(next_centre_probabilities(dataSet, centres), r)]))
    return centres
