# mistake: Your results pair each row only with the row at the same position; every row must meet every row of the other cluster.
# mistake.zh: 你只把位置相同的两行配成了一对；每一行都要和另一个簇的所有行配对。
# max-score: 40
import math

import numpy as np


def gaps(cluster1, cluster2):
    return [math.dist(x, y) for x, y in zip(cluster1, cluster2)]


def calc_min_dist(cluster1, cluster2):
    return min(gaps(cluster1, cluster2))


def calc_max_dist(cluster1, cluster2):
    return max(gaps(cluster1, cluster2))


def calc_avg_dist(cluster1, cluster2):
    return np.mean(gaps(cluster1, cluster2))
