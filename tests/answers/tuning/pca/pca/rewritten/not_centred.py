import numpy as np


def covariance(data):
    #*********Begin*********#
    cov = None
    #*********End*********#
    return cov


def pca(data, k):
    #*********Begin*********#
    U, S, Vt = np.linalg.svd(data - np.average(data, axis=0))
    reduced = [[float(np.dot(row, Vt[j])) for j in range(k)] for row in data]
    #*********End*********#
    return reduced
