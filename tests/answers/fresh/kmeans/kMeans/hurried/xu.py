# fault: `init_centroids = centroids` is an alias and moves with the centres; `while clusterChanged` ignores maxIter; an empty cluster gets NaN from `np.mean(pts, axis=0)`
import numpy as np
def distEclud(vecA, vecB):
    return np.sqrt(np.sum(np.power(vecA - vecB, 2)))
def randCent(dataSet, k):
    return dataSet[np.random.choice(len(dataSet), k, replace=False)]
def kMeans(dataSet, k, maxIter=20):
    #*********Begin*********#
    m = np.shape(dataSet)[0]
    clusterAssment = np.zeros((m, 2))
    centroids = randCent(dataSet, k)
    init_centroids = centroids
    clusterChanged = True
    while clusterChanged:
        clusterChanged = False
        for i in range(m):
            minDist = np.inf; minIndex = -1
            for j in range(k):
                distJI = distEclud(centroids[j, :], dataSet[i, :])
                if distJI < minDist:
                    minDist = distJI; minIndex = j
            if clusterAssment[i, 0] != minIndex: clusterChanged = True
            clusterAssment[i, :] = minIndex, minDist**2
        for cent in range(k):
            pts = dataSet[np.nonzero(clusterAssment[:, 0] == cent)[0]]
            centroids[cent, :] = np.mean(pts, axis=0)
    #*********End*********#
    return centroids, clusterAssment, init_centroids
