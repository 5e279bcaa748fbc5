import numpy as np
from scipy.special import expit


def one_vs_rest(x, y, queries, eta, n_iters):
    classes, index = np.unique(y, return_inverse=True)
    targets = np.eye(len(classes))[index]
    weights = np.random.uniform(-1, 1, (x.shape[1], len(classes)))
    for _ in range(n_iters):
        weights -= eta / len(x) * x.T @ (expit(x @ weights) - targets)
    scores = queries @ weights
    return classes[scores.argmax(axis=1)], np.asmatrix(expit(scores))
