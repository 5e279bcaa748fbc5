# Shuffles each column on its own, so that a centre mixes the features of several rows.
import numpy as np


def randCent(dataSet, k):
    n = dataSet.shape[1]
    centroids = np.zeros((k, n))
    for j in range(n):
        centroids[:, j] = np.random.permutation(dataSet[:, j])[:k]
    return centroids
