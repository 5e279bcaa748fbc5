import numpy as np


def hinge(x, y, w, b, C):
    W = np.asmatrix(w).T
    u = np.multiply(np.asmatrix(y).T, np.asmatrix(x) * W + b)
    l = np.maximum(0, 1 - u)
    return (u / (np.linalg.norm(W) + 1e-8)).A1, l.A1, (W.T * W)[0, 0] / 2 + C * l.sum()
