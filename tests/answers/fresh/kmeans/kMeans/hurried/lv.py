# fault: `np.mean(dataSet[lab == j])` has no axis=0, so every coordinate of a centre gets the same scalar; `.any()` in `(old == centroids).any()` stops when a single coordinate is unchanged
import numpy as np
def distEclud(vecA, vecB):
    #*********Begin*********#
    distance = np.linalg.norm(vecA - vecB)
    #*********End*********#
    return distance
def randCent(dataSet, k):
    #*********Begin*********#
    centroids = np.random.permutation(dataSet)[:k]
    #*********End*********#
    return centroids
def kMeans(dataSet, k, maxIter=20):
    #*********Begin*********#
    init_centroids = randCent(dataSet, k)
    centroids = init_centroids.copy()
    for _ in range(maxIter):
        D = np.array([[distEclud(x, c) for c in centroids] for x in dataSet])
        lab = D.argmin(1)
        old = centroids.copy()
        for j in range(k):
            if j in lab:
                centroids[j] = np.mean(dataSet[lab == j])
        if (old == centroids).any():
            break
    clusterAssment = np.c_[lab, D.min(1)]
    #*********End*********#
    return centroids, clusterAssment, init_centroids
