import numpy as np


def topK(i, k, x, y):
    import heapq

    g = x @ x.T
    d = np.diag(g) - 2 * g[i]
    topK = tuple(y[j] for j in heapq.nsmallest(k, set(range(len(y))) - {i}, key=d.__getitem__))
    return topK
