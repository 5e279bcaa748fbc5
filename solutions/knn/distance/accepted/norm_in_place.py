import numpy as np


def distance(x, y, p=2):
    x -= y
    return np.linalg.norm(x, ord=p)
