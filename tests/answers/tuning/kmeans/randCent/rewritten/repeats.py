import random


def randCent(dataSet, k):
    centroids = []
    for _ in range(k):
        centroids.append(list(dataSet[random.randint(0, len(dataSet) - 1)]))
    return centroids
