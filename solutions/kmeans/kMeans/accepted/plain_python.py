import math
import random


def kMeans(dataSet, k, maxIter=20):
    """Breaks ties at random, and measures the distances after the last move."""
    points = dataSet.tolist()
    start = random.sample(points, k)
    centres, labels = list(start), None
    for _ in range(maxIter):
        new = [min(range(k), key=lambda j: (math.dist(p, centres[j]), random.random())) for p in points]
        if new == labels:
            break
        labels = new
        for j in set(labels):
            members = [p for p, label in zip(points, labels) if label == j]
            centres[j] = [sum(column) / len(members) for column in zip(*members)]
    return [centres, [(j, math.dist(p, centres[j])) for p, j in zip(points, labels)], start]
