# Gets each term from the one before by multiplying by b / a, which fails where a is 0.
import numpy as np


def poly_features(x, degree):
    a, b = x[:, 0], x[:, 1]
    columns = []
    for total in range(degree + 1):
        columns.append(a ** total)
        for j in range(total):
            columns.append(columns[-1] * b / a)
    return np.array(columns).T


def predict(theta, x, degree):
    return np.where(poly_features(x, degree).dot(theta) >= 0, 1, 0)
