# mistake: When one cluster has a single sample, your results use only the first sample of the other; all of its samples still count.
# mistake.zh: 一个簇只有一个样本时，你只用到了另一个簇的第一个样本；它的所有样本都应当参与计算。
# min-score: 50
# max-score: 90
import math

import numpy as np


def gaps(cluster1, cluster2):
    if len(cluster1) == 1 or len(cluster2) == 1:
        return [math.dist(cluster1[0], cluster2[0])]
    return [math.dist(x, y) for x in cluster1 for y in cluster2]


def calc_min_dist(cluster1, cluster2):
    return min(gaps(cluster1, cluster2))


def calc_max_dist(cluster1, cluster2):
    return max(gaps(cluster1, cluster2))


def calc_avg_dist(cluster1, cluster2):
    return np.mean(gaps(cluster1, cluster2))
