# fault: It hard-codes 80 rows in `random.sample(range(80), k)`.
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
    import random
    xiabiao = random.sample(range(80), k)
    centroids = np.array([dataSet[a] for a in xiabiao])
    #*********End*********#
    return centroids
