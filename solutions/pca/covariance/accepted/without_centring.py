import numpy as np


def covariance(X):
    X = np.matrix(X)
    m, mean = len(X), X.mean(0)
    return (X.T * X - m * mean.T * mean) / (m - 1)
