import random

import numpy as np


def findNeighbor(j, X, eps):
    return np.flatnonzero(np.linalg.norm(X - X[j], axis=1) <= eps).tolist()


def dbscan(X, eps, min_Pts):
    cluster, seen, count = [-1] * len(X), set(), 0
    for start in random.sample(range(len(X)), len(X)):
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
                near = findNeighbor(j, X, eps)
                if len(near) >= min_Pts:
                    reached.extend(near)
        count += 1
    return cluster
