# mistake: Your matrix is transposed; its rows belong to x and its columns to z.
# mistake.zh: 你的矩阵行列颠倒了；行应对应 x，列应对应 z。
# max-score: 20
import numpy as np


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    if kind == 'linear':
        K = z @ x.T
    elif kind == 'poly':
        K = (gamma * (z @ x.T) + coef0) ** degree
    else:
        squared = np.array([np.square(x - row).sum(axis=1) for row in z])
        K = np.exp(-gamma * squared)
    return K
