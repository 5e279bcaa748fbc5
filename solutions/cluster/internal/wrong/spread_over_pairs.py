# mistake: Your Davies-Bouldin index takes a cluster's spread over pairs of samples; here it is the mean distance to the centroid.
# mistake.zh: 你的 DB 指数用样本两两之间的平均距离作为分散度；本关用的是到质心的平均距离。
# min-score: 40
# max-score: 50
from itertools import combinations
from math import dist

import numpy as np


def split(feature, pred):
    return [feature[pred == label] for label in set(pred)]


def spread(cluster):
    return np.mean([dist(x, y) for x, y in combinations(cluster, 2)] or [0])


def calc_DBI(feature, pred):
    clusters = split(feature, pred)
    s = [spread(cluster) for cluster in clusters]
    c = [cluster.mean(axis=0) for cluster in clusters]
    ids = range(len(clusters))
    return np.mean([max((s[i] + s[j]) / dist(c[i], c[j]) for j in ids if j != i) for i in ids])


def calc_DI(feature, pred):
    clusters = split(feature, pred)
    across = min(dist(x, y) for a, b in combinations(clusters, 2) for x in a for y in b)
    within = max(dist(x, y) for cluster in clusters for x in cluster for y in cluster)
    return across / within
