# mistake: Your Gaussian kernel treats gamma as the width sigma; here the squared distance is simply multiplied by gamma.
# mistake.zh: 你的高斯核把 gamma 当成了宽度 sigma；本关中距离的平方直接乘以 gamma。
# max-score: 60
import numpy as np


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    if kind == 'linear':
        K = x @ z.T
    elif kind == 'poly':
        K = (gamma * (x @ z.T) + coef0) ** degree
    else:
        squared = np.array([np.square(z - row).sum(axis=1) for row in x])
        K = np.exp(-squared / (2 * gamma ** 2))
    return K
