import numpy as np


def distEclud(vecA, vecB):
    vecA -= vecB
    return np.linalg.norm(vecA)
