# The covariances are rebuilt from correlations, which are NaN for a constant feature.
import numpy as np


def covariance(data):
    std = np.std(data, axis=0, ddof=1)
    z = (data - np.mean(data, axis=0)) / std
    cov = np.dot(z.T, z) / (len(data) - 1) * np.outer(std, std)
    return cov
