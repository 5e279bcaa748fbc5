import numpy as np


def covariance(data):
    #*********Begin*********#
    cov = np.cov(data.T)
    #*********End*********#
    return cov


def pca(data, k):
    #*********Begin*********#
    newData = data - np.mean(data, axis=0)
    vals, vecs = np.linalg.eigh(covariance(newData))
    pairs = sorted(zip(vals, vecs), key=lambda pair: pair[0], reverse=True)
    reduced = np.column_stack([newData.dot(v) for _, v in pairs[:k]])
    #*********End*********#
    return reduced
