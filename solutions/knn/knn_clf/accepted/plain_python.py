import math
from collections import Counter

EPSILON = 1e-10


def classify(point, k, points, labels):
    votes = Counter()
    for gap, label in sorted(zip((math.dist(point, p) for p in points), labels))[:k]:
        votes[label] += 1 / (gap + EPSILON)
    return votes.most_common(1)[0][0]


def knn_clf(k, X, y, queries):
    return [classify(point, k, X.tolist(), y.tolist()) for point in queries.tolist()]
