import numpy as np


def relu(x):
    return np.maximum(0, np.array(x))
