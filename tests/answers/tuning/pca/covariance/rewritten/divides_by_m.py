import numpy as np


def covariance(data):
    #*********Begin*********#
    n = data.shape[1]
    cov = np.zeros((n, n))
    for i in range(n):
        for j in range(n):
            a, b = data[:, i], data[:, j]
            cov[i][j] = np.mean((a - a.mean()) * (b - b.mean()))
    #*********End*********#
    return cov
