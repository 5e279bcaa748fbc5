# mistake: Your Dunn index measures between centroids; it needs the nearest two samples of different clusters.
# mistake.zh: 你的 Dunn 指数用了质心之间的距离；应当用分属不同簇的最近两个样本之间的距离。
# min-score: 40
# max-score: 50
from itertools import combinations
from math import dist

import numpy as np


def split(feature, pred):
    return [feature[pred == label] for label in set(pred)]


def spread(cluster):
    centre = cluster.mean(axis=0)
    return np.mean([dist(x, centre) for x in cluster])


def calc_DBI(feature, pred):
    clusters = split(feature, pred)
    s = [spread(cluster) for cluster in clusters]
    c = [cluster.mean(axis=0) for cluster in clusters]
    ids = range(len(clusters))
    return np.mean([max((s[i] + s[j]) / dist(c[i], c[j]) for j in ids if j != i) for i in ids])


def calc_DI(feature, pred):
    clusters = split(feature, pred)
    across = min(dist(a.mean(axis=0), b.mean(axis=0)) for a, b in combinations(clusters, 2))
    within = max(dist(x, y) for cluster in clusters for x in cluster for y in cluster)
    return across / within
