# mistake: Your results unite two clusters that share a border point; only core points link a cluster together.
# mistake.zh: 你把共有一个边界点的两个簇合并了；只有核心点才能把簇连成一体。
# min-score: 50
# max-score: 90
import numpy as np


def findNeighbor(j, X, eps):
    return np.flatnonzero(np.linalg.norm(X - X[j], axis=1) <= eps).tolist()


def dbscan(X, eps, min_Pts):
    cluster = np.full(len(X), -1)
    for j in range(len(X)):
        near = findNeighbor(j, X, eps)
        if len(near) >= min_Pts:
            cluster[np.isin(cluster, cluster[near]) & (cluster != -1)] = j
            cluster[near] = j
    return cluster
