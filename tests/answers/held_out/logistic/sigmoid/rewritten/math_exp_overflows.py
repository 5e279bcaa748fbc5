from math import exp
import numpy as np


def sigmoid(t):
    if np.isscalar(t):
        e = exp(-1 * t)
    else:
        e = np.exp(-1 * t)
    return 1.0 / (1.0 + e)
