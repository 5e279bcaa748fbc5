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
    init_centroids = randCent(dataSet, k)
    centroids = init_centroids.copy()
    for _ in range(maxIter):
        distances = np.array([[distEclud(x, centre) for centre in centroids] for x in dataSet])
        clusters = distances.argmin(axis=1)
        before = centroids.copy()
        for j in np.unique(clusters):  # an empty cluster is not among these, so its centre stays
            centroids[j] = dataSet[clusters == j].mean(axis=0)
        if np.array_equal(centroids, before):
            break
    clusterAssment = np.column_stack([clusters, distances.min(axis=1)])
    #*********End*********#
    return centroids, clusterAssment, init_centroids
