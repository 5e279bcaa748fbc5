import numpy as np
from scipy.special import expit


def fit(x, y, eta=1e-3, n_iters=10000):
    w = np.random.uniform(-1, 1, x.shape[1])
    for _ in range(n_iters):
        gradient = (expit(x.dot(w)) - y).dot(x) / len(y)
        if np.linalg.norm(gradient) < 1e-5:
            break
        w = w - eta * gradient
    return w
