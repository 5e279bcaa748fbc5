import numpy as np


def distance(x, y, p=2):
    #*********Begin*********#
    total = 0.0
    for a, b in zip(x, y):
        total += np.power(a - b, p)
    dis = np.power(total, 1.0 / p)
    #*********End*********#
    return dis
