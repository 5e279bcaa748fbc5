# mistake: Your results merge the last pair that was tried; when you find a nearer pair, remember its distance too.
# mistake.zh: 你的结果总是合并最后尝试的那一对簇；找到更近的一对时，还要同时更新最小距离。
# max-score: 5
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
                    pair = i, j
        i, j = pair
        clusters[i] = clusters[i] + clusters[j]
        del clusters[j]
    return clusters
