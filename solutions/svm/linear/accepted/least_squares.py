import numpy as np


def linear_svm(x, y, C):
    # max(0, s) = (s + |s|) / 2, and each round replaces |s| by a parabola that touches it.
    A = np.c_[x, np.ones(len(x))] * y[:, None]
    penalty = np.diag([1.0] * x.shape[1] + [0.0])
    size = np.ones((len(x), 1))
    for t in range(200):
        theta = np.linalg.solve(2 / C * penalty + A.T @ (A / size), A.T @ (1 + 1 / size))
        size = np.abs(1 - A @ theta) + 0.94 ** t
    return theta[:-1], theta[-1]
