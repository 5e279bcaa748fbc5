# mistake: A border point that you visit before its core point stays noise; a cluster that reaches it later must still claim it.
# mistake.zh: 先于核心点被访问的边界点一直被你当成噪声；之后有簇扩展到它时，仍然应当把它收进来。
# min-score: 50
# max-score: 80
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
            if j not in seen:
                cluster[j] = count
                seen.add(j)
                near = findNeighbor(j, X, eps)
                if len(near) >= min_Pts:
                    reached.extend(near)
        count += 1
    return cluster
