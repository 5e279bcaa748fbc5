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
    cov = np.cov(data, rowvar=False)
    #*********End*********#
    return cov


def choose_k(data, share=0.95):
    '''
    input:
        data(ndarray): the samples, one per row, shape (m, n)
        share(float): the share of the variance to keep, between 0 and 1
    output:
        k(int): the fewest principal components that keep it
    '''
    #*********Begin*********#
    values = np.linalg.eigvalsh(covariance(data))[::-1]
    kept = np.cumsum(values) / values.sum()
    k = int(np.searchsorted(kept, share)) + 1
    #*********End*********#
    return k
