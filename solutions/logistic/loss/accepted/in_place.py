import numpy as np


def loss(y, p):
    p[y == 0] = 1 - p[y == 0]
    p[p == 0] = 1e-10
    return np.log(1 / p).mean()
