# The rows are centred in place one by one, and the mean is taken again after each.
import numpy as np


def covariance(data):
    #*********Begin*********#
    m = len(data)
    for r in range(m):
        data[r] = data[r] - data.mean(axis=0)
    cov = np.dot(data.T, data) / (m - 1)
    #*********End*********#
    return cov
