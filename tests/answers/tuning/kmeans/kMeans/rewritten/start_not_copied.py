import math
import random


def kMeans(dataSet, k, maxIter=20):
    points = dataSet.tolist()
    first = random.sample(points, k)
    now = first
    for _ in range(maxIter):
        table = []
        for p in points:
            d, j = min((math.dist(p, c), j) for j, c in enumerate(now))
            table.append([j, d])
        for j in range(k):
            group = [p for p, row in zip(points, table) if row[0] == j]
            if group:
                now[j] = [sum(column) / len(group) for column in zip(*group)]
    return now, table, first
