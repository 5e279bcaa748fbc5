# Takes the absolute value of each coordinate before subtracting, so signs are lost.
import numpy as np


def distance(x, y, p=2):
    gaps = np.abs(np.abs(x) - np.abs(y))
    return np.power(np.power(gaps, p).sum(), 1 / p)
