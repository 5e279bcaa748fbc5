# fault: It assumes no cluster is ever empty: `np.mean(pts, axis=0)` makes an empty cluster's centre NaN.
#encoding=utf8
import numpy as np


def distEclud(vecA, vecB):
    '''
    The Euclidean distance between two points.
    Optional: paste your earlier answer here if kMeans uses it.
    '''
    #*********Begin*********#
    distance = np.sqrt(np.sum((vecA-vecB)**2))
    #*********End*********#
    return distance


def randCent(dataSet, k):
    '''
    k different rows of dataSet, drawn at random.
    Optional: paste your earlier answer here if kMeans uses it.
    '''
    #*********Begin*********#
    centroids = dataSet[np.random.choice(len(dataSet), k, replace=False)]
    #*********End*********#
    return centroids


def kMeans(dataSet, k, maxIter=20):
    '''
    input:
        dataSet(ndarray): the samples, shape (m, n)
        k(int): how many clusters
        maxIter(int): the most rounds to run
    output:
        centroids(ndarray): the final centres, shape (k, n)
        clusterAssment(ndarray): each sample's cluster and its distance to that centre, shape (m, 2)
        init_centroids(ndarray): the starting centres, shape (k, n)
    '''
    #*********Begin*********#
    m = dataSet.shape[0]
    clusterAssment = np.zeros((m, 2))
    centroids = randCent(dataSet, k)
    init_centroids = centroids.copy()
    for it in range(maxIter):
        for i in range(m):
            minDist = np.inf; minIndex = -1
            for j in range(k):
                distJI = distEclud(centroids[j], dataSet[i])
                if distJI < minDist:
                    minDist = distJI; minIndex = j
            clusterAssment[i, :] = minIndex, minDist**2
        # 更新质心
        for cent in range(k):
            pts = dataSet[np.nonzero(clusterAssment[:, 0] == cent)[0]]
            centroids[cent, :] = np.mean(pts, axis=0)
    #*********End*********#
    return centroids, clusterAssment, init_centroids
