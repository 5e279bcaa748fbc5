import numpy as np


def fit(x, y, eta=1e-3, n_iters=10000):
    m, n = x.shape
    theta = np.zeros(n)
    step = 0
    while step < n_iters:
        error = y - np.dot(x, theta)
        theta = theta + eta * np.mean(error.reshape(m, 1) * x, axis=0)
        step += 1
    return theta
