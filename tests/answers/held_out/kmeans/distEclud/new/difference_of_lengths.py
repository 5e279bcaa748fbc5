# Subtracts the lengths of the two vectors instead of taking the length of their difference.
import numpy as np


def distEclud(vecA, vecB):
    distance = abs(np.linalg.norm(vecA) - np.linalg.norm(vecB))
    return distance
