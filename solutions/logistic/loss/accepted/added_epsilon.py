import numpy as np


def loss(y, p):
    return -(y @ np.log(p + 1e-5) + (1 - y) @ np.log(1 - p + 1e-5)) / len(y)
