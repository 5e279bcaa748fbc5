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
    rows = np.random.choice(len(dataSet), k, replace=False)
    centroids = dataSet[rows]
    #*********End*********#
    return centroids
