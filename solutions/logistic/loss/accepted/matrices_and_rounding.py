import numpy as np


def loss(y, p):
    y = np.mat(y)
    p = np.mat(p).T
    J = -(y * np.log(p + 1e-5) + (1 - y) * np.log(1 - p + 1e-5)) / p.shape[0]
    return round(J[0, 0], 4)
