import numpy as np


def distEclud(vecA, vecB):
    return np.sqrt(max(vecA @ vecA - 2 * vecA @ vecB + vecB @ vecB, 0))
