# fault: It takes rows as eigenvectors with `v[idx].T`, and projects the uncentred data in `np.dot(data, P)`.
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
    cov = np.cov(data.T)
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
    w, v = np.linalg.eig(covariance(data))
    idx = np.argsort(-w)[:k]
    P = v[idx].T
    reduced = np.dot(data, P)
    #*********End*********#
    return reduced
