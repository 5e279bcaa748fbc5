# mistake: Your results match squared distances; take the root for each pair.
# mistake.zh: 你的结果与距离的平方一致；每一对样本的距离都要开平方。
# max-score: 5
import math

import numpy as np


def gaps(cluster1, cluster2):
    return [np.sum((x - y) ** 2) for x in cluster1 for y in cluster2]


def calc_min_dist(cluster1, cluster2):
    return min(gaps(cluster1, cluster2))


def calc_max_dist(cluster1, cluster2):
    return max(gaps(cluster1, cluster2))


def calc_avg_dist(cluster1, cluster2):
    return np.mean(gaps(cluster1, cluster2))
