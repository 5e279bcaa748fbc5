import numpy as np


def next_centre_probabilities(dataSet, centroids):
    best = np.full(len(dataSet), np.inf)
    for c in centroids:
        best = np.minimum(best, np.sum(np.square(dataSet - c), axis=1))
    return best / np.sum(best)


def roulette(probabilities, r):
    index = 0
    reached = probabilities[0]
    while reached < r:
        index += 1
        reached += probabilities[index]
    return index


def kmeans_pp(dataSet, first, spins):
    centroids = dataSet[first:first + 1]
    for i in range(len(spins)):
        p = next_centre_probabilities(dataSet, centroids)
        centroids = np.vstack((centroids, dataSet[roulette(p, spins[i])]))
    return centroids
