# Each class's model starts from the weights of the one before, not from zero.
import numpy as np
def one_vs_rest(x, y, queries, eta, n_iters):
    classes = np.unique(y)
    theta = np.zeros(x.shape[1])
    proba = np.zeros((len(queries), len(classes)))
    for k, c in enumerate(classes):
        for _ in range(n_iters):
            theta -= eta * x.T @ (1 / (1 + np.exp(-x @ theta)) - (y == c))
        proba[:, k] = 1 / (1 + np.exp(-queries @ theta))
    return classes[proba.argmax(axis=1)], proba
