import math


def linkage(first, second):
    return max(math.dist(x, y) for x in first for y in second)


def AGNES(feature, k):
    clusters = [[row] for row in feature.tolist()]
    while len(clusters) > k:
        least = math.inf
        for i in range(len(clusters)):
            for j in range(i + 1, len(clusters)):
                gap = linkage(clusters[i], clusters[j])
                if gap < least:
                    least, pair = gap, (i, j)
        i, j = pair
        clusters[i] = clusters[i] + clusters[j]
        del clusters[j]
    return clusters
