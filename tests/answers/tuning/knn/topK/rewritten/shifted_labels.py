import numpy as np


def topK(i, k, x, y):
    #*********Begin*********#
    others = [row for j, row in enumerate(x) if j != i]
    dist = {j: np.sqrt(np.dot(row - x[i], row - x[i])) for j, row in enumerate(others)}
    topK = []
    for j in sorted(dist, key=dist.get)[:k]:
        topK.append(y[j])
    #*********End*********#
    return topK
