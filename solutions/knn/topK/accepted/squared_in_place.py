import numpy as np


def topK(i, k, x, y):
    x -= x[i].copy()
    return y[np.einsum("ij,ij->i", x, x).argsort()[1:k + 1]]
