# fault: It draws random points within each column's range, `minJ + rangeJ * np.random.rand(k, 1)`, instead of rows of the data.
#encoding=utf8
import numpy as np


def randCent(dataSet, k):
    '''
    input:
        dataSet(ndarray): the samples, shape (m, n)
        k(int): how many clusters
    output:
        centroids(ndarray): k different rows of dataSet, drawn at random, shape (k, n)
    '''
    #*********Begin*********#
    n = np.shape(dataSet)[1]
    centroids = np.asmatrix(np.zeros((k, n)))
    for j in range(n):
        minJ = min(dataSet[:, j])
        rangeJ = float(max(dataSet[:, j]) - minJ)
        centroids[:, j] = minJ + rangeJ * np.random.rand(k, 1)
    #*********End*********#
    return centroids
