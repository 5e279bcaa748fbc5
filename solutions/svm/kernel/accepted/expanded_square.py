import numpy as np


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    K = np.inner(x, z)
    if kind == 'rbf':
        K = np.exp(gamma * (2 * K - (x * x).sum(1)[:, None] - (z * z).sum(1)))
    if kind == 'poly':
        K = np.power(K * gamma + coef0, degree)
    return np.asmatrix(K)
