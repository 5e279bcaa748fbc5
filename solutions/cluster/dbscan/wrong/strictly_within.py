# mistake: Your results leave out neighbours that are exactly `eps` away; they count too.
# mistake.zh: 你的结果漏掉了距离恰好等于 `eps` 的邻居；它们也算邻居。
# min-score: 50
# max-score: 90
import numpy as np


def within(j, X, eps):
    return np.flatnonzero(np.linalg.norm(X - X[j], axis=1) < eps).tolist()


def dbscan(X, eps, min_Pts):
    cluster, seen, count = [-1] * len(X), set(), 0
    for start in range(len(X)):
        if start in seen:
            continue
        seen.add(start)
        reached = within(start, X, eps)
        if len(reached) < min_Pts:
            continue
        cluster[start] = count
        for j in reached:
            if cluster[j] == -1:
                cluster[j] = count
            if j not in seen:
                seen.add(j)
                near = within(j, X, eps)
                if len(near) >= min_Pts:
                    reached.extend(near)
        count += 1
    return cluster
