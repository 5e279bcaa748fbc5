import numpy as np


def table(a, b):
    b -= a[0]
    a -= a[0].copy()
    return np.sqrt((a * a).sum(axis=1)[:, None] + (b * b).sum(axis=1) - 2 * a @ b.T)


def calc_min_dist(cluster1, cluster2):
    return float(np.min(table(cluster1, cluster2)))


def calc_max_dist(cluster1, cluster2):
    return float(np.max(table(cluster1, cluster2)))


def calc_avg_dist(cluster1, cluster2):
    return float(np.mean(table(cluster1, cluster2)))
