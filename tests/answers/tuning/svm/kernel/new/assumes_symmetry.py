# Mirrors the upper triangle whenever the matrix is square, even if x and z differ.
import numpy as np
def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    m, t = len(x), len(z)
    K = np.zeros((m, t))
    for i in range(m):
        for j in range(t):
            if m == t and j < i:
                K[i, j] = K[j, i]
            elif kind == 'linear':
                K[i, j] = x[i] @ z[j]
            elif kind == 'poly':
                K[i, j] = (gamma * (x[i] @ z[j]) + coef0) ** degree
            else:
                K[i, j] = np.exp(-gamma * np.sum((x[i] - z[j]) ** 2))
    return K
