# Keeps clusterAssment in an integer array, which cuts the fractions off the distances.
import numpy as np


def kMeans(dataSet, k, maxIter=20):
    init_centroids = dataSet[np.random.permutation(len(dataSet))[:k]]
    centroids = init_centroids.copy()
    clusterAssment = np.full((len(dataSet), 2), -1)
    for _ in range(maxIter):
        for i, point in enumerate(dataSet):
            d = np.linalg.norm(centroids - point, axis=1)
            clusterAssment[i] = d.argmin(), d.min()
        for j in set(clusterAssment[:, 0]):
            centroids[j] = dataSet[clusterAssment[:, 0] == j].mean(axis=0)
    return centroids, clusterAssment, init_centroids
