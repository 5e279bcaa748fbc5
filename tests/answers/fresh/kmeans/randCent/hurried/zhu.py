# fault: draws random points in the bounding box, `minJ + rangeJ * np.random.rand(k)`, instead of rows of the data
import numpy as np
def randCent(dataSet, k):
    #*********Begin*********#
    n = np.shape(dataSet)[1]
    centroids = np.zeros((k, n))
    for j in range(n):
        minJ = min(dataSet[:, j])
        rangeJ = float(max(dataSet[:, j]) - minJ)
        centroids[:, j] = minJ + rangeJ * np.random.rand(k)
    #*********End*********#
    return centroids
