# Rounds the distance to two decimals.
import numpy as np


def distEclud(vecA, vecB):
    return round(float(np.linalg.norm(vecA - vecB)), 2)
