# mistake: Your results leave out a cluster that has one sample; it counts too, with a spread and a diameter of 0.
# mistake.zh: 你的结果漏掉了只有一个样本的簇；它同样要参与计算，分散度和直径都是 0。
# min-score: 50
# max-score: 90
from itertools import combinations
from math import dist

import numpy as np


def split(feature, pred):
    return [feature[pred == label] for label in set(pred) if np.sum(pred == label) > 1]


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
