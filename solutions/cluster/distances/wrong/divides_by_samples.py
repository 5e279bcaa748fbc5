# mistake: Your average divides by the number of samples; divide by the number of pairs.
# mistake.zh: 你求平均时除以了样本的个数，应当除以样本对的个数。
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
    return sum(gaps(cluster1, cluster2)) / (len(cluster1) + len(cluster2))
