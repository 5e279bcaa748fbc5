# mistake: Your Davies-Bouldin index is the largest ratio of all; take each cluster's largest, and average those.
# mistake.zh: 你的 DB 指数取了所有比值中最大的一个；应当对每个簇各取最大值，再求平均。
# min-score: 50
# max-score: 60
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
    return np.max([max((s[i] + s[j]) / dist(c[i], c[j]) for j in ids if j != i) for i in ids])


def calc_DI(feature, pred):
    clusters = split(feature, pred)
    across = min(dist(x, y) for a, b in combinations(clusters, 2) for x in a for y in b)
    within = max(dist(x, y) for cluster in clusters for x in cluster for y in cluster)
    return across / within
