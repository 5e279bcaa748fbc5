# fault: It takes eigenvectors of the correlation matrix, `np.corrcoef(X, rowvar=False)`, instead of the covariance matrix.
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
    X = data - np.mean(data, 0)
    R = np.corrcoef(X, rowvar=False)
    tezhengzhi, xiangliang = np.linalg.eigh(R)
    top = np.argsort(tezhengzhi)[::-1][:k]
    reduced = X @ xiangliang[:, top]
    #*********End*********#
    return reduced
