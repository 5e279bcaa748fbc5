import numpy as np


def distance(x, y, p=2):
    x -= y
    g = np.abs(x[x != 0])
    dis = np.exp(np.logaddexp.reduce(p * np.log(g)) / p) if g.size else 0
    return dis
