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


def pca(data, k):
    '''
    input:
        data(ndarray): the samples, one per row, shape (m, n)
        k(int): how many principal components to keep
    output:
        reduced(ndarray): the centred samples projected onto them, shape (m, k)
    '''
    #*********Begin*********#
    values, vectors = np.linalg.eigh(covariance(data))
    largest = np.argsort(-values)[:k]
    reduced = (data - data.mean(axis=0)) @ vectors[:, largest]
    #*********End*********#
    return reduced
