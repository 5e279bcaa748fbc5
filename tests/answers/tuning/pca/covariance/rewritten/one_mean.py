import numpy as np


def covariance(data):
    #*********Begin*********#
    m, n = np.shape(data)
    mu = sum(sum(row) for row in data) / (m * n)
    cov = [[sum((r[i] - mu) * (r[j] - mu) for r in data) / (m - 1) for j in range(n)] for i in range(n)]
    #*********End*********#
    return cov
