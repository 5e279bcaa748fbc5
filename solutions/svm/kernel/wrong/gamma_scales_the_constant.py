# mistake: Your polynomial kernel multiplies coef0 by gamma too; only the dot product is scaled.
# mistake.zh: 你的多项式核把 coef0 也乘了 gamma；只有内积需要乘。
# max-score: 70
import numpy as np


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    if kind == 'linear':
        K = x @ z.T
    elif kind == 'poly':
        K = (gamma * (x @ z.T + coef0)) ** degree
    else:
        squared = np.array([np.square(z - row).sum(axis=1) for row in x])
        K = np.exp(-gamma * squared)
    return K
