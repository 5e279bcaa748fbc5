# mistake: Your clusters stop at the first core point's neighbours; the core points among those bring in their own.
# mistake.zh: 你的簇只包含第一个核心点的邻居；这些邻居中的核心点还要继续吸收各自的邻居。
# max-score: 30
import numpy as np


def findNeighbor(j, X, eps):
    return np.flatnonzero(np.linalg.norm(X - X[j], axis=1) <= eps).tolist()


def dbscan(X, eps, min_Pts):
    cluster, seen, count = [-1] * len(X), set(), 0
    for start in range(len(X)):
        if start in seen:
            continue
        seen.add(start)
        reached = findNeighbor(start, X, eps)
        if len(reached) < min_Pts:
            continue
        cluster[start] = count
        for j in reached:
            if cluster[j] == -1:
                cluster[j] = count
            seen.add(j)
        count += 1
    return cluster
