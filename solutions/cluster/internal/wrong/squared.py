# mistake: Your results match squared distances; both indices use the distances themselves.
# mistake.zh: 你的结果与使用距离的平方一致；两个指数用的都是距离本身。
# max-score: 5
from itertools import combinations

import numpy as np


def dist(x, y):
    return np.sum((x - y) ** 2)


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
    across = min(dist(x, y) for a, b in combinations(clusters, 2) for x in a for y in b)
    within = max(dist(x, y) for cluster in clusters for x in cluster for y in cluster)
    return across / within
