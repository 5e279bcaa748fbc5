# fault: It hard-codes four features in `range(4)` when pairing eigenvalues with eigenvectors.
#encoding=utf8
import numpy as np


def covariance(data):
    '''
    Optional: paste your answer to pca/covariance here. Only your own code calls it.
    input:
        data(ndarray): the samples, one per row, shape (m, n)
    output:
        cov(ndarray): the covariance matrix of the features, shape (n, n)
    '''
    #*********Begin*********#
    X = data - data.mean(axis=0)
    cov = X.T.dot(X) / (len(X)-1)
    #*********End*********#
    return cov


def pca(data, k):
    '''
    input:
        data(ndarray): the samples, one per row, shape (m, n)
        k(int): how many principal components to keep
    output:
        reduced(ndarray): the centred samples projected onto them, shape (m, k)
    '''
    #*********Begin*********#
    val, vec = np.linalg.eig(covariance(data))
    pairs = [(np.abs(val[i]), vec[:, i]) for i in range(4)]
    pairs.sort(key=lambda p: p[0], reverse=True)
    W = np.array([p[1] for p in pairs[:k]]).T
    reduced = (data - data.mean(axis=0)).dot(W)
    #*********End*********#
    return reduced
