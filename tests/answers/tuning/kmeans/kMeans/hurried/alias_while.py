# fault: `init_centroids = centroids` is not a copy so the start is overwritten, and `while clusterChanged:` ignores maxIter.
#encoding=utf8
import numpy as np


def distEclud(vecA, vecB):
    '''
    The Euclidean distance between two points.
    Optional: paste your earlier answer here if kMeans uses it.
    '''
    #*********Begin*********#
    distance = np.sqrt(np.sum(np.power(vecA - vecB, 2)))
    #*********End*********#
    return distance


def randCent(dataSet, k):
    '''
    k different rows of dataSet, drawn at random.
    Optional: paste your earlier answer here if kMeans uses it.
    '''
    #*********Begin*********#
    ids = list(range(len(dataSet)))
    np.random.shuffle(ids)
    centroids = dataSet[ids[:k]]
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
    m = np.shape(dataSet)[0]
    clusterAssment = -np.ones((m, 2))
    centroids = randCent(dataSet, k)
    init_centroids = centroids
    clusterChanged = True
    while clusterChanged:
        clusterChanged = False
        for i in range(m):
            dd = [distEclud(dataSet[i], centroids[j]) for j in range(k)]
            minIndex = np.argmin(dd)
            if clusterAssment[i, 0] != minIndex:
                clusterChanged = True
            clusterAssment[i] = minIndex, dd[minIndex]**2
        for j in range(k):
            ptsInClust = dataSet[clusterAssment[:, 0] == j]
            if len(ptsInClust) != 0:
                centroids[j] = np.mean(ptsInClust, axis=0)
    #*********End*********#
    return centroids, clusterAssment, init_centroids
