# mistake: Your results match raising the base's absolute value to the power; an odd power of a negative number is negative.
# mistake.zh: 你的结果像是先对底数取了绝对值再求幂；负数的奇数次幂仍然是负数。
# min-score: 50
# max-score: 90
import numpy as np


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    if kind == 'linear':
        K = x @ z.T
    elif kind == 'poly':
        K = np.abs(gamma * (x @ z.T) + coef0) ** degree
    else:
        K = np.exp(-gamma * ((x[:, None] - z) ** 2).sum(axis=2))
    return K
