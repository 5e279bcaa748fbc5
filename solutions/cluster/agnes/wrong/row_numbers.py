# mistake: Your clusters hold row numbers; they must hold the samples themselves.
# mistake.zh: 你的簇里放的是行号，应当放样本本身。
# max-score: 5
import math


def linkage(first, second):
    return max(math.dist(x, y) for x in first for y in second)


def AGNES(feature, k):
    clusters = [[row] for row in range(len(feature))]
    while len(clusters) > k:
        least = math.inf
        for i in range(len(clusters)):
            for j in range(i + 1, len(clusters)):
                gap = linkage(feature[clusters[i]].tolist(), feature[clusters[j]].tolist())
                if gap < least:
                    least, pair = gap, (i, j)
        i, j = pair
        clusters[i] = clusters[i] + clusters[j]
        del clusters[j]
    return clusters
