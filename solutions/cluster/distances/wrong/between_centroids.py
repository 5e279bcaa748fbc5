# mistake: Your average is the distance between the two centroids; it should be the mean of the distances of all the pairs.
# mistake.zh: 你的平均距离是两个质心之间的距离；应当是所有样本对距离的平均值。
# min-score: 50
# max-score: 70
import math

import numpy as np


def gaps(cluster1, cluster2):
    return [math.dist(x, y) for x in cluster1 for y in cluster2]


def calc_min_dist(cluster1, cluster2):
    return min(gaps(cluster1, cluster2))


def calc_max_dist(cluster1, cluster2):
    return max(gaps(cluster1, cluster2))


def calc_avg_dist(cluster1, cluster2):
    return math.dist(cluster1.mean(axis=0), cluster2.mean(axis=0))
