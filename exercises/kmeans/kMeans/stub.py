#encoding=utf8
import numpy as np


def distEclud(vecA, vecB):
    '''
    The Euclidean distance between two points.
    Optional: paste your earlier answer here if kMeans uses it.
    '''
    #*********Begin*********#

    #*********End*********#
    return distance


def randCent(dataSet, k):
    '''
    k different rows of dataSet, drawn at random.
    Optional: paste your earlier answer here if kMeans uses it.
    '''
    #*********Begin*********#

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

    #*********End*********#
    return centroids, clusterAssment, init_centroids
