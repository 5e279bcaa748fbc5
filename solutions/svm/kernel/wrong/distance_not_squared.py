# mistake: Your Gaussian kernel matches the plain distance; the exponent needs the squared distance.
# mistake.zh: 你的高斯核用的是距离本身；指数里应当是距离的平方。
# max-score: 60
import numpy as np


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    if kind == 'linear':
        K = x @ z.T
    elif kind == 'poly':
        K = (gamma * (x @ z.T) + coef0) ** degree
    else:
        squared = np.array([np.square(z - row).sum(axis=1) for row in x])
        K = np.exp(-gamma * np.sqrt(squared))
    return K
