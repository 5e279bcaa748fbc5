# mistake: Your core points need one neighbour too many; `min_Pts` is enough, and the sample itself counts.
# mistake.zh: 你对核心点多要求了一个邻居；有 `min_Pts` 个就够了，而且样本自己也算一个。
# max-score: 50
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
        if len(reached) <= min_Pts:
            continue
        cluster[start] = count
        for j in reached:
            if cluster[j] == -1:
                cluster[j] = count
            if j not in seen:
                seen.add(j)
                near = findNeighbor(j, X, eps)
                if len(near) > min_Pts:
                    reached.extend(near)
        count += 1
    return cluster
