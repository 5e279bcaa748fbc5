import numpy as np


def poly_features(x, degree):
    total, j = np.tril_indices(degree + 1)
    return np.polynomial.polynomial.polyvander2d(*x.T, [degree, degree])[
        :, (total - j) * (degree + 1) + j
    ]


def predict(theta, x, degree):
    total, j = np.tril_indices(degree + 1)
    c = np.zeros((degree + 1, degree + 1))
    c[total - j, j] = theta
    return np.polynomial.polynomial.polyval2d(*x.T, c) >= 0
