# fault: `int(np.random.uniform(0, m-1))` never picks the last row, and it draws with replacement so rows can repeat.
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
    m, n = dataSet.shape
    centroids = np.zeros((k, n))
    for i in range(k):
        index = int(np.random.uniform(0, m-1))  # 随机下标
        centroids[i, :] = dataSet[index, :]
    #*********End*********#
    return centroids
