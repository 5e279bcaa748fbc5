import math
import random


def kMeans(dataSet, k, maxIter=20):
    points = dataSet.tolist()
    init_centroids = random.sample(points, k)
    centroids = [p[:] for p in init_centroids]
    count = 0
    while count < 20:
        count += 1
        groups = {}
        clusterAssment = []
        for p in points:
            d, j = min((math.dist(p, c), j) for j, c in enumerate(centroids))
            groups.setdefault(j, []).append(p)
            clusterAssment.append([j, d])
        for j, members in groups.items():
            centroids[j] = [sum(column) / len(members) for column in zip(*members)]
        if count == maxIter:
            break
    return centroids, clusterAssment, init_centroids
