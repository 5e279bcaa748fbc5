# mistake: Your results match mirroring a square matrix in its diagonal; it is symmetric only if the two sets are the same.
# mistake.zh: 你的结果像是把方阵沿对角线做了镜像；只有两组样本相同时，核矩阵才是对称的。
# min-score: 50
# max-score: 90
import numpy as np


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    if kind == 'linear':
        K = x @ z.T
    elif kind == 'poly':
        K = (gamma * (x @ z.T) + coef0) ** degree
    else:
        K = np.exp(-gamma * ((x[:, None] - z) ** 2).sum(axis=2))
    return np.triu(K) + np.triu(K, 1).T if len(x) == len(z) else K
