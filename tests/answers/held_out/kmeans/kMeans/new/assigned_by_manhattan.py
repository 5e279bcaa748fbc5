# Chooses the nearest centre by Manhattan distance, although it reports the Euclidean one.
import numpy as np


def kMeans(dataSet, k, maxIter=20):
    m = len(dataSet)
    init_centroids = dataSet[np.random.permutation(m)[:k]]
    centroids = init_centroids.copy()
    clusterAssment = np.zeros((m, 2))
    for step in range(maxIter):
        for i in range(m):
            j = np.argmin(np.abs(centroids - dataSet[i]).sum(axis=1))
            clusterAssment[i] = j, np.linalg.norm(centroids[j] - dataSet[i])
        for j in range(k):
            members = dataSet[clusterAssment[:, 0] == j]
            if len(members) > 0:
                centroids[j] = members.mean(axis=0)
    return centroids, clusterAssment, init_centroids
