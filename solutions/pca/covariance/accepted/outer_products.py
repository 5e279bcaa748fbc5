import numpy as np


def covariance(data):
    data -= np.average(data, axis=0)
    return sum(np.outer(row, row) for row in data) / (data.shape[0] - 1)
