# mistake: Your results match comparing a cluster with itself, which then wins and is lost; the two clusters must differ.
# mistake.zh: 你的结果像是让簇和它自己比较了距离，结果它与自己合并后被删掉了；参与比较的必须是两个不同的簇。
# max-score: 5
import math


def linkage(first, second):
    return max(math.dist(x, y) for x in first for y in second)


def AGNES(feature, k):
    clusters = [[row] for row in feature.tolist()]
    while len(clusters) > k:
        least = math.inf
        for i in range(len(clusters)):
            for j in range(i, len(clusters)):
                gap = linkage(clusters[i], clusters[j])
                if gap < least:
                    least, pair = gap, (i, j)
        i, j = pair
        clusters[i] = clusters[i] + clusters[j]
        del clusters[j]
    return clusters
