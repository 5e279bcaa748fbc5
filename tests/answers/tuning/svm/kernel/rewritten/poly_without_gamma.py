import numpy as np
def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    K = np.empty((len(x), len(z)))
    for j, point in enumerate(z):
        if kind == 'rbf':
            K[:, j] = np.exp(-gamma * np.square(x - point).sum(1))
        elif kind == 'poly':
            K[:, j] = np.power(coef0 + x.dot(point), degree)
        else:
            K[:, j] = x.dot(point)
    return K
