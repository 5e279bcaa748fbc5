# Recomputes the probabilities after each weight moves, instead of moving all weights together.
import numpy as np
def fit(x, y, eta=1e-3, n_iters=10000):
    theta = np.zeros(x.shape[1])
    for _ in range(n_iters):
        for j in range(len(theta)):
            p = 1 / (1 + np.exp(-x.dot(theta)))
            theta[j] -= eta * np.sum((p - y) * x[:, j])
    return theta
