import numpy as np


def covariance(data):
    d = np.asmatrix(data)
    d -= d.mean(0)
    cov = d.T * d / float(d.shape[0] - 1)
    return cov
