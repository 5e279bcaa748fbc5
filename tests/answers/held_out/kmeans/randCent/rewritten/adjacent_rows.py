import random


def randCent(dataSet, k):
    m = dataSet.shape[0]
    position = random.randint(0, m - 1)
    centroids = []
    while len(centroids) < k:
        centroids.append(list(dataSet[position % m]))
        position += 1
    return centroids
