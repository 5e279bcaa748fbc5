import numpy as np


def sigmoid(t):
    return 1.0 / (1 + np.exp(-t))


def fit(x, y, eta=1e-3, n_iters=10000):
    y = y.reshape(-1, 1)
    weights = np.ones((x.shape[1], 1))
    done = 0
    while done < n_iters:
        change = eta * x.T.dot(y - sigmoid(x.dot(weights)))
        weights += change
        done += 1
        if abs(change).max() < 1e-8:
            break
    return weights.ravel()
