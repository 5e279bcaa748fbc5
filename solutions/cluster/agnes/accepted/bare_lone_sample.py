import math

import numpy as np


def linkage(first, second):
    first, second = np.atleast_2d(first).tolist(), np.atleast_2d(second).tolist()
    return max(math.dist(x, y) for x in first for y in second)


def AGNES(feature, k):
    clusters = list(feature)
    while len(clusters) > k:
        least = math.inf
        for i in range(len(clusters)):
            for j in range(i + 1, len(clusters)):
                gap = linkage(clusters[i], clusters[j])
                if gap < least:
                    least, pair = gap, (i, j)
        i, j = pair
        clusters[i] = np.vstack([clusters[i], clusters[j]])
        del clusters[j]
    return clusters
