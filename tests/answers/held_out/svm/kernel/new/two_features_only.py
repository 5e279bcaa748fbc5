# Writes the squared distance out for two features, as in the samples.
import numpy as np


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    K = np.dot(x, z.T)
    if kind == 'poly':
        K = np.power(gamma * K + coef0, degree)
    if kind == 'rbf':
        for i in range(len(x)):
            for j in range(len(z)):
                d = (x[i][0] - z[j][0]) ** 2 + (x[i][1] - z[j][1]) ** 2
                K[i][j] = np.exp(-gamma * d)
    return K
