# Distances are kept in a dict keyed by label, so samples with the same label overwrite each other.
import numpy as np


def topK(i, k, x, y):
    #*********Begin*********#
    dist = {}
    for j in range(len(x)):
        if j != i:
            dist[y[j]] = np.sqrt(np.sum((x[j] - x[i]) ** 2))
    topK = sorted(dist, key=dist.get)[:k]
    #*********End*********#
    return topK
