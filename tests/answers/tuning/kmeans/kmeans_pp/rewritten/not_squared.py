import math


def next_centre_probabilities(dataSet, centroids):
    D = [min(math.dist(x, c) for c in centroids) for x in dataSet]
    return [d / sum(D) for d in D]


def roulette(probabilities, r):
    total = 0
    for i, p in enumerate(probabilities):
        total += p
        if r < total:
            return i


def kmeans_pp(dataSet, first, spins):
    chosen = [dataSet[first]]
    for r in spins:
        chosen.append(dataSet[roulette(next_centre_probabilities(dataSet, chosen), r)])
    return chosen
