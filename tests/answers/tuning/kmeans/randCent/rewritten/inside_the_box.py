from numpy import *


def randCent(dataSet, k):
    n = shape(dataSet)[1]
    centroids = zeros((k, n))
    for j in range(n):
        minJ = min(dataSet[:, j])
        rangeJ = float(max(dataSet[:, j]) - minJ)
        centroids[:, j] = minJ + rangeJ * random.rand(k)
    return centroids
