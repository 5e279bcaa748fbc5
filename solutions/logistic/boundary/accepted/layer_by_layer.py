import numpy as np


def poly_features(x, degree):
    layers = [np.ones((len(x), 1))]
    for _ in range(degree):
        layers.append(np.hstack([layers[-1] * x[:, :1], layers[-1][:, -1:] * x[:, 1:]]))
    return np.asmatrix(np.hstack(layers))


def predict(theta, x, degree):
    return (poly_features(x, degree).A * theta).sum(axis=1) >= 0
