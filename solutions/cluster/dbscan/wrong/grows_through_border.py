# mistake: Your clusters keep growing from border points; only a core point brings in its neighbours.
# mistake.zh: 你的簇从边界点继续向外扩展了；只有核心点才能吸收自己的邻居。
# max-score: 70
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
            if j not in seen:
                seen.add(j)
                reached.extend(findNeighbor(j, X, eps))
        count += 1
    return cluster
