# mistake: Your code takes the clusters to be numbered from 0; they may also be numbered from 1.
# mistake.zh: 你的代码假定簇号从 0 开始；簇号也可能从 1 开始。
# min-score: 50
# max-score: 90
from itertools import combinations
from math import dist

import numpy as np


def split(feature, pred):
    return [feature[pred == label] for label in range(len(set(pred)))]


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
