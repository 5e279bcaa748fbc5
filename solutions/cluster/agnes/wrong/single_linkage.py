# mistake: Your results match single linkage; here two clusters are as far apart as their farthest samples.
# mistake.zh: 你的结果与单链接一致；本关中两个簇的距离由相距最远的样本决定。
# max-score: 5
import math


def linkage(first, second):
    return min(math.dist(x, y) for x in first for y in second)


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
