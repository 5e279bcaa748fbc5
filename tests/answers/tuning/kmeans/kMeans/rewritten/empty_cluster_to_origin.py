import numpy as np


def kMeans(dataSet, k, maxIter=20):
    m, n = dataSet.shape
    init_centroids = np.random.permutation(dataSet)[:k]
    centroids = init_centroids
    clusterAssment = np.zeros((m, 2))
    for step in range(maxIter):
        sums = np.zeros((k, n))
        counts = [0] * k
        for i in range(m):
            d = np.sqrt(((centroids - dataSet[i]) ** 2).sum(axis=1))
            best = int(np.argmin(d))
            clusterAssment[i] = best, d[best]
            sums[best] += dataSet[i]
            counts[best] += 1
        for j in range(k):
            if counts[j] > 0:
                sums[j] /= counts[j]
        centroids = sums
    return centroids, clusterAssment, init_centroids
