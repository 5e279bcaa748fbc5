# mistake: Your polynomial kernel leaves out gamma, which multiplies the dot product.
# mistake.zh: 你的多项式核漏掉了 gamma；内积要先乘以 gamma。
# max-score: 70
import numpy as np


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    if kind == 'linear':
        K = x @ z.T
    elif kind == 'poly':
        K = (x @ z.T + coef0) ** degree
    else:
        squared = np.array([np.square(z - row).sum(axis=1) for row in x])
        K = np.exp(-gamma * squared)
    return K
