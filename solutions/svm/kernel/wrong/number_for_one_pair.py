# mistake: Your result loses an axis when a set has only one sample; it must still have the shape (m, t).
# mistake.zh: 某一组只有一个样本时，你的结果少了一个维度；它的形状仍然应当是 (m, t)。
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
    return np.squeeze(K)
