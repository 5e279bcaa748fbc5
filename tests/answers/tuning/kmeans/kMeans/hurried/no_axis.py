# fault: `pts.mean()` lacks `axis=0`, so every coordinate of a centre gets the same overall mean.
#encoding=utf8
import numpy as np


def distEclud(vecA, vecB):
    '''
    The Euclidean distance between two points.
    Optional: paste your earlier answer here if kMeans uses it.
    '''
    #*********Begin*********#
    distance = np.linalg.norm(vecA - vecB)
    #*********End*********#
    return distance


def randCent(dataSet, k):
    '''
    k different rows of dataSet, drawn at random.
    Optional: paste your earlier answer here if kMeans uses it.
    '''
    #*********Begin*********#
    centroids = np.random.permutation(dataSet)[:k]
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
    init_centroids = randCent(dataSet, k)
    centroids = np.array(init_centroids)
    for step in range(maxIter):
        D = np.array([[distEclud(a, c) for c in centroids] for a in dataSet])
        lab = D.argmin(axis=1)
        clusterAssment = np.c_[lab, D.min(axis=1)]
        for j in range(k):
            pts = dataSet[lab == j]
            if len(pts) > 0:
                centroids[j] = pts.mean()
    #*********End*********#
    return centroids, clusterAssment, init_centroids
